package templatetest

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// shownBy returns the check or the rule whose fault is all that fails a part. There is none if
// the part went worse than ordinary play did on the same answers: then the test has found
// something of its own.
func shownBy(f Failure, asked transcript.Reply, play judge.Verdict) *judge.Check {
	isOfPlay := f.brokeOff() || f.Flaw == missesOutput
	if f.Part == MakesBridge || !isOfPlay {
		return nil
	}
	c := compare(f, asked, f.Part.asPlayed(play))
	if len(c.played.Turns) == 0 || c.tookFewerAnswers() || c.printedLess() || c.brokeOffAlone() {
		return nil
	}
	if fault, found := pick.First(c.played.Faults, c.isFailedBy); found {
		return fault.On
	}
	return judge.Draws // With no fault, only another bridge keeps a game from its win.
}

func (f Failure) brokeOff() bool { return f.Flaw == throwsAnError || f.Flaw == neverEnds }

// comparison holds a part that has failed against the ordinary game that had its answers.
type comparison struct {
	failure Failure
	asked   transcript.Reply
	played  judge.Played
	// These are the texts that the part looks for, and does not find in each output.
	missingInTest, missingInPlay []string
}

func compare(f Failure, asked transcript.Reply, played judge.Played) comparison {
	printed := pick.Each(played.Turns, func(turn transcript.Turn) []string { return transcript.Texts(turn.Lines) })
	inTest, inPlay := strings.Join(captured(asked), ""), strings.Join(slices.Concat(printed...), "\n")
	return comparison{f, asked, played, f.Part.missingFrom(inTest), f.Part.missingFrom(inPlay)}
}

func (c comparison) tookFewerAnswers() bool {
	return len(c.asked.Told(transcript.Reads)) < len(c.played.Turns)-1
}

func (c comparison) printedLess() bool {
	return slices.ContainsFunc(c.missingInTest, func(s string) bool { return !slices.Contains(c.missingInPlay, s) })
}

func (c comparison) brokeOffAlone() bool {
	ending := c.played.Turns[len(c.played.Turns)-1].Ending
	ranOutOfAnswers := c.failure.Part == Wins && ending == transcript.Waiting
	return c.failure.brokeOff() && !ending.Broke() && !ranOutOfAnswers
}

// isFailedBy reports whether a fault of the ordinary game accounts for the part's failure.
func (c comparison) isFailedBy(fault judge.Blamed) bool {
	if fault.CutsShort { // A test that got further than that game has failed at something else.
		return c.failure.brokeOff() || len(c.missingInTest) == len(c.missingInPlay)
	}
	isMissing := func(s string) bool { return slices.Contains(c.missingInTest, s) }
	spoilsAText := !fault.Check.IsOfForm && slices.ContainsFunc(fault.Expected, isMissing)
	spoilsTheEnd := c.failure.brokeOff() && fault.Check == judge.Exit
	return spoilsAText || spoilsTheEnd
}

// asPlayed returns the turns in which an ordinary game had the part's answers, and their faults.
func (p *Part) asPlayed(play judge.Verdict) judge.Played {
	if play.Result(judge.Start).Status != judge.Pass {
		return play.Games[0]
	}
	if p == Refuses {
		return refusalAsPlayed(p.answers[0], play)
	}
	g, found := pick.First(play.Games, func(g judge.Played) bool { return g.Dictated == p.bridge() })
	if !found {
		return judge.Played{}
	}
	shared := 1
	for shared < min(len(g.Turns), len(p.answers)+1) && g.Turns[shared].Typed == p.answers[shared-1] {
		shared++
	}
	g.Turns = g.Turns[:shared]
	g.Faults = pick.All(g.Faults, func(f judge.Blamed) bool { return len(f.Game.Turns) <= shared })
	return g
}

// refusalAsPlayed returns the game in which a bad length went wrong at once. If that one was
// never tried, since so many others went wrong, one of those stands for it.
func refusalAsPlayed(typed string, play judge.Verdict) judge.Played {
	cameAtOnce := func(f judge.Blamed) bool { return f.Check == judge.BadLength && f.RefusalTurn == 0 }
	var wrong []judge.Blamed
	for _, g := range play.Games {
		wrong = append(wrong, pick.All(g.Faults, cameAtOnce)...)
	}
	if len(wrong) == 0 || slices.Contains(play.Refused, judge.Trial{Prompt: transcript.AskLength, Typed: typed}) {
		return judge.Played{}
	}
	f := pick.From(wrong, func(f judge.Blamed) bool { return f.Last().Typed == typed })[0]
	return judge.Played{Transcript: f.Game, Faults: []judge.Blamed{f}}
}
