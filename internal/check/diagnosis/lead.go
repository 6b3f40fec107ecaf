package diagnosis

import (
	"slices"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
)

// lead returns the one to mend first. Nothing else can be seen until the solution starts,
// and then a zero that no check has shown matters most.
func (d Diagnosis) lead(test templatetest.Result) *judge.Check {
	isOwnFinding := func(f templatetest.Failure) bool {
		isStillToCome := f.IsUnwritten() && d.Unfinished != nil
		return f.ShownBy == nil && !isStillToCome
	}
	rows := d.Rows()
	for _, isLead := range []func(Row) bool{
		func(r Row) bool { return r.Check == judge.Start && r.Status == judge.Fail },
		func(r Row) bool {
			return r.Check == templatetest.Rule && slices.ContainsFunc(test.Failures, isOwnFinding)
		},
		func(r Row) bool { return r.Check == d.Unfinished },
		func(r Row) bool { return r.Status == judge.Fail },
		func(r Row) bool { return len(test.Failures) > 0 && r.Check == test.Failures[0].ShownBy },
		func(r Row) bool { return r.Status == judge.Note },
	} {
		if i := slices.IndexFunc(rows, isLead); i >= 0 {
			return rows[i].Check
		}
	}
	return nil
}

// closing says whether the work would score zero. The template's test can pass on a game that
// cannot be played, so beside a failure its pass must not read as an all-clear.
func (s Subject) closing(d Diagnosis) (sentences []string) {
	if s.Source == nil {
		return nil
	}
	say, test, version := &s.Say.Test, d.Row(templatetest.Rule), d.Row(judge.Version)
	isUnseen := version.Status == "" && d.Row(judge.NoExit).Status != ""
	if isUnseen && s.Source.CourseCompiler != "" {
		sentences = []string{say.VersionOfKotlin.With(s.Tool, s.Source.CourseCompiler)}
	} else if isUnseen {
		sentences = []string{say.VersionUnparsed}
	}
	switch {
	case test.Status == "":
		return append(sentences, say.NotAsked.With(s.Source.Test))
	case test.Status != judge.Pass:
		return append(sentences, say.ScoresZero)
	case len(version.Faults) > 0:
		return append(sentences, say.PassesOnlyHere)
	case !d.Passed():
		return append(sentences, say.PassesAlone)
	default:
		return append(sentences, say.Passes.With(s.Source.Test))
	}
}
