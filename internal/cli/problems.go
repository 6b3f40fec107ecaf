package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"bridgegame/internal/record"
	"bridgegame/internal/text"
)

// maxWarnings is how many skipped records are named. The rest are counted.
const maxWarnings = 20

// problems collects the records that a reading skipped.
type problems struct {
	say            *text.Records
	named          []string
	damaged, newer int
}

// add names a record as an editor would find it.
func (ps *problems) add(p record.Problem) {
	why, count := ps.say.Damaged, &ps.damaged
	switch {
	case errors.Is(p.Err, record.ErrNewer):
		why, count = ps.say.Newer, &ps.newer
	case errors.Is(p.Err, record.ErrBreaksRules):
		why = ps.say.BreaksRules
	case !errors.Is(p.Err, record.ErrDamaged):
		why = ps.say.Unreadable.With(inWords(p.Err, ps.say))
	}
	*count++
	if len(ps.named) < maxWarnings {
		ps.named = append(ps.named, fmt.Sprintf("%s%s:%d: %s", text.WarningPrefix, p.Path, p.Line, why))
	}
}

func (ps *problems) warnings() []string {
	if more := ps.damaged + ps.newer - len(ps.named); more > 0 {
		return append(ps.named, text.WarningPrefix+ps.say.MoreSkipped.With(more))
	}
	return ps.named
}

// inWords puts an error that is ours, and not the system's, in the player's language.
func inWords(err error, say *text.Records) error {
	switch file, _ := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, record.ErrNoFolder):
		return errors.New(say.NoFolder)
	case errors.Is(err, record.ErrLocked):
		return errors.New(say.Locked)
	case errors.Is(err, record.ErrNotAFile):
		return errors.New(file.Path + ": " + say.NotAFile)
	default:
		return err
	}
}
