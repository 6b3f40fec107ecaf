package record

import (
	"cmp"
	"time"
)

// Saver saves one game at a time, after each of its actions. It is the one
// place where saving hooks in: a front end only plays the game.
//
// A save that fails never stops a game. Err and Unsaved tell of it.
type Saver struct {
	now     func() time.Time
	slot    *Slot
	err     error
	unsaved error
}

// NewSaver returns a saver with no game yet, which takes the time from now.
func NewSaver(now func() time.Time) *Saver { return &Saver{now: now} }

// Keep saves the slot's game from now on, and lets go of the game before.
func (s *Saver) Keep(slot *Slot) {
	s.Close()
	s.slot = slot
	slot.Game().Watch(func() { s.err = slot.Save(s.now()) })
}

// Close lets another process take the game.
func (s *Saver) Close() {
	s.unsaved = s.Unsaved()
	if s.slot != nil {
		s.slot.Close()
	}
}

// Err returns why the latest save failed, or nil if it did not.
func (s *Saver) Err() error { return s.err }

// Unsaved returns why this game, or any before it, is not on record as it
// stands. A later game that is saved does not make up for an earlier one.
func (s *Saver) Unsaved() error { return cmp.Or(s.unsaved, s.err) }

// Resumable reports whether the latest game is unfinished, and saved as it stands.
func (s *Saver) Resumable() bool { return s.slot != nil && s.slot.resumable }
