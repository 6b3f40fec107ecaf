package driver

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"bridgegame/internal/check/transcript"
)

// With no stand-in, nothing shows that a program is waiting to read. So the driver guesses
// by one rule: the prompt that is due ends a reply at once, and anything else after a
// silence. It remembers the replies that a silence has followed, so each is paid for once.
// A guess may prove wrong, which hindsight.go deals with.

// shape is a reply, as far as it matters for telling that it is over.
type shape struct {
	after      Answer // without what was typed
	end        string // from its last prompt on, or all of it if it has none
	prompts    int    // how often that prompt stands in it
	hasBoard   bool
	hasRefusal bool
	unended    bool
}

func shapeOf(a Answer, r transcript.Reply) shape {
	last, at := r.Prompt()
	before, end := r.Lines[:max(at, 0)], r.Lines[max(at, 0):]
	a.Typed = ""
	// Lines that differ only in a count or in the marks of a board have the same shape.
	end = slices.DeleteFunc(slices.Clone(end), func(l transcript.Line) bool { return l.Kind == transcript.Row })
	words := strings.Join(strings.FieldsFunc(strings.Join(transcript.Texts(end), "\n"), unicode.IsDigit), "")
	return shape{a, words, len(transcript.Only(r.Lines, last.Kind)), len(transcript.Rows(before)) >= 2, r.HasRefusal(), r.Unended}
}

// isDue reports whether a reply has all that its answer calls for, up to a prompt.
func (s shape) isDue(prompt transcript.Kind) bool {
	lacksRefusal := s.after.Bad && !s.hasRefusal
	lacksBoard := s.after.Prompt == transcript.AskMove && !s.after.Bad && !s.hasBoard
	return !lacksRefusal && !lacksBoard && slices.Contains(s.after.Due[:], prompt)
}

// seemsToWait reports whether a reply is over, after some silence.
func (s *session) seemsToWait(a Answer, silent time.Duration) bool {
	if s.inputClosed || s.endsInCode() {
		return false
	}
	r := s.peek(a)
	if s.typedTooSoon(a, r) {
		return true
	}
	last, at := r.Prompt()
	form := shapeOf(a, r)
	known, isOwnPrompt := s.timing.known(last.Text)
	asks := last.Kind.IsPrompt() || isOwnPrompt
	concludes := r.Concludes()
	// A line that is like no prompt may be one in the solution's own words, unless it is known to pause after such lines.
	mayAskInOwnWords := at >= 0 && !known.pauses
	switch {
	case a.MayEnd && endsTheGame(a, r):
		s.closeInput()
		return false
	case last.Kind.IsPrompt() && last.Exact() && form.isDue(last.Kind) && !concludes && !known.careful:
		s.guessed, s.hasty = false, true
		return true
	case !asks && !mayAskInOwnWords && !concludes && !r.HasRefusal() && !r.Garbled():
		return false
	}

	seemsWhole := isOwnPrompt || last.Near() || r.HasRefusal()
	needed := s.timing.silence(form, asks, seemsWhole && !concludes)
	if needed > 0 && silent <= needed {
		return false
	}
	s.guessed, s.guessedAtRefusal = !last.Near(), r.HasRefusal()
	s.trustsGuess = known.pauses || s.hasOwnWords || last.Kind.IsPrompt()
	if r.HasRefusal() {
		s.trustsGuess = known.promptsLate
	}
	s.timing.with(func() {
		if needed > 0 {
			s.timing.proofs[form]++
		}
		if isPromptInOwnWords := at >= 0 && !asks && !r.HasRefusal() && !concludes; isPromptInOwnWords {
			s.timing.prompts[last.Text] = true
		}
	})
	if concludes {
		s.closeInput()
	}
	return !concludes
}

// endsTheGame reports whether a reply has the outcome that its answer calls for.
func endsTheGame(a Answer, r transcript.Reply) bool {
	won, hasQuit := transcript.Contract().Result.Won, a.Prompt == transcript.AskCommand
	return slices.ContainsFunc(transcript.Only(r.Lines, transcript.Outcome), func(l transcript.Line) bool {
		isDue := hasQuit || strings.HasSuffix(l.Words(), won)
		return l.Near() && isDue
	})
}

// closeInput lets Node exit, which it does not while its input is open.
func (s *session) closeInput() {
	_ = s.process.Stdin.Close()
	s.inputClosed = true
}

// timedOut says how a reply ends that no silence has ended. Its last line may be a
// prompt in words of its own, or a stand-in may have missed a read. Then the reply is
// taken to wait, and the next answer will show whether it does.
func (s *session) timedOut(a Answer, fellSilent bool) transcript.Ending {
	last, at := s.peek(a).Prompt()
	mayBePrompt := at >= 0
	if s.isToldOfWaits { // Only a real prompt is reason to doubt a stand-in.
		mayBePrompt = last.Near()
	}
	mayWait := fellSilent && !s.inputClosed && mayBePrompt
	s.timing.with(func() {
		s.timing.hasHung = true
		s.timing.prompts[last.Text] = mayWait
	})
	if !mayWait {
		return transcript.Hung
	}
	s.isToldOfWaits, s.guessed, s.trustsGuess = false, true, true
	return transcript.Waiting
}
