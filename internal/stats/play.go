package stats

import (
	"time"

	"bridgegame/internal/game"
)

// Play is a game or a run, with when it was played.
type Play struct {
	Game    game.Playable
	Started time.Time
	onTime  bool // for a daily
}

// playOf takes the times of the first and the last action.
func playOf(g game.Playable, started, played time.Time) Play {
	origin := g.Origin()
	return Play{g, started, origin.Source == game.Daily && isOnTime(origin.Day, started, played)}
}

// isUnseen is the one rule for which plays count towards bests and luck: those on
// a bridge that the player cannot have known.
func isUnseen(source game.Source, isReplay bool) bool {
	return source == game.Random || source == game.Daily && !isReplay
}

// Round is a game or a run as it is handed to a front end.
type Round struct {
	Game     game.Playable
	Resumed  bool
	Standing Standing
	// Started returns the time of the first action. It is nil if the game is not saved.
	Started func() time.Time
	// Outlook is for when the game is over. It is nil if the standing is Ordinary.
	Outlook func() Outlook
	// First is the finished first play, of which this one is a replay.
	First *Round
}

// Unseen reports whether the result may be a best, and whether its luck means anything.
func (r Round) Unseen() bool { return isUnseen(r.Game.Origin().Source, r.Standing == Replay) }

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
