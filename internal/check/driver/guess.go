package driver

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"bridgegame/internal/check/transcript"
)

// With no stand-in, nothing shows that a program is waiting to read. So the driver
// guesses, from what a reply looks like and from how long the program has been silent.
// The more a reply looks as it should, the shorter the silence that ends it. A guess
// may prove wrong, which hindsight.go deals with.

// shape is a reply, as far as it matters for telling that it is over. A silence after
// one reply vouches for the later ones of the same shape.
type shape struct {
	after      Answer // without what was typed
	prompt     string // and what follows it
	said       string // all of the reply, if it has no prompt
	prompts    int    // how often the prompt stands in it
	hasBoard   bool
	hasRefusal bool
	concludes  bool // it has a final block, or the start of one
	unended    bool
}

// glance is what can be seen of a reply that may not be over yet.
type glance struct {
	shape
	reply transcript.Reply
	// last is the line that is most like a prompt, if hasLast is set.
	last    transcript.Line
	hasLast bool
	// isKnown is set if the solution has waited at that same line before.
	isKnown bool
	// asks is set if the line is known, or is at least faintly like a prompt.
	asks bool
}

func (s *session) glanceAt(a Answer) glance {
	r := s.peek(a)
	last, at := r.Prompt()
	g := glance{reply: r, last: last, hasLast: at >= 0}
	s.timing.with(func() { g.isKnown = s.timing.prompts[last.Text] })
	g.asks = g.isKnown || last.Kind.IsPrompt()

	a.Typed = ""
	isFinal := func(l transcript.Line) bool { return l.Kind.IsFinal() && l.Near() }
	beginsFinalBlock := !g.asks && slices.ContainsFunc(r.Lines, isFinal)
	g.shape = shape{
		after: a, hasBoard: len(transcript.Rows(r.Lines[:max(at, 0)])) >= 2, hasRefusal: r.HasRefusal(),
		concludes: r.Concludes() || beginsFinalBlock, unended: r.Unended,
	}
	if g.asks {
		g.prompt, g.prompts = withoutDigits(r.Lines[at:]), len(transcript.Only(r.Lines, last.Kind))
	} else if !g.concludes {
		g.said = withoutDigits(r.Lines)
	}
	return g
}

// withoutDigits makes lines that differ only in a count look the same.
func withoutDigits(lines []transcript.Line) string {
	return strings.Join(strings.FieldsFunc(strings.Join(transcript.Texts(lines), "\n"), unicode.IsDigit), "")
}

// seemsToWait reports whether a reply is over, after some silence.
func (s *session) seemsToWait(a Answer, silent time.Duration) bool {
	if s.inputClosed || s.endsInCode() {
		return false
	}
	g := s.glanceAt(a)
	if s.typedTooSoon(a, g.reply) {
		return true
	}
	var careful, pauses bool
	s.timing.with(func() { careful, pauses = s.timing.careful, s.timing.pauses })

	switch {
	case a.MayEnd && g.endsTheGame():
		s.closeInput()
		return false
	case g.concludes:
		// A silence must show that the final block is whole, before the input is closed.
	case g.fits() && g.last.Exact() && !careful:
		s.guessed, s.hasty = false, true
		return true
	case g.hasNothingToWaitAt(pauses):
		return false
	}

	needed := s.timing.silence(g.shape, g.doubt())
	if needed > 0 && silent <= needed {
		return false
	}
	s.noteGuess(g, needed > 0)
	if g.concludes {
		s.closeInput()
	}
	return !g.concludes
}

// noteGuess keeps what a reply that is taken to be over says about the later ones.
func (s *session) noteGuess(g glance, afterSilence bool) {
	s.guessed, s.guessedAtRefusal = !g.last.Near(), g.hasRefusal
	s.timing.with(func() {
		if g.hasRefusal {
			s.trustsGuess = s.timing.promptsLate
		} else {
			s.trustsGuess = s.timing.pauses || s.hasOwnWords || g.last.Kind.IsPrompt()
		}
		if afterSilence {
			s.timing.proofs[g.shape]++
		}
		if isPromptInOwnWords := g.hasLast && !g.asks && !g.hasRefusal && !g.concludes; isPromptInOwnWords {
			s.timing.prompts[g.last.Text] = true
		}
	})
}

// fits reports whether the reply ends in a prompt that its answer may call for.
func (g glance) fits() bool {
	answer, prompt := g.after, g.last.Kind
	switch wasMove := answer.Prompt == transcript.AskMove; {
	case answer.Bad:
		return g.hasRefusal && prompt == answer.Prompt
	case !answer.Prompt.IsPrompt(): // Nothing has been typed yet.
		return prompt == transcript.AskLength
	case wasMove && !g.hasBoard:
		return false
	case wasMove && prompt == transcript.AskCommand:
		return true
	default:
		return prompt == transcript.AskMove && !answer.MayEnd
	}
}

// doubt returns how likely it is that more of the reply will come.
func (g glance) doubt() doubt {
	isWholePrompt := g.last.Near() && !g.unended
	isWholeRefusal := g.hasRefusal && !g.unended
	switch {
	case g.concludes:
		return strong
	case g.fits() && g.last.Exact(), g.fits() && isWholePrompt:
		return slight
	case g.isKnown, isWholeRefusal, g.last.Near() && g.hasBoard, isWholePrompt && g.last.Kind != g.after.Prompt:
		return some
	default:
		return strong
	}
}

// hasNothingToWaitAt reports whether no silence short of the timeout should end the
// reply. A line that is like no prompt may be one in the solution's own words, unless
// the solution is known to pause after such lines.
func (g glance) hasNothingToWaitAt(pauses bool) bool {
	mayAskInOwnWords := g.hasLast && !pauses
	return !g.asks && !g.hasRefusal && !mayAskInOwnWords && !g.reply.Garbled()
}

// endsTheGame reports whether the reply has the outcome that its answer calls for.
func (g glance) endsTheGame() bool {
	won, hasQuit := transcript.Contract().Result.Won, g.after.Prompt == transcript.AskCommand
	return slices.ContainsFunc(transcript.Only(g.reply.Lines, transcript.Outcome), func(l transcript.Line) bool {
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
