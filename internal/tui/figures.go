package tui

import (
	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/stats"
)

// figures is the statistics. They are read beside the screen, so that a long
// history delays no frame and no key.
type figures struct {
	latest  *Figures // nil from when they are known to be stale until they are read
	wanted  bool
	loading bool

	best      stats.BestRun
	knowsBest bool
}

// want drops the figures, and has them read again.
func (f *figures) want() { f.latest, f.wanted = nil, true }

// isFresh reports whether no reading is wanted or under way.
func (f *figures) isFresh() bool { return !f.wanted && !f.loading }

// restart wants again a reading whose program ended before it came.
func (f *figures) restart() { f.wanted, f.loading = f.wanted || f.loading, false }

// load starts a reading if one is wanted. There is one at a time, to bound memory.
func (f *figures) load(records *Records) tea.Cmd {
	if records == nil {
		f.knowsBest, f.wanted = true, false
	}
	if !f.wanted || f.loading {
		return nil
	}
	f.wanted, f.loading = false, true
	return func() tea.Msg { return records.Figures() }
}

func (f *figures) take(read Figures) {
	f.loading, f.knowsBest = false, true
	if f.best.Read(read.Stats.Memory); !f.wanted { // Otherwise a game has been played since it began.
		f.latest = &read
	}
}
