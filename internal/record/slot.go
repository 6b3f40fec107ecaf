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
	"github.com/rogpeppe/go-internal/robustio"

	"bridgegame/internal/game"
)

// ErrInUse reports that another process is playing a game.
var ErrInUse = errors.New("the game is being played by another process")

// Slot is where one game is saved. From its first Save until Close, no other
// process can take that game.
type Slot struct {
	entry     Entry
	path      gamePath
	folder    Folder
	lock      *flock.Flock
	follows   time.Time
	err       error // of the latest save
	resumable bool  // the game is unfinished, and saved as it now stands
}

// NewSlot returns a slot for a new game. It does not touch the disk.
func (f Folder) NewSlot(g game.Playable) *Slot {
	// The id is not drawn as the bridge is: two games on one bridge must differ.
	name := fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
	return f.slot(gameFile{Entry{id: id(name), Game: g}, gamePath(filepath.Join(f.unfinished(), name))})
}

func (f Folder) slot(l gameFile) *Slot {
	return &Slot{entry: l.entry, path: l.path, folder: f, lock: flock.New(f.lockOf(l.entry.id), flock.SetPermissions(fileMode))}
}

// Game returns the game that the slot saves.
func (s *Slot) Game() game.Playable { return s.entry.Game }

// Started returns when the game's first action was, or the zero time before it.
func (s *Slot) Started() time.Time { return s.entry.Started }

// Follow makes the game start after another did, even if the clock has been set
// back. A replay must not pass for the first play.
func (s *Slot) Follow(started time.Time) { s.follows = started }

// Save stores the whole game, so one that succeeds makes up for all that failed.
// A kill at any moment leaves either this state or the one before.
func (s *Slot) Save(now time.Time) (err error) {
	defer func() { s.err = err }()
	if s.entry.Started.IsZero() {
		s.entry.Started = now
		if !now.After(s.follows) {
			s.entry.Started = s.follows.Add(time.Nanosecond)
		}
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
	s.path.remove()
	s.Close()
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
	_ = os.Remove(s.path.draft()) // Whatever is in its place.
	draft, err := os.OpenFile(s.path.draft(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	if err := cmp.Or(writeAndSync(draft, line), draft.Close()); err != nil {
		_ = os.Remove(s.path.draft())
		return err
	}
	// On Windows this retries briefly, while a scanner or a reader has the file open.
	return robustio.Rename(s.path.draft(), s.path.file())
}

// claim takes the game's lock, unless the slot has it already.
func (s *Slot) claim() error {
	if err := checkPath(s.lock.Path(), regular); err != nil {
		return err
	}
	locked, err := s.lock.TryLock()
	if err == nil && !locked {
		return ErrInUse
	}
	return err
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
	if _, err := os.Stat(s.path.file()); errors.Is(err, os.ErrNotExist) {
		_ = os.Remove(s.lock.Path())
	}
}
