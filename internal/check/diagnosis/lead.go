package diagnosis

import (
	"cmp"
	"slices"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/pick"
)

// urgency says how soon a fault is to be mended. The least comes first.
type urgency int

const (
	hidesAllElse urgency = iota
	isTheTestsOwn
	failsTheTest
	scoresZero
	mayScoreZero
	isAFault
	isANote
)

// lead returns the one to mend first. Of those that are as urgent as each other, that is the one
// at which unfinished work stops, or else the first.
func (d Diagnosis) lead(test templatetest.Result) *judge.Check {
	faulty := pick.All(d.Rows(), func(r Row) bool { return len(r.Faults) > 0 })
	if len(faulty) == 0 {
		return nil
	}
	least := slices.MinFunc(faulty, func(a, b Row) int { return cmp.Compare(d.urgencyOf(a, test), d.urgencyOf(b, test)) })
	if d.Unfinished != nil && d.urgencyOf(d.Row(d.Unfinished), test) == d.urgencyOf(least, test) {
		return d.Unfinished
	}
	return least.Check
}

func (d Diagnosis) urgencyOf(r Row, test templatetest.Result) urgency {
	// In unfinished work, a makeBridge that is still to be written waits for the faults that are in its way.
	isOwnFinding := func(f templatetest.Failure) bool {
		isStillToCome := f.IsUnwritten() && d.Unfinished != nil
		return f.ShownBy == nil && !isStillToCome
	}
	switch {
	case r.Check == judge.Start:
		return hidesAllElse
	case r.Check == templatetest.Rule && slices.ContainsFunc(test.Failures, isOwnFinding):
		return isTheTestsOwn
	case slices.ContainsFunc(test.Failures, func(f templatetest.Failure) bool { return f.ShownBy == r.Check }):
		return failsTheTest
	case d.isFolder && r.Ground == judge.WrongForm: // Only a folder is known to be the assignment's.
		return mayScoreZero
	case d.isFolder && r.Ground != judge.NoZero:
		return scoresZero
	case r.Status == judge.Fail:
		return isAFault
	default:
		return isANote
	}
}
