package diagnosis

import (
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
)

// testRow puts the template's test among the rules.
func (s Subject) testRow(test templatetest.Result) Row {
	row := Row{
		Check: templatetest.Rule, Topic: s.topic(templatetest.Rule), Status: s.StatusOfRule(len(test.Failures) > 0),
	}
	for _, failure := range test.Failures {
		row.Faults = append(row.Faults, s.explainFailure(failure))
	}
	return row
}

func (s Subject) explainFailure(failure templatetest.Failure) Fault {
	say := &s.Say.Test
	f := Fault{IsOnePart: true, Finding: judge.Finding{Flaw: failure.Flaw}}
	if failure.ShownBy != nil {
		f.Seen = failure.Part.Heading(say) + " " + say.ShownBy.With(string(failure.ShownBy.ID))
		f.Symptom, f.OnlyRefers = f.Seen, true
		return f
	}
	f.Expected, f.Came = failure.Expected, transcript.Plain(failure.Came...)
	f.Seen = failure.Part.Heading(say) + " " + failure.Flaw.Words(&s.Say.Flaws).Seen
	f.Symptom, f.Advice = s.symptom(f), failure.Advice(say, s.Source.IsScript)
	switch {
	case len(failure.Call.Callers) > 0:
		f.Where = s.atCall(failure.Call, failure.Flaw)
	case failure.About == templatetest.Main:
		f.Where = Where{s.Source.Main(), s.Say.Roles.Declared}
	case failure.About != "":
		f.Where = Where{s.Source.Declaration(string(failure.About)), s.Say.Roles.Declared}
	}
	return f
}
