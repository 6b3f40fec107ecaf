package driver

import (
	"slices"

	"bridgegame/internal/check/transcript"
)

// typedTooSoon reports whether a reply shows that the silence before its answer was
// only a pause. The game is then discarded, and such silences are longer from now on.
func (s *session) typedTooSoon(a Answer, r transcript.Reply) bool {
	prompt, _ := r.Prompt()
	hasTrueDialogue := prompt.Exact() || r.Concludes()
	switch {
	case s.guessing.last == afterRefusal && opensWith(r, a.Prompt):
		s.timing.learnAnew(promptsLate)
	case s.guessing.last == afterLine && hasTrueDialogue: // So that line was no prompt in other words.
		s.timing.learnAnew(pauses)
	default:
		return false
	}
	s.guessing.pace = tooSoon
	return true
}

// takeBack ends a game at the turn before, if this one shows that the solution was
// not reading there: it says nothing, or has only now got to its greeting.
func takeBack(before *transcript.Turn, turn transcript.Turn) bool {
	hadEnded := turn.Silent() && turn.Ending != transcript.Waiting
	beginsOnlyNow := opensWith(turn.Reply, transcript.Greeting) &&
		len(transcript.Only(turn.Lines, transcript.AskLength)) > 0
	switch {
	case hadEnded:
		before.Ending, before.Status, before.Stderr = turn.Ending, turn.Status, append(before.Stderr, turn.Stderr...)
	case beginsOnlyNow:
		before.Ending = transcript.Hung
	}
	return hadEnded || beginsOnlyNow
}

// opensWith reports whether the first thing that a reply says is a certain sentence.
func opensWith(r transcript.Reply, kind transcript.Kind) bool {
	i := slices.IndexFunc(r.Lines, func(l transcript.Line) bool { return l.Kind != transcript.Blank })
	return i >= 0 && r.Lines[i].Kind == kind && r.Lines[i].Near()
}
