package record

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

// ErrNothingToResume reports that no unfinished game is saved.
var ErrNothingToResume = errors.New("there is no unfinished game")

// Shelf is the games that are not in the history, as one reading found them.
type Shelf struct {
	folder Folder
	report func(Problem)
	games  []copies
	stale  []stale
	// historySize is that from before the reading.
	historySize int64
}

// stale is a finished game whose own files a kill or a sync tool has left behind.
type stale struct {
	final  Entry
	copies copies
}

// Latest takes the most recently played of the wanted games that no other process is playing.
// A time after now is from a clock that has since been set back, so it is not
// recent. It fails as Take does.
func (s Shelf) Latest(now time.Time, wanted func(Entry) bool) (*Slot, error) {
	for _, old := range s.stale {
		if slot := s.folder.slot(old.copies[0]); slot.claim() == nil {
			old.copies.removeWithin(old.final)
			slot.Close()
		}
	}
	s.sort(now)
	return s.Take(wanted)
}

func (s Shelf) sort(now time.Time) {
	future := func(c copies) int { return max(c[0].entry.Played.Compare(now), 0) }
	slices.SortStableFunc(s.games, func(a, b copies) int {
		return cmp.Or(cmp.Compare(future(a), future(b)), b[0].entry.Played.Compare(a[0].entry.Played))
	})
}

// Peek returns the unfinished games that no other process is playing, in the order in which
// Latest would take them, and whether there is one that another is playing. It changes nothing on disk.
func (s Shelf) Peek(now time.Time) (free []Entry, isOneInUse bool) {
	s.sort(now)
	for _, c := range s.games {
		e := c[0].entry
		path := s.folder.lockOf(e.id)
		if e.Game.Over() || checkPath(path, regular) != nil {
			continue
		}
		lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
		isFree, err := lock.TryRLock()
		if release(lock); isFree || err != nil { // With no lock file, nobody is playing it.
			free = append(free, e)
		} else {
			isOneInUse = true
		}
	}
	return free, isOneInUse
}

// Take takes a wanted game that no other process is playing. It fails with
// ErrNothingToResume, or with ErrInUse if other processes have all that there are.
func (s Shelf) Take(wanted func(Entry) bool) (*Slot, error) {
	whyNone := ErrNothingToResume
	for _, c := range s.games {
		if !wanted(c[0].entry) {
			continue
		}
		slot := s.folder.slot(c[0])
		switch err := slot.claim(); {
		case errors.Is(err, ErrInUse):
			whyNone = err
		case errors.Is(err, ErrNotAFile):
			reportFile(s.report, slot.lock.Path(), err)
		case err != nil:
			return nil, err
		case s.reopen(slot, c[1:]):
			return slot, nil
		}
		slot.Close()
	}
	return nil, whyNone
}

// reopen reads a claimed game again, since another process may have played it
// before the claim, and reports whether it can go on. If it turns out to be
// finished, reopen completes its move to the history.
func (s Shelf) reopen(slot *Slot, others copies) bool {
	e, err := slot.path.read()
	if err != nil {
		reportFile(s.report, slot.path.file(), err)
		return false
	}
	if s.hasFinishedSince(e.id) { // The process that finished it could not delete its file.
		return false
	}
	others.removeWithin(e)
	slot.entry, slot.resumable = e, !e.Game.Over()
	if e.Game.Over() {
		_ = slot.Save(e.Played) // If this fails, the game stays where it is.
	}
	return slot.resumable
}

// hasFinishedSince reports whether a game has come into the history since the shelf was read.
func (s Shelf) hasFinishedSince(game id) (isThere bool) {
	if s.folder.historySize() == s.historySize {
		return false
	}
	_ = s.folder.eachHistoryLine(func(_ int, line []byte) { // The reading has reported what is wrong with it.
		if idIn(line) == game {
			_, err := decodeFinished(line)
			isThere = isThere || err == nil
		}
	})
	return isThere
}
