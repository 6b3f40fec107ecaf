package stats

import (
	"time"

	"bridgegame/internal/game"
)

// Play is a game or a run, with the times of its first and its last action.
type Play struct {
	Game            game.Playable
	Started, Played time.Time
}

// isOnTime reports whether there is such a play of a daily, and it can count for its day.
func (p Play) isOnTime() bool {
	return p.Game != nil && isOnTime(p.Game.Origin().Day, p.Started, p.Played)
}

// IsOver reports whether there is such a play, and it is finished.
func (p Play) IsOver() bool { return p.Game != nil && p.Game.Over() }

// IsUnderWay reports whether there is such a play, and it is not finished.
func (p Play) IsUnderWay() bool { return p.Game != nil && !p.Game.Over() }

// IsOtherThan reports whether there is such a play, and it is not the one that began at some time.
func (p Play) IsOtherThan(started time.Time) bool { return p.Game != nil && !p.Started.Equal(started) }

// replaces reports whether a play began before the one that is kept, or is a later state of it.
func (p Play) replaces(kept Play) bool {
	isLaterState := p.Started.Equal(kept.Started) && !kept.IsOver()
	return kept.Game == nil || p.Started.Before(kept.Started) || isLaterState
}

// isUnseen is the one rule for which plays count towards bests and luck: those on
// a bridge that the player cannot have known.
func isUnseen(source game.Source, isReplay bool) bool {
	return source == game.Random || source == game.Daily && !isReplay
}

// Round is a game or a run as it is handed to a front end.
type Round struct {
	Game    game.Playable
	Resumed bool
	// Started returns the time of the first action. It is nil if the game is not saved.
	Started func() time.Time
	// Look returns how a saved daily stands by the records, which another window may
	// have changed since it was last asked. It is nil for any other game.
	Look func() Outlook
	// First is the finished play that decided the day, of which this one is a replay.
	First *Round
}

// Outlook returns how the round stands now.
func (r Round) Outlook() Outlook {
	if r.Look == nil {
		return Outlook{}
	}
	return r.Look()
}

// Standing returns what the round means for the streak now.
func (r Round) Standing() Standing { return r.Outlook().Standing }

// Unseen reports whether the result may be a best, and whether its luck means anything.
func (r Round) Unseen() bool {
	o := r.Outlook()
	return isUnseen(r.Game.Origin().Source, o.Known || o.Standing == Replay)
}

// StreakToShare returns the streak, if this finished round has added to it, and otherwise 0.
// A streak that is at stake has no length yet.
func (r Round) StreakToShare() int {
	if o := r.Outlook(); o.InStreak && o.Stake.Days == 0 {
		return o.Streak
	}
	return 0
}

// BestRun is the best score of the runs before the one that is being played.
type BestRun struct {
	saved   Memory
	earlier int // of this program's own runs, which may not have been saved
}

// Read takes in the saved runs.
func (b *BestRun) Read(saved Memory) { b.saved = saved }

// Note takes in a round that is done with.
func (b *BestRun) Note(r Round) {
	if r.Game != nil && r.Game.Over() && r.Unseen() {
		b.earlier = max(b.earlier, r.Game.Status().Score)
	}
}

// With returns the best score with a round's, and whether that round has set it.
// The round may be among the saved runs already.
func (b *BestRun) With(r Round) (best int, isNew bool) {
	if best = b.saved.Best; r.Started != nil && best > 0 && r.Started().Equal(b.saved.bestStarted) {
		best = b.saved.secondBest
	}
	if best = max(best, b.earlier); r.Unseen() && r.Game.Status().Score > best {
		return r.Game.Status().Score, true
	}
	return best, false
}
