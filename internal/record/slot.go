package record

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"bridgegame/internal/game"
)

// ErrInUse reports that another process is playing a game.
var ErrInUse = errors.New("the game is being played by another process")

// Slot is where one game is saved. From its first Save until Close, no other
// process can take that game.
type Slot struct {
	entry     Entry
	stem      stem
	folder    Folder
	lock      *flock.Flock
	resumable bool // the game is unfinished, and saved as it now stands
}

// NewSlot returns a slot for a new game. It does not touch the disk.
func (f Folder) NewSlot(g *game.Game) *Slot {
	// The id is not drawn as the bridge is: two games on one bridge must differ.
	name := fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
	return f.slot(loose{Entry{id: id(name), Game: g}, stem(filepath.Join(f.unfinished(), name))})
}

func (f Folder) slot(l loose) *Slot {
	return &Slot{entry: l.entry, stem: l.stem, folder: f, lock: flock.New(l.stem.lock(), flock.SetPermissions(fileMode))}
}

// Game returns the game that the slot saves.
func (s *Slot) Game() *game.Game { return s.entry.Game }

// Save stores the whole game, so one that succeeds makes up for all that failed.
// A kill at any moment leaves either this state or the one before.
func (s *Slot) Save(now time.Time) error {
	if s.entry.Started.IsZero() {
		s.entry.Started = now
	}
	s.entry.Played, s.resumable = now, false
	if s.folder == NoFolder {
		return ErrNoFolder
	}
	line, err := s.entry.encode()
	if err != nil {
		return err
	}
	if s.entry.Game.Over() {
		return s.finish(line)
	}
	err = s.write(line)
	s.resumable = err == nil
	return err
}

// finish moves the game to the history. For a moment it is in both places, and
// a kill may leave it so; readers go by its id.
func (s *Slot) finish(line []byte) error {
	if err := s.folder.addToHistory(line); err != nil {
		_ = s.write(line) // In its own file it still counts, and is still final.
		return err
	}
	s.remove()
	return nil
}

// write replaces the game's own file in one step.
func (s *Slot) write(line []byte) error {
	if err := os.MkdirAll(s.folder.unfinished(), folderMode); err != nil {
		return err
	}
	if err := s.claim(); err != nil {
		return err
	}
	draft, err := os.OpenFile(s.stem.draft(), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	if err := cmp.Or(writeAndSync(draft, line), draft.Close()); err != nil {
		_ = os.Remove(s.stem.draft())
		return err
	}
	return os.Rename(s.stem.draft(), s.stem.file())
}

// claim takes the game's lock, unless the slot has it already.
func (s *Slot) claim() error {
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return ErrInUse
	}
	return err
}

// remove deletes the files of a game that is in the history. One that stays
// behind is harmless, and Resume tries again.
func (s *Slot) remove() {
	_ = os.Remove(s.stem.draft())
	_ = os.Remove(s.stem.file())
	s.Close()
}

// Close lets another process take the game.
//
// The lock file lives as long as the game's file. Were it deleted sooner, one
// process could lock the old file while another locked a new one.
func (s *Slot) Close() {
	if !s.lock.Locked() {
		return
	}
	release(s.lock)
	if _, err := os.Stat(s.stem.file()); errors.Is(err, os.ErrNotExist) {
		_ = os.Remove(s.stem.lock())
	}
}
