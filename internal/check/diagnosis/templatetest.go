package diagnosis

import (
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// testRow puts the template's test among the rules.
func (s Subject) testRow(test templatetest.Result) Row {
	return Row{
		Check: templatetest.Rule, Topic: s.topic(templatetest.Rule), Status: s.StatusOfRule(len(test.Failures) > 0),
		Faults: pick.Each(test.Failures, s.explainFailure),
	}
}

func (s Subject) explainFailure(failure templatetest.Failure) Fault {
	say, part := &s.Say.Test, failure.Part.Words(&s.Say.Test)
	f := Fault{IsOnePart: true, Finding: judge.Finding{Flaw: failure.Flaw}}
	if failure.ShownBy != nil {
		f.Seen = part.FailsBy.With(string(failure.ShownBy.ID))
		f.Symptom, f.OnlyRefers = f.Seen, true
		return f
	}
	f.Expected, f.Came = failure.Expected, transcript.Plain(failure.Came...)
	f.Seen = part.Fails + " " + failure.Flaw.Words(&s.Say.Flaws).Seen
	f.Symptom, f.Advice = s.symptom(f), failure.Advice(say, s.Source.IsScript)
	renamed, wasRenamed := s.renamed(strings.Join(failure.Came, "")) // What the test lacks may be a file.
	switch moved, wasMoved := s.movedClass(failure); {
	case wasRenamed:
		f.Cause = renamed
	case wasMoved:
		f.Cause, f.Where = moved, moved.Where
	case len(failure.Call.Callers) > 0:
		f.Where = s.atCall(failure.Call, f.Finding)
	case failure.About == templatetest.Main:
		f.Where = Where{s.Source.Main(), s.Say.Roles.Declared}
	case failure.About != "":
		f.Where = Where{s.Source.Declaration(string(failure.About)), s.Say.Roles.Declared}
	}
	return f
}

// movedClass is the cause of a test that does not compile, if a class that it calls is in another package.
func (s Subject) movedClass(failure templatetest.Failure) (Cause, bool) {
	if !failure.IsAboutTheCalls() || failure.About == templatetest.Main {
		return Cause{}, false
	}
	var (
		moved []string
		first transcript.Stack
	)
	for _, class := range []templatetest.Declaration{templatetest.Maker, templatetest.Generator} {
		at := s.Source.Declaration(string(class))
		if len(at) > 0 && s.Source.File(at[0].File).Package != source.Package {
			moved, first = append(moved, string(class)), at
		}
	}
	return about(s.Say.Causes.Moved, strings.Join(moved, ", "), Where{first, s.Say.Roles.Declared}), len(moved) > 0
}
