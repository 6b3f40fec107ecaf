package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
)

// shownBy returns the check or the rule whose fault is all that fails a part of the
// template's test. There is none if the part went otherwise than ordinary play did on
// the same answers: then the test has found something of its own.
func (e *Evidence) shownBy(f Finding, asked transcript.Reply) ID {
	if f.Part == transcript.MakesBridge || !slices.Contains([]Flaw{TestThrows, TestNeverEnds, TestMissesOutput}, f.Flaw) {
		return ""
	}
	turns, faults := e.ordinaryPlay(f.Part)
	if len(turns) == 0 {
		return ""
	}
	var printed []string
	for _, turn := range turns {
		printed = append(printed, transcript.Texts(turn.Lines)...)
	}
	missing, missingInPlay := missingFrom(strings.Join(asked.Captured(), ""), f.Part), missingFrom(strings.Join(printed, "\n"), f.Part)
	ending, brokeOff := turns[len(turns)-1].Ending, f.Flaw != TestMissesOutput

	tookFewerAnswers := len(asked.Told(transcript.Reads)) < len(turns)-1
	printedLess := slices.ContainsFunc(missing, func(s string) bool { return !slices.Contains(missingInPlay, s) })
	ranOutOfAnswers := f.Part == transcript.Wins && ending == transcript.Waiting
	brokeOffAlone := brokeOff && !ending.Broke() && !ranOutOfAnswers
	if tookFewerAnswers || printedLess || brokeOffAlone {
		return ""
	}
	fault, found := first(faults, func(fault Finding) bool {
		if fault.CutsShort { // A test that got further has failed at something else.
			return brokeOff || len(missing) == len(missingInPlay)
		}
		spoilsAText := fault.check != layout && slices.ContainsFunc(fault.Expected, func(s string) bool { return slices.Contains(missing, s) })
		return spoilsAText || brokeOff && fault.check == exit
	})
	if found {
		return e.blame(fault)
	}
	return RuleDraws // With no fault, only another bridge keeps a game from its win.
}

// ordinaryPlay returns the turns in which a game had the answers of a part, and their faults.
func (e *Evidence) ordinaryPlay(part transcript.TestPart) ([]transcript.Turn, []Finding) {
	_, answers := part.Inputs()
	if !e.met.Has(Started) {
		return e.games[0].sofar.Turns, e.games[0].findings
	}
	if part == transcript.Refuses {
		return e.ordinaryRefusal(answers[0])
	}
	i := slices.IndexFunc(e.games, func(g Game) bool { return g.sofar.Dictated == part.Bridge() })
	if i < 0 {
		return nil, nil
	}
	turns, shared := e.games[i].sofar.Turns, 1
	for shared < min(len(turns), len(answers)+1) && turns[shared].Typed == answers[shared-1] {
		shared++
	}
	return turns[:shared], filter(e.games[i].findings, func(f Finding) bool { return len(f.Game.Turns) <= shared })
}

// ordinaryRefusal returns the game in which a bad length went wrong. If that one was
// never tried, since so many others went wrong, one of those stands for it.
func (e *Evidence) ordinaryRefusal(typed string) ([]transcript.Turn, []Finding) {
	trial := trialsWhere(func(t Trial) bool { return t == Trial{transcript.AskLength, typed, AtOnce} })
	fault, found := first(e.plain, func(f Finding) bool { return f.trial == trial })
	if !found && !e.PassedTrials.Has(trial) {
		fault, found = first(e.plain, func(f Finding) bool { return f.check == badLength })
	}
	if !found {
		return nil, nil
	}
	return fault.Game.Turns, []Finding{fault}
}
