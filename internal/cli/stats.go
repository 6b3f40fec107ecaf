package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/text"
)

// stats prints the statistics. Run reports a write that fails.
func (a *app) stats(cmd *cobra.Command) error {
	folder, ok := a.folder()
	if !ok {
		return failure(a.text.Records.NoFolder)
	}
	stats := folder.Stats(game.DayOf(a.Now()), a.reportProblem)
	if flagJSON.isOn(cmd) {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(stats)
	}
	_, err := fmt.Fprintln(cmd.OutOrStdout(), strings.Join(statsPage(stats, &a.text.Stats), "\n"))
	return err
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
