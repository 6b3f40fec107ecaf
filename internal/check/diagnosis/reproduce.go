package diagnosis

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// reproduce returns the statements that play a game when they are pasted into an empty
// test of the template's ApplicationTest. There are none if no answer was typed, if
// the test's mocks would hide the fault, or if the solution drew its bridge by itself.
func (s Subject) reproduce(f judge.Finding) []string {
	t, replay := f.Game, s.Source.Replay
	if !t.OnStandIn() || len(t.Turns) < 2 || s.isHiddenByMocks(f) {
		return nil
	}
	showsBoard := slices.ContainsFunc(t.Turns, func(turn transcript.Turn) bool {
		return len(transcript.Rows(turn.Lines)) > 0
	})
	if showsBoard && len(t.Draws()) == 0 {
		return nil
	}
	draws := pick.Each(neededDraws(t), func(e transcript.Event) string { return strconv.FormatFloat(e.Draw.Result, 'f', -1, 64) })
	answers := pick.Each(t.Turns[1:], func(turn transcript.Turn) string { return strconv.Quote(turn.Typed) })
	last, run, statements := t.Turns[len(t.Turns)-1], "run", replay.WithDraws
	if replay.JoinsAnswers && last.Typed == "" { // That one needs a line end after it, to be read.
		answers = append(answers, strconv.Quote(""))
	}
	if !last.Concludes() || last.Ending == transcript.Waiting {
		run = "runException" // This one lets the input end while the game still asks.
	}
	if len(draws) == 0 {
		statements = replay.WithoutDraws
	}
	gaps := strings.NewReplacer(
		"{run}", run, "{draws}", strings.Join(draws, ", "), "{answers}", strings.Join(answers, ", "))
	return strings.Split(gaps.Replace(statements), "\n")
}

// neededDraws returns the draws that a game makes use of. Of a reply that draws far more
// than any bridge has cells, only as many are kept as the length that was typed.
func neededDraws(t transcript.Transcript) (needed []transcript.Event) {
	turns := t.Turns[1:]
	if len(transcript.Events(turns, transcript.Draws)) == 0 {
		turns = t.Turns // The bridge was drawn before its length was known.
	}
	cells, _ := t.Length()
	for _, turn := range turns {
		draws := turn.Told(transcript.Draws)
		if len(draws) > 2*game.MaxLength {
			draws = draws[:cells]
		}
		needed = append(needed, draws...)
	}
	return needed
}

// isHiddenByMocks reports whether the test of JavaScript would play a finding's game without the fault. It answers
// each question within the call, so nothing runs too soon, no reader is open, and a try around a question catches.
func (s Subject) isHiddenByMocks(f judge.Finding) bool {
	if !s.Source.IsScript {
		return false
	}
	isInATry := func(read transcript.Event) bool {
		return slices.ContainsFunc(s.Source.Calls(read.Frames), s.Source.IsInATry)
	}
	_, returnsTooSoon := s.returnsTooSoon(f)
	_, closesEarly := s.closesEarly(f)
	_, doesNotWait := s.doesNotWait(f)
	isCaught := f.IsCrash() && slices.ContainsFunc(transcript.Events(f.Game.Turns, transcript.Reads), isInATry)
	return returnsTooSoon || closesEarly || doesNotWait || isCaught || f.Flaw == judge.LeftOpen
}
