package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

func (s Subject) howItEnded(last transcript.Reply) string {
	switch say := &s.Say.Report; last.Ending {
	case transcript.Exited:
		return say.Exited
	case transcript.Crashed:
		return say.Crashed.With(last.Status)
	case transcript.Hung:
		return say.Hung.With(s.Timeout)
	case transcript.Flooded:
		return say.Flooded.With(transcript.MaxOutput >> 20)
	case transcript.Endless:
		return say.Endless
	case transcript.OutOfMemory:
		return say.OutOfMemory
	default:
		return say.Idle
	}
}

func (s Subject) adviceOnEnding(last transcript.Reply) []string {
	switch say := &s.Say.Advice; {
	case last.Ending == transcript.Hung && s.Piped:
		return []string{say.Hung, say.Flush}
	case last.Ending == transcript.Hung:
		return []string{say.Hung}
	case last.Ending == transcript.Flooded:
		return []string{say.Flooded}
	default:
		return nil
	}
}

// errorMessage returns the one line that says why a solution crashed. Node and the JVM
// print it before the frames, and Python after them.
func errorMessage(crash transcript.Reply) string {
	root := transcript.RootCause(strings.Join(transcript.WithoutFrames(crash.Stderr), "\n"))
	lines := strings.Split(root, "\n")
	if root == "" {
		return crash.Status
	}
	message, found := pick.First(lines, namesAnError)
	if !found {
		message = lines[len(lines)-1]
	}
	return strings.TrimSpace(strings.TrimPrefix(message, `Exception in thread "main"`))
}

func namesAnError(line string) bool {
	isQuotedCode := strings.HasPrefix(line, " ")
	return !isQuotedCode && (strings.Contains(line, "Error") || strings.Contains(line, "Exception"))
}

// Identity is the same for two findings that share a crash, or a cause.
type Identity string

// crashOf knows a crash by its message and its first frame. A finding with none gets nothing.
func (s Subject) crashOf(f judge.Finding) Identity {
	if !f.IsCrash() {
		return ""
	}
	lines := transcript.WithoutStack(f.Last().Stderr, s.isOwn)
	if i := slices.IndexFunc(lines, transcript.IsFrame); i >= 0 {
		lines = lines[:i+1]
	}
	return Identity(strings.Join(lines, "\n"))
}
