package cli

import (
	"encoding/json"

	"bridgegame/internal/record"
	"bridgegame/internal/stats"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// stats prints the statistics.
func (a *app) stats() error {
	if a.sys.folder() == record.NoFolder {
		return failure(a.text.Records.NoFolder)
	}
	terminal.QuitQuietly()
	a.warnOfZone()
	total, _, warnings := a.figures()
	a.tell(warnings...)
	switch {
	case a.flags.JSON:
		return json.NewEncoder(a.out).Encode(total)
	case a.flags.Describe:
		a.print(a.text.StatsSentences(total)...)
	default:
		a.print(a.text.StatsPage(total, text.Lines, text.UsualWidth)...)
	}
	return nil
}

// figures adds up every saved game, and warns of what it had to skip.
func (a *app) figures() (_ stats.Stats, unfinished record.Shelf, warnings []string) {
	ledger, skipped := stats.NewLedger(), &problems{say: &a.text.Records}
	unfinished = a.sys.folder().Each(func(e record.Entry) { ledger.Add(e.Game, e.Started, e.Played) }, skipped.add)
	total := ledger.Total(a.today())
	total.Damaged, total.Newer = skipped.damaged, skipped.newer
	return total, unfinished, skipped.warnings()
}
