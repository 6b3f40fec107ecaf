package tui

import (
	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/stats"
)

// figures is the statistics. They are read beside the screen, so that a long
// history delays no frame and no key.
type figures struct {
	latest  *reading // nil while one is wanted or under way
	wanted  bool
	loading bool

	best      int // the best run before this one
	knowsBest bool
}

// reading is the message that brings them.
type reading struct {
	stats    stats.Stats
	warnings []string
}

func (f *figures) want() { f.latest, f.wanted = nil, true }

// restart wants again a reading whose program ended before it came.
func (f *figures) restart() { f.wanted, f.loading = f.wanted || f.loading, false }

// load starts a reading if one is wanted. There is one at a time, to bound memory.
func (f *figures) load(records *Records) tea.Cmd {
	if records == nil {
		f.knowsBest = true
	}
	if records == nil || !f.wanted || f.loading {
		return nil
	}
	f.wanted, f.loading = false, true
	return func() tea.Msg {
		total, warnings := records.Figures()
		return reading{total, warnings}
	}
}

func (f *figures) take(r reading) {
	f.loading, f.knowsBest, f.best = false, true, max(f.best, r.stats.Memory.Best)
	if !f.wanted { // Otherwise a game has been played since it began.
		f.latest = &r
	}
}
