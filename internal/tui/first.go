package tui

import (
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// firstChoice returns the entry on which home opens: what matters now, so that one key plays it.
// A game from an earlier day never does, unless a streak hangs on it.
func firstChoice(f Figures, now time.Time) choice {
	bridge, run := f.Stats.Habit, f.Stats.Memory.Habit
	left, hasLeftOne := f.toGoOnWith()
	wasLeftToday := hasLeftOne && game.DayOf(left.Played.In(now.Location())) == game.DayOf(now)
	needsToday := func(h stats.Habit) bool { return h.DailyStreak > 0 && !h.HasFinishedToday() }
	switch {
	case bridge.Stake.Days > 0:
		return chooseYesterdays
	case run.Stake.Days > 0:
		return chooseYesterdaysRun
	case wasLeftToday:
		return chooseResume
	case needsToday(run) && !needsToday(bridge):
		return chooseDailyRun
	case !bridge.HasFinishedToday():
		return chooseDaily
	default:
		return chooseNew
	}
}

// toGoOnWith returns the latest unfinished game, but for a daily that a streak hangs on, which has an entry of its own.
func (f Figures) toGoOnWith() (Unfinished, bool) {
	for _, left := range f.Unfinished {
		isAtStake := func(s stats.Stake) bool { return s.Days > 0 && s.Started.Equal(left.Started) }
		if !isAtStake(f.Stats.Stake) && !isAtStake(f.Stats.Memory.Stake) {
			return left, true
		}
	}
	return Unfinished{}, false
}
