package record

import (
	"bytes"
	"errors"
	"slices"
)

// ErrNothingToResume reports that no unfinished game is saved.
var ErrNothingToResume = errors.New("there is no unfinished game")

// Resume takes the most recently played unfinished game that no other process
// is playing. It fails with ErrNothingToResume, or with ErrInUse if other
// processes have all that there are.
func (f Folder) Resume(report func(Problem)) (*Slot, error) {
	games := f.looseGames(report)
	slices.SortFunc(games, func(a, b loose) int { return b.entry.Played.Compare(a.entry.Played) })
	whyNone := ErrNothingToResume
	for _, l := range games {
		s := f.slot(l)
		switch err := s.claim(); {
		case errors.Is(err, ErrInUse):
			whyNone = err
			continue
		case err != nil:
			return nil, err
		}
		s.reopen(report)
		if s.resumable {
			return s, nil
		}
		s.Close()
	}
	return nil, whyNone
}

// reopen reads a claimed game again, since another process may have played it
// before the claim. If it turns out to be finished, reopen completes its move
// to the history.
func (s *Slot) reopen(report func(Problem)) {
	var err error
	if s.entry, err = s.stem.read(); err != nil {
		reportFile(report, s.stem.file(), err)
		return
	}
	switch {
	case s.folder.inHistory(s.entry.id, report):
		s.remove()
	case s.entry.Game.Over():
		_ = s.Save(s.entry.Played) // If this fails, the game stays where it is.
	default:
		s.resumable = true
	}
}

func (f Folder) inHistory(wanted id, report func(Problem)) (found bool) {
	needle := []byte(wanted)
	err := f.eachLine(func(_ int, line []byte) {
		if bytes.Contains(line, needle) { // Far quicker than decoding each line.
			e, err := decodeFinished(line)
			found = found || err == nil && e.id == wanted
		}
	})
	reportFile(report, f.history(), err)
	return found
}
