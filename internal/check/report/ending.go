package report

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// ending tells how a solution stopped, with what it left on standard error.
func (r Report) ending(f judge.Finding) []string {
	say, last := &r.Say.Report, f.Last().Reply
	stderr := transcript.WithoutStack(last.Stderr, r.isOwn)
	if last.Ending.NeverRan() {
		lines := indent(r.head(stderr, replyLines))
		if r.Folder != nil && r.Folder.TemplateTool != "" {
			lines = append(lines, wrap(say.OtherCompiler.With(r.Folder.Tool, r.Folder.TemplateTool))...)
		}
		return lines
	}
	phrases := []string{r.howItEnded(last)}
	if _, hasCause := r.cause(f); !hasCause {
		phrases = append(phrases, r.adviceOnEnding(last)...)
	}
	if len(stderr) == 0 || !last.Ending.Broke() {
		return wrap(phrases...)
	}
	if len(stderr) > replyLines { // Python's message is at the end.
		stderr = slices.Concat(stderr[:replyLines/2], []string{"..."}, stderr[len(stderr)-replyLines/2:])
	}
	return append(wrap(append(phrases, say.Stderr)...), indent(r.head(stderr, len(stderr)))...)
}

func (r Report) howItEnded(last transcript.Reply) string {
	switch say := &r.Say.Report; last.Ending {
	case transcript.Exited:
		return say.Exited
	case transcript.Crashed:
		return say.Crashed.With(last.Status)
	case transcript.Hung:
		return say.Hung.With(r.Timeout)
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

func (r Report) adviceOnEnding(last transcript.Reply) []string {
	switch say := &r.Say.Advice; {
	case last.Ending == transcript.Hung && r.Piped:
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
func (r Report) errorMessage(crash transcript.Reply) string {
	lines := transcript.WithoutFrames(crash.Stderr)
	if len(lines) == 0 {
		return crash.Status
	}
	message := lines[len(lines)-1]
	if i := slices.IndexFunc(lines, namesAnError); i >= 0 {
		message = lines[i]
	}
	return clip(strings.TrimSpace(strings.TrimPrefix(message, `Exception in thread "main"`)))
}

func namesAnError(line string) bool {
	isQuotedCode := strings.HasPrefix(line, " ")
	return !isQuotedCode && (strings.Contains(line, "Error") || strings.Contains(line, "Exception"))
}

// isCrash reports whether a crash of the solution is part of a finding's fault.
func isCrash(f judge.Finding) bool { return f.EndingMatters && f.Last().Ending == transcript.Crashed }

// crash tells one crash from another: it is its message and its first frame.
type crash string

// crashOf returns the crash of a finding, or nothing if it has none.
func (r Report) crashOf(f judge.Finding) crash {
	if !isCrash(f) {
		return ""
	}
	lines := transcript.WithoutStack(f.Last().Stderr, r.isOwn)
	if i := slices.IndexFunc(lines, transcript.IsFrame); i >= 0 {
		lines = lines[:i+1]
	}
	return crash(strings.Join(lines, "\n"))
}

// crashes are those that a report has told, each with the check that it stands under.
type crashes map[crash]judge.ID

// note returns the check under which a crash has been told. If there is none, the
// caller is to tell it now, under its own.
func (told crashes) note(c crash, id judge.ID) (teller judge.ID, isTold bool) {
	if teller, isTold = told[c]; !isTold && c != "" {
		told[c] = id
	}
	return teller, isTold
}
