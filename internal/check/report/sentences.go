package report

import (
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// topics gives each check and rule its words.
func topics(say *text.Check) map[judge.ID]text.Topic {
	checks, rules := &say.Topics, &say.Rules
	return map[judge.ID]text.Topic{
		judge.CheckStart:      checks.Start,
		judge.CheckGreeting:   checks.Greeting,
		judge.CheckPrompts:    checks.Prompts,
		judge.CheckLength:     checks.Length,
		judge.CheckBoard:      checks.Board,
		judge.CheckFall:       checks.Fall,
		judge.CheckRetry:      checks.Retry,
		judge.CheckWin:        checks.Win,
		judge.CheckQuit:       checks.Quit,
		judge.CheckAttempts:   checks.Attempts,
		judge.CheckExit:       checks.Exit,
		judge.CheckBadLength:  checks.BadLength,
		judge.CheckBadMove:    checks.BadMove,
		judge.CheckBadCommand: checks.BadCommand,
		judge.CheckRecovery:   checks.Recovery,
		judge.CheckRandom:     checks.Random,
		judge.CheckLayout:     checks.Layout,

		judge.RuleRestart:      rules.Restart,
		judge.RuleDraws:        rules.Draws,
		judge.RuleConsole:      rules.Console,
		judge.RuleErrorPrefix:  rules.ErrorPrefix,
		judge.RuleNoExit:       rules.NoExit,
		judge.RuleVersion:      rules.Version,
		judge.RuleTemplateTest: rules.TemplateTest,
	}
}

// flaws gives each flaw the sentence that says what was seen.
func flaws(say *text.Flaws) map[judge.Flaw]string {
	return map[judge.Flaw]string{
		judge.NoFlaw:              "",
		judge.NotCompiled:         say.NotCompiled,
		judge.NotUTF8:             say.NotUTF8,
		judge.Garbled:             say.Garbled,
		judge.Decomposed:          say.Decomposed,
		judge.NeverAsked:          say.NeverAsked,
		judge.WrongLine:           say.WrongLine,
		judge.MissingLine:         say.MissingLine,
		judge.LateGreeting:        say.LateGreeting,
		judge.NotPlayed:           say.NotPlayed,
		judge.RanOn:               say.RanOn,
		judge.EndedEarly:          say.EndedEarly,
		judge.WentOn:              say.WentOn,
		judge.NoBoard:             say.NoBoard,
		judge.NoWinningBoard:      say.NoWinningBoard,
		judge.Misdrawn:            say.Misdrawn,
		judge.WrongMarks:          say.WrongMarks,
		judge.FallNotAsked:        say.FallNotAsked,
		judge.FellOnHeldSide:      say.FellOnHeldSide,
		judge.HeldOnFallenSide:    say.HeldOnFallenSide,
		judge.NeitherRule:         say.NeitherRule,
		judge.Stayed:              say.Stayed,
		judge.Restarted:           say.Restarted,
		judge.NoFinalBlock:        say.NoFinalBlock,
		judge.SecondBlock:         say.SecondBlock,
		judge.AskedAgain:          say.AskedAgain,
		judge.LeftOpen:            say.LeftOpen,
		judge.BadExit:             say.BadExit,
		judge.Accepted:            say.Accepted,
		judge.NoErrorMark:         say.NoErrorMark,
		judge.NotReadAgain:        say.NotReadAgain,
		judge.SameBridge:          say.SameBridge,
		judge.OneSide:             say.OneSide,
		judge.OtherLines:          say.OtherLines,
		judge.ErrorNotFirst:       say.ErrorNotFirst,
		judge.PromptNotRepeated:   say.PromptNotRepeated,
		judge.NoLineEnd:           say.NoLineEnd,
		judge.NotDrawn:            say.NotDrawn,
		judge.OtherRange:          say.OtherRange,
		judge.OtherBridge:         say.OtherBridge,
		judge.ReadsItself:         say.ReadsItself,
		judge.PrintsItself:        say.PrintsItself,
		judge.CallsExit:           say.CallsExit,
		judge.UsesNewer:           say.UsesNewer,
		judge.TestLacks:           say.TestLacks,
		judge.TestThrows:          say.TestThrows,
		judge.TestGetsOtherBridge: say.TestGetsOtherBridge,
		judge.TestMissesOutput:    say.TestMissesOutput,
		judge.TestNeverEnds:       say.TestNeverEnds,
		judge.TestNotCompiled:     say.TestNotCompiled,
		judge.TestNotStrict:       say.TestNotStrict,
		judge.TestExits:           say.TestExits,
		judge.TestLeftToLuck:      say.TestLeftToLuck,
	}
}

func (r Report) topic(id judge.ID) text.Topic { return topics(r.Say)[id] }

// flaw says what was seen, and for the template's test first in which of its parts.
func (r Report) flaw(f judge.Finding) string {
	say := &r.Say.Test
	numbers, answers := f.Part.Inputs()
	part := map[transcript.TestPart]string{
		transcript.Loading: say.Loading, transcript.MakesBridge: say.MakesBridge.With(strings.Join(numbers, ", ")),
		transcript.Wins: say.Wins.With(strings.Join(answers, ", ")), transcript.Refuses: say.Refuses.With(strings.Join(answers, ", ")),
	}[f.Part]
	if f.ShownBy != "" {
		return part + " " + say.ShownBy.With(string(f.ShownBy))
	}
	return strings.TrimSpace(part + " " + flaws(&r.Say.Flaws)[f.Flaw])
}

// advice returns what is said in general of a finding's flaw, unless its cause is known.
func (r Report) advice(f judge.Finding) string {
	// In a folder the stand-in has seen whether a question was left open, so nothing is guessed.
	isGuess := f.Flaw == judge.RanOn && r.Folder != nil
	if _, hasCause := r.cause(f); hasCause || isGuess {
		return ""
	}
	if f.Part != "" {
		return r.adviceOnTest(f)
	}
	say := &r.Say.Advice
	return map[judge.Flaw]string{
		judge.RanOn: say.RanOn, judge.WentOn: say.WentOn, judge.NoWinningBoard: say.NoWinningBoard,
		judge.FellOnHeldSide: say.FellOnHeldSide, judge.HeldOnFallenSide: say.HeldOnFallenSide, judge.NeitherRule: say.NeitherRule,
		judge.NotReadAgain: say.NotReadAgain, judge.SameBridge: say.Bridges, judge.OneSide: say.Bridges, judge.ErrorNotFirst: say.ErrorNotFirst,
	}[f.Flaw]
}

// adviceOnTest says how the template's test differs from a player, in the way that matters to a finding.
func (r Report) adviceOnTest(f judge.Finding) string {
	switch say := &r.Say.Test; {
	case f.Flaw == judge.TestLacks, f.Part == transcript.MakesBridge, f.Part == transcript.Loading:
		return ""
	case r.Folder.HasCallbacks():
		return say.InJavaScript
	case f.Part == transcript.Wins:
		return say.OnTheJVM
	case f.Flaw == judge.TestMissesOutput:
		return say.ReadsOutOnly
	default:
		return say.InputEnds
	}
}
