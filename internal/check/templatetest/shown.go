package templatetest

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/pick"
	"bridgegame/internal/check/transcript"
)

// shownBy returns the check or the rule whose fault is all that fails a part. There is none if
// the part went otherwise than ordinary play did on the same answers: then the test has found
// something of its own.
func shownBy(f Failure, asked transcript.Reply, play judge.Verdict) *judge.Check {
	brokeOff := f.Flaw == throwsAnError || f.Flaw == neverEnds
	canBeShown := brokeOff || f.Flaw == missesOutput
	if f.Part == MakesBridge || !canBeShown {
		return nil
	}
	same := f.Part.asPlayed(play)
	if len(same.Turns) == 0 {
		return nil
	}
	var printed []string
	for _, turn := range same.Turns {
		printed = append(printed, transcript.Texts(turn.Lines)...)
	}
	missing := f.Part.missingFrom(strings.Join(captured(asked), ""))
	missingInPlay := f.Part.missingFrom(strings.Join(printed, "\n"))
	ending := same.Turns[len(same.Turns)-1].Ending

	tookFewerAnswers := len(asked.Told(transcript.Reads)) < len(same.Turns)-1
	printedLess := slices.ContainsFunc(missing, func(s string) bool { return !slices.Contains(missingInPlay, s) })
	ranOutOfAnswers := f.Part == Wins && ending == transcript.Waiting
	brokeOffAlone := brokeOff && !ending.Broke() && !ranOutOfAnswers
	if tookFewerAnswers || printedLess || brokeOffAlone {
		return nil
	}

	// A test that got further than a game which was cut short has failed at something else.
	gotNoFurther := brokeOff || len(missing) == len(missingInPlay)
	isMissing := func(s string) bool { return slices.Contains(missing, s) }
	for _, fault := range same.Faults {
		spoilsAText := !fault.Check.IsOfForm && slices.ContainsFunc(fault.Expected, isMissing)
		spoilsTheEnd := brokeOff && fault.Check == judge.Exit
		failsThePart := spoilsAText || spoilsTheEnd
		if fault.CutsShort {
			failsThePart = gotNoFurther
		}
		if failsThePart {
			return fault.On
		}
	}
	return judge.Draws // With no fault, only another bridge keeps a game from its win.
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
	var wrong []judge.Blamed
	for _, g := range play.Games {
		for _, f := range g.Faults {
			if f.Check == judge.BadLength && f.RefusalTurn == 0 {
				wrong = append(wrong, f)
			}
		}
	}
	if len(wrong) == 0 || slices.Contains(play.Refused, judge.Trial{Prompt: transcript.AskLength, Typed: typed}) {
		return judge.Played{}
	}
	f := pick.From(wrong, func(f judge.Blamed) bool { return f.Last().Typed == typed })[0]
	return judge.Played{Transcript: f.Game, Faults: []judge.Blamed{f}}
}
