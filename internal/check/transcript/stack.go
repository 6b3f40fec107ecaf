package transcript

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/pick"
)

// Place is a line of the solution's source. Its file is named from the solution's folder.
type Place struct {
	File string
	Line int
}

func (p Place) String() string { return p.File + ":" + strconv.Itoa(p.Line) }

// Stack is the place of a call, and then those of its callers.
type Stack []Place

// Top returns the place without its callers.
func (s Stack) Top() Stack { return s[:min(len(s), 1)] }

// MostFrames is how many of the solution's own frames are worth reading.
const MostFrames = 3

// IsFrame recognises a line of a stack trace of Node or the JVM.
func IsFrame(s string) bool {
	trimmed := strings.TrimSpace(s)
	return trimmed != s && (strings.HasPrefix(trimmed, "at ") || strings.HasPrefix(trimmed, "... "))
}

// RootCause returns a trace from its last cause on. A JVM prints first what only wraps that, and Node
// the line that has thrown an error of its own once more.
func RootCause(trace string) string {
	causes := strings.Split(trace, "\nCaused by: ")
	isNodesOwn := func(line string) bool {
		return strings.HasPrefix(line, "TypeError: ") || strings.HasPrefix(line, "ReferenceError: ")
	}
	return strings.Join(pick.From(strings.Split(causes[len(causes)-1], "\n"), isNodesOwn), "\n")
}

// SeemsOwn guesses whether a frame is the solution's, for a command, whose files are
// not known. It is unless it names a part of Node, of the JVM or of a library.
func SeemsOwn(frame string) bool {
	isNodes := strings.HasPrefix(frame, "internal/") ||
		containsAny(frame, "node:", "(internal/", "at internal/", "<anonymous>)", "(readline.js", "(events.js")
	return !isNodes && !containsAny(frame, "node_modules", "java.base/", "at kotlin.", "at camp.nextstep.", "... ")
}

// WithoutStack cuts each stack trace among some lines to its message and the first
// of the solution's own frames.
func WithoutStack(lines []string, isOwn func(frame string) bool) (kept []string) {
	var frames []string
	for i := 0; i < len(lines); i++ {
		if n := noiseAt(lines[i:], isOwn); n > 0 {
			i += n - 1
			continue
		}
		line := lines[i]
		if !IsFrame(line) {
			kept, frames = append(kept, line), nil
			continue
		}
		// Node prints an error's properties after its last frame, between braces.
		frame, hasProperties := strings.CutSuffix(line, " {")
		if hasProperties && slices.Contains(lines[i:], "}") {
			i += slices.Index(lines[i:], "}")
		}
		if isOwn(frame) && len(frames) < MostFrames && !slices.Contains(frames, frame) {
			kept, frames = append(kept, frame), append(frames, frame)
		}
	}
	return kept
}

// WithoutFrames cuts each stack trace among some lines to its message alone.
func WithoutFrames(lines []string) []string {
	return WithoutStack(lines, func(string) bool { return false })
}

// noiseAt returns how many of the first lines are what a runtime adds around an error.
func noiseAt(lines []string, isOwn func(frame string) bool) int {
	switch first := lines[0]; {
	case strings.HasPrefix(first, "Node.js v"), strings.HasPrefix(first, "(node:"),
		strings.HasPrefix(first, "(Use `node "):
		return 1
	case first == "Require stack:":
		afterTheFiles := pick.From(lines[1:], func(s string) bool { return !strings.HasPrefix(s, "- ") })
		return len(lines) - len(afterTheFiles)
	case opensCrash(lines):
		// The opening is kept where no frame names its place, as for a syntax error.
		isInAFrame := slices.ContainsFunc(lines, func(s string) bool {
			return IsFrame(s) && strings.Contains(s, first+":")
		})
		if isInAFrame || !isOwn(first) {
			return 3
		}
	}
	return 0
}

// opensCrash recognises how Node opens a crash: its place, that line of the source, and a pointer.
func opensCrash(lines []string) bool {
	if len(lines) <= 3 {
		return false
	}
	endsInLineNumber := strings.HasSuffix(strings.TrimRight(lines[0], "0123456789"), ":")
	return endsInLineNumber && IsPointer(lines[2])
}

// IsPointer recognises the line by which Node or a compiler points into the code that it has just quoted.
func IsPointer(line string) bool {
	return strings.Contains(line, "^") && strings.Trim(line, " \t^") == ""
}

// OutOfMemoryIn reports whether the standard error of a crash says that the heap was used
// up. If so, it returns the lines without the log of Node's collector and its native frames.
func OutOfMemoryIn(stderr []string) (kept []string, ranOut bool) {
	saysSo := func(line string) bool {
		isFatalInNode := strings.Contains(strings.ToLower(line), "fatal") &&
			containsAny(line, "out of memory", "invalid size error")
		return isFatalInNode || strings.Contains(line, "java.lang.OutOfMemoryError")
	}
	if !slices.ContainsFunc(stderr, saysSo) {
		return stderr, false
	}
	opensLog := func(line string) bool {
		return strings.HasPrefix(line, "<--- ") || strings.HasPrefix(line, "#") ||
			strings.HasPrefix(line, "FATAL ERROR")
	}
	if i := slices.IndexFunc(stderr, opensLog); i >= 0 {
		return stderr[:i], true
	}
	return stderr, true
}
