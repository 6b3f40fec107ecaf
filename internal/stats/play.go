package stats

import (
	"time"

	"bridgegame/internal/game"
)

// Play is the little that the statistics need of a game or a run.
type Play struct {
	Started  time.Time
	Over     bool
	Won      bool // a run: finished with a score above 0
	Attempts int  // of a game
	Score    int  // of a run

	class  class
	tally  game.Tally
	onTime bool // for a daily
}

// class is what must be equal for two games' attempts to compare.
type class struct {
	length int
	retry  game.RetryRule
}

// playOf takes the times of the first and the last action.
func playOf(g game.Playable, started, played time.Time) Play {
	p := Play{Started: started, Over: g.Over()}
	switch g := g.(type) {
	case *game.Game:
		p.Won, p.Attempts = g.State() == game.Won, g.Attempts()
		p.class, p.tally = class{g.Len(), g.Setup().Rules.Retry}, g.Tally()
	case *game.Run:
		p.Won, p.Score = g.Over() && g.Score() > 0, g.Score()
	}
	if origin := g.Origin(); origin.Source == game.Daily {
		p.onTime = isOnTime(origin.Day, started, played)
	}
	return p
}
