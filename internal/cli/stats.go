package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"bridgegame/internal/record"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// stats prints the statistics.
func (a *app) stats() error {
	folder := a.sys.folder()
	if folder == record.NoFolder {
		return failure(a.text.Records.NoFolder)
	}
	ledger, damaged, newer := stats.NewLedger(), 0, 0
	folder.Each(func(e record.Entry) { ledger.Add(e.Game, e.Started, e.Played) }, func(p record.Problem) {
		if errors.Is(p.Err, record.ErrNewer) {
			newer++
		} else {
			damaged++
		}
		a.reportProblem(p)
	})
	total := ledger.Total(a.today())
	total.Damaged, total.Newer = damaged, newer
	if a.flags.json {
		return json.NewEncoder(a.out).Encode(total)
	}
	a.print(a.text.StatsPage(total)...)
	return nil
}

// reportProblem names a record that was skipped, as an editor would find it.
func (a *app) reportProblem(p record.Problem) {
	var why string
	switch say := &a.text.Records; {
	case errors.Is(p.Err, record.ErrDamaged):
		why = say.Damaged
	case errors.Is(p.Err, record.ErrBreaksRules):
		why = say.BreaksRules
	case errors.Is(p.Err, record.ErrNewer):
		why = say.Newer
	default:
		why = say.Unreadable.With(p.Err)
	}
	a.tell(fmt.Sprintf("%s%s:%d: %s", text.WarningPrefix, p.Path, p.Line, why))
}
