package report

import (
	"strings"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

const labelWidth, idWidth = 10, 14

// row gives one check or rule a line.
func (r Report) row(row diagnosis.Row) string {
	about := row.Topic.Name
	if row.Status == judge.Skipped {
		about = r.whySkipped(row)
	}
	return r.rowOf(row.Status, string(row.ID), about)
}

func (r Report) rowOf(status judge.Status, id, about string) string {
	return text.Pad(r.label(status), labelWidth) + text.Pad(id+" ", idWidth) + about
}

// sharedRows puts the results that passed on one row, and those that one fault blocked on another.
func (r Report) sharedRows(results []diagnosis.Row) (lines []string) {
	lines = r.sharedRow(judge.Pass, ids(with(judge.Pass, results)))
	skipped := with(judge.Skipped, results)
	for _, row := range skipped {
		alike := pick.All(skipped, func(other diagnosis.Row) bool { return other.Blocker == row.Blocker })
		if alike[0].Check == row.Check {
			lines = append(lines, r.sharedRow(judge.Skipped, ids(alike)+":", r.whySkipped(row))...)
		}
	}
	return lines
}

func (r Report) sharedRow(status judge.Status, phrases ...string) []string {
	if phrases[0] == "" {
		return nil
	}
	return text.Labelled(r.label(status), labelWidth, text.Flow(phrases, " ", width-labelWidth))
}

func ids(results []diagnosis.Row) string {
	return strings.Join(pick.Each(results, func(row diagnosis.Row) string { return string(row.ID) }), ", ")
}

func (r Report) label(s judge.Status) string {
	say := &r.Say.Report
	words := map[judge.Status]string{
		judge.Pass: say.Pass, judge.Fail: say.Fail, judge.Skipped: say.Skipped, judge.Note: say.Note,
	}
	return "[" + words[s] + "]"
}

func (r Report) whySkipped(row diagnosis.Row) string {
	if row.Blocker == nil {
		return r.Say.Report.NeverMet.With(r.Games)
	}
	return r.Say.Report.Blocked.With(string(row.Blocker.ID))
}
