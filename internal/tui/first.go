package tui

import (
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// firstChoice returns the entry on which home opens: what matters now, so that one key plays it.
// A streak comes first. A game from an earlier day never does, unless a streak hangs on it.
func firstChoice(f Figures, now time.Time) choice {
	bridge, run, today := f.Stats.Habit, f.Stats.Memory.Habit, game.DayOf(now)
	wasLeftToday := len(f.Unfinished) > 0 && game.DayOf(f.Unfinished[0].Played.In(now.Location())) == today
	needsToday := func(h stats.Habit) bool { return h.DailyStreak > 0 && !h.HasFinishedToday() }
	switch {
	case bridge.Stake.Days > 0:
		return chooseYesterdays
	case run.Stake.Days > 0:
		return chooseYesterdaysRun
	case needsToday(bridge):
		return chooseDaily
	case needsToday(run):
		return chooseDailyRun
	case wasLeftToday:
		return f.entryOf(f.Unfinished[0], today)
	case !bridge.HasFinishedToday():
		return chooseDaily
	default:
		return chooseNew
	}
}

// entryOf returns the one entry that goes on with an unfinished game.
func (f Figures) entryOf(left stats.Play, today game.Day) choice {
	origin := left.Game.Origin()
	habit, todays, yesterdays := f.Stats.Habit, chooseDaily, chooseYesterdays
	if origin.Kind == game.Memory {
		habit, todays, yesterdays = f.Stats.Memory.Habit, chooseDailyRun, chooseYesterdaysRun
	}
	switch {
	case habit.Stake.Days > 0 && habit.Stake.Started.Equal(left.Started):
		return yesterdays
	case origin.Day == today && !habit.HasFinishedToday():
		return todays
	default:
		return chooseResume
	}
}

// gameAt returns the unfinished game that an entry goes on with, if there is one. Of several, that
// is the one that the entry has shown before, or else the latest.
func (h *home) gameAt(c choice) (found stats.Play) {
	if f := h.model.figures.latest; f != nil {
		for _, left := range f.Unfinished {
			isBetter := found.Game == nil || left.Started.Equal(h.offered)
			if isBetter && f.entryOf(left, h.model.today) == c {
				found = left
			}
		}
	}
	return found
}

// suggest chooses what the player has most likely come for. Until the figures come, it guesses today's daily.
// From then on the cursor moves only to stay with its game, which midnight may give another entry.
func (h *home) suggest() {
	m, f := h.model, h.model.figures.latest
	switch {
	case h.isSettled:
	case m.options.Rules != game.DefaultRules(): // The command line has asked for a new bridge's rules.
		h.chosen = chooseNew
	case f == nil:
		h.chosen = chooseDaily
	default:
		h.chosen = firstChoice(*f, m.options.Now())
	}
	if f == nil {
		return
	}
	for _, left := range f.Unfinished {
		if left.Started.Equal(h.followed) {
			h.chosen = f.entryOf(left, m.today)
			if h.chosen == chooseResume {
				h.offered = h.followed
			}
		}
	}
	h.settle(h.chosen)
}

// settle puts the cursor on an entry, and has it follow the game that is there.
func (h *home) settle(c choice) {
	h.chosen, h.isSettled, h.followed = c, true, h.gameAt(c).Started
	if c == chooseResume {
		h.offered = h.followed
	}
}
