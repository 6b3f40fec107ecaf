package report

import (
	"slices"

	"bridgegame/internal/check/diagnosis"
)

// remedies says what to do about each place at which the layout differs. They are mostly one slip
// made several times, and a learner should not need a run for each.
func (r Report) remedies(row diagnosis.Row) (lines []string) {
	var told []string
	isNew := func(what string) bool {
		told = append(told, what)
		return what != "" && slices.Index(told, what) == len(told)-1
	}
	for _, f := range row.Faults {
		if isNew(f.Remedy) {
			lines = append(lines, wrap(f.Remedy, inShort(f.Where))...)
		}
		if isNew(string(f.Cause.Identity)) {
			lines = append(lines, r.whereAndWhy(f)...)
		}
	}
	return lines
}
