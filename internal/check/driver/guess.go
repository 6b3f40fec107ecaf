package driver

import (
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/transcript"
)

// With no stand-in, nothing shows that a program is waiting to read. So the driver guesses
// by one rule: the prompt that is due ends a reply at once, and anything else after a
// silence. It remembers the replies that a silence has followed, so each is paid for once.
// A guess may prove wrong, which hindsight.go deals with.

// guess is why the last reply was taken to be over, and so what the next one may disprove.
type guess int

const (
	noGuess       guess = iota // It ended in a prompt, or a stand-in told of the wait.
	afterLine                  // A silence followed a line that is like no prompt. It may have been a pause.
	afterRefusal               // A silence followed a refusal. Its prompt may only be late.
	afterLongWait              // A silence was too long, or is too usual in this game, to have been a pause.
)

// pace is how a game's answers have been timed.
type pace int

const (
	patient pace = iota
	hasty        // An answer was typed with no proof that it was wanted.
	tooSoon      // An answer proved to be typed too soon, so the game is of no use.
)

// guessing is the state of one game's guesses.
type guessing struct {
	last guess
	pace pace
	// hasOwnWords is set once a line that is like no prompt has been taken for one.
	hasOwnWords bool
}

// seemsToWait reports whether a reply is over, after some silence.
func (s *session) seemsToWait(a Answer, silent time.Duration) bool {
	if s.inputClosed || s.endsInCode() {
		return false
	}
	r := s.peek(a)
	switch {
	case s.typedTooSoon(a, r):
		return true
	case a.MayEnd && endsTheGame(a, r):
		s.closeInput()
		return false
	case hasDuePrompt(a, r) && !s.timing.has(runsOn):
		s.guessing.last, s.guessing.pace = noGuess, hasty
		return true
	case !s.timing.isLongEnough(silent, a, r):
		return false
	}
	s.timing.learnFromSilence(a, r)
	if r.Concludes() {
		s.closeInput()
		return false
	}
	s.note(s.guessAt(r), r)
	return true
}

// hasDuePrompt reports whether a reply has all that its answer calls for, and a prompt word for word.
func hasDuePrompt(a Answer, r transcript.Reply) bool {
	prompt, _ := r.Prompt()
	lacksRefusal := a.Bad && !r.HasRefusal()
	lacksBoard := a.Prompt == transcript.AskMove && !a.Bad && !shapeOf(a, r).hasBoard
	isDue := prompt.Kind.IsPrompt() && prompt.Exact() && slices.Contains(a.Due[:], prompt.Kind)
	return isDue && !lacksRefusal && !lacksBoard && !r.Concludes()
}

// guessAt returns what is guessed in taking a silence for the end of a reply.
func (s *session) guessAt(r transcript.Reply) guess {
	switch prompt, _ := r.Prompt(); {
	case prompt.Near():
		return noGuess
	case r.HasRefusal() && s.timing.has(promptsLate):
		return afterLongWait
	case r.HasRefusal():
		return afterRefusal
	case s.timing.has(pauses), s.guessing.hasOwnWords, prompt.Kind.IsPrompt():
		return afterLongWait
	default:
		return afterLine
	}
}

func (s *session) note(g guess, r transcript.Reply) {
	s.guessing.last = g
	if g != noGuess && !r.HasRefusal() {
		s.guessing.hasOwnWords = true
	}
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
	r := s.peek(a)
	last, at := r.Prompt()
	mayBePrompt := at >= 0
	if s.isToldOfWaits { // Only a real prompt is reason to doubt a stand-in.
		mayBePrompt = last.Near()
	}
	mayWait := fellSilent && !s.inputClosed && mayBePrompt
	s.timing.learnFromTimeout(last.Text, mayWait)
	if !mayWait {
		return transcript.Hung
	}
	s.isToldOfWaits = false
	s.note(afterLongWait, r)
	return transcript.Waiting
}
