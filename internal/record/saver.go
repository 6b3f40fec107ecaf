package record

import (
	"cmp"
	"slices"
	"time"
)

// Saver saves one game at a time, after each of its actions. It is the one
// place where saving hooks in: a front end only plays the game.
//
// A save that fails never stops a game. Err and Unsaved tell of it.
type Saver struct {
	now      func() time.Time
	slot     *Slot
	isClosed bool // Another process may have taken the slot's game since.
	err      error
	unsaved  error
	// finished are the games whose last save failed. No action is left to try it again.
	finished []*Slot
}

// NewSaver returns a saver with no game yet, which takes the time from now.
func NewSaver(now func() time.Time) *Saver { return &Saver{now: now} }

// Keep saves the slot's game from now on, and lets go of the game before.
func (s *Saver) Keep(slot *Slot) {
	s.Close()
	s.slot, s.isClosed = slot, false
	slot.Game().Watch(func() { s.err = slot.Save(s.now()) })
}

// Close lets another process take the game. What could not be saved is tried again
// first, since a full disk may have room by now.
func (s *Saver) Close() {
	if s.slot != nil && s.slot.err != nil && !s.isClosed {
		s.err = s.slot.Save(s.slot.entry.Played)
		if s.slot.Game().Over() {
			s.finished = append(s.finished, s.slot)
		} else {
			s.unsaved = cmp.Or(s.unsaved, s.err)
		}
	}
	s.finished = slices.DeleteFunc(s.finished, func(slot *Slot) bool {
		defer slot.Close()
		return slot.err == nil || slot.Save(slot.entry.Played) == nil
	})
	if s.slot != nil {
		s.slot.Close()
		s.isClosed = true
	}
}

// Err returns why the latest save failed, or nil if it did not.
func (s *Saver) Err() error { return s.err }

// Unsaved returns why this game, or any before it, is not on record as it
// stands. A later game that is saved does not make up for an earlier one.
func (s *Saver) Unsaved() error {
	unsaved := s.unsaved
	for _, slot := range append(slices.Clip(s.finished), s.slot) {
		if slot != nil {
			unsaved = cmp.Or(unsaved, slot.err)
		}
	}
	return unsaved
}

// Resumable reports whether the latest game is unfinished, and saved as it stands.
func (s *Saver) Resumable() bool { return s.slot != nil && s.slot.resumable }
