package diagnosis

import (
	"slices"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
)

// lead returns the one to mend first. Nothing else can be seen until the solution starts. Then
// comes what scores zero: the template's test, or the fault that fails it, and the other grounds.
func (s Subject) lead(d Diagnosis, test templatetest.Result) *judge.Check {
	// In unfinished work, a makeBridge that is still to be written waits for the faults that are in its way.
	isOwnFinding := func(f templatetest.Failure) bool {
		isStillToCome := f.IsUnwritten() && d.Unfinished != nil
		return f.ShownBy == nil && !isStillToCome
	}
	failsTheTest := func(r Row) bool {
		return slices.ContainsFunc(test.Failures, func(f templatetest.Failure) bool { return f.ShownBy == r.Check })
	}
	// Only a folder is known to be the assignment's.
	scoresZero := func(r Row) bool { return r.Ground != judge.NoZero && s.Source != nil }
	rows := slices.DeleteFunc(d.Rows(), func(r Row) bool { return len(r.Faults) == 0 })
	for _, isLead := range []func(Row) bool{
		func(r Row) bool { return r.Check == judge.Start },
		func(r Row) bool {
			return r.Check == templatetest.Rule && slices.ContainsFunc(test.Failures, isOwnFinding)
		},
		func(r Row) bool { return failsTheTest(r) && r.Check == d.Unfinished },
		failsTheTest,
		func(r Row) bool { return scoresZero(r) && r.Ground != judge.WrongForm },
		func(r Row) bool { return scoresZero(r) && r.Check == d.Unfinished },
		scoresZero,
		func(r Row) bool { return r.Check == d.Unfinished },
		func(r Row) bool { return r.Status == judge.Fail },
		func(r Row) bool { return r.Status == judge.Note },
	} {
		if i := slices.IndexFunc(rows, isLead); i >= 0 {
			return rows[i].Check
		}
	}
	return nil
}
