package diagnosis

import (
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

func (s Subject) topic(id judge.ID) text.Topic {
	topic := s.Say.Topics[string(id)]
	if id == judge.CheckRetry && s.Assignment {
		topic.Rule = s.Say.Advice.RetryByRestart
	}
	return topic
}

// seen says what was seen, and for the template's test first in which of its parts.
func (s Subject) seen(f judge.Finding) string {
	say := &s.Say.Test
	numbers, answers := f.Part.Inputs()
	part := map[transcript.TestPart]string{
		transcript.Loading: say.Loading, transcript.MakesBridge: say.MakesBridge.With(strings.Join(numbers, ", ")),
		transcript.Wins: say.Wins.With(strings.Join(answers, ", ")), transcript.Refuses: say.Refuses.With(strings.Join(answers, ", ")),
	}[f.Part]
	if f.ShownBy != "" {
		return part + " " + say.ShownBy.With(string(f.ShownBy))
	}
	return strings.TrimSpace(part + " " + s.Say.Flaws[f.Flaw.Name].Seen)
}

func (s Subject) symptom(f Fault) string {
	last := f.Last()
	switch {
	case f.ShownBy != "":
		return f.Seen
	case f.IsCrash():
		return s.Say.Report.CrashedWith.With(text.Clip(errorMessage(last.Reply)))
	case f.EndingMatters && last.Ending.RanAway():
		return f.Ending
	case f.Flaw == judge.MissingLine:
		return f.Seen + " " + f.Expected[0]
	case f.Flaw.Shows == judge.InWhatCame && len(f.Came) > 0:
		return f.Seen + " " + text.Clip(f.Came[0].Text)
	default:
		return f.Seen
	}
}

// advice returns what is said in general of a finding's flaw. For the template's test,
// that is how it differs from a player, in the way that matters to the finding.
func (s Subject) advice(f judge.Finding) string {
	switch say := &s.Say.Test; {
	case f.Flaw == judge.RanOn && f.Game.OnStandIn(): // The stand-in has seen whether a question was left open, so nothing is guessed.
		return ""
	case f.Flaw == judge.NeitherRule && s.Assignment: // Its advice tells the two rules apart, and only one is allowed.
		return ""
	case f.Part != transcript.Wins && f.Part != transcript.Refuses, f.Flaw == judge.TestLacks:
		return s.Say.Flaws[f.Flaw.Name].Advice
	case s.Source.Language == source.JavaScript:
		return say.InJavaScript
	case f.Part == transcript.Wins:
		return say.OnTheJVM
	case f.Flaw == judge.TestMissesOutput:
		return say.ReadsOutOnly
	default:
		return say.InputEnds
	}
}

// testVerdict says whether the work would score zero. That test can pass on a game that
// cannot be played, so beside a failure its pass must not read as an all-clear.
func (s Subject) testVerdict(v judge.Verdict) string {
	switch say, test := &s.Say.Test, v.Result(judge.RuleTemplateTest); {
	case s.Source == nil:
		return ""
	case test.Status == "":
		return say.NotAsked.With(s.Source.Test)
	case test.Status != judge.Pass:
		return say.ScoresZero
	case len(v.Result(judge.RuleVersion).Findings) > 0:
		return say.PassesOnlyHere
	case !v.Passed():
		return say.PassesAlone
	default:
		return say.Passes.With(s.Source.Test)
	}
}
