package transcript

import (
	"slices"
	"strings"
)

// StandIn is in the name of every file and package of our own that a stack may show.
const StandIn = "standin"

// isFrame recognises a line of a stack trace of Node or the JVM.
func isFrame(s string) bool {
	trimmed := strings.TrimSpace(s)
	return trimmed != s && (strings.HasPrefix(trimmed, "at ") || strings.HasPrefix(trimmed, "... "))
}

func isForeign(s string) bool {
	return strings.HasPrefix(s, "internal/") || containsAny(s, StandIn, "node:", "(internal/", "at internal/", "node_modules", "<anonymous>)", "(readline.js", "(events.js",
		"java.base/", "at kotlin.", "at camp.nextstep.", "... ")
}

// WithoutStack cuts each stack trace among some lines to its message and the first
// of the solution's own frames.
func WithoutStack(lines []string) (kept []string) {
	const most = 3
	// Node opens a crash with its place, that line of the source and a pointer.
	if len(lines) > 3 && isForeign(lines[0]) && strings.Trim(lines[2], " \t^") == "" {
		lines = lines[3:]
	}
	var frames []string
	for _, s := range lines {
		switch {
		case strings.HasPrefix(s, "Node.js v"):
		case !isFrame(s):
			kept, frames = append(kept, s), nil
		case !isForeign(s) && len(frames) < most && !slices.Contains(frames, s):
			kept, frames = append(kept, s), append(frames, s)
		}
	}
	return kept
}
