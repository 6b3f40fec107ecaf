package stats

import (
	"cmp"
	"time"

	"bridgegame/internal/game"
)

// Dailies holds the first play of each daily. Only that one counts, since the
// player knows the bridge afterwards.
type Dailies map[game.Origin]Play

// Note takes in a play of a daily, given the times of its first and last action.
// Plays may come in any order, and one may come again once it is over.
func (d Dailies) Note(g game.Playable, started, played time.Time) {
	first, ok := d[g.Origin()]
	if !ok || started.Before(first.Started) || started.Equal(first.Started) && !first.Over {
		d[g.Origin()] = playOf(g, started, played)
	}
}

// isOnTime reports whether a play can count for its day. A friend who is a time
// zone ahead sends it a day early, and a play may go on past midnight.
func isOnTime(day game.Day, started, played time.Time) bool {
	began := game.DayOf(started)
	return began == day || began == day.Previous() || game.DayOf(played) == day
}

func daily(kind game.Kind, day game.Day) game.Origin {
	return game.Origin{Kind: kind, Source: game.Daily, Day: day}
}

// Streak returns the days in a row, up to today or yesterday, whose first play
// was won on time.
func (d Dailies) Streak(kind game.Kind, today game.Day) (days int) {
	counts := func(day game.Day) bool {
		p := d[daily(kind, day)]
		return p.Won && p.onTime
	}
	day := today
	if !counts(day) {
		day = day.Previous()
	}
	for ; counts(day); day = day.Previous() {
		days++
	}
	return days
}

func (d Dailies) first(kind game.Kind, day game.Day) *Play {
	if p, ok := d[daily(kind, day)]; ok {
		return &p
	}
	return nil
}

// Standing says what a game that is being played means for the streak.
type Standing int

// Every standing but Ordinary is of a daily that is saved.
const (
	Ordinary Standing = iota
	Counting          // a first play, and a win adds to the streak
	OffDay            // a first play, too late or too early to add to it
	Replay
)

// Standing returns that of a daily that is played now. It began at started, which
// is the zero time before its first action.
func (d Dailies) Standing(origin game.Origin, started, now time.Time) Standing {
	switch first, ok := d[origin]; {
	case ok && !first.Started.Equal(started):
		return Replay
	case isOnTime(origin.Day, cmp.Or(started, now), now):
		return Counting
	default:
		return OffDay
	}
}

// Round is a game or a run as it is handed to a front end.
type Round struct {
	Game     game.Playable
	Resumed  bool
	Standing Standing
	// Streak returns the streak once the game is over. It is nil if the standing
	// is Ordinary.
	Streak func() int
}

// Unseen reports whether the player cannot have known the bridges, so that the
// result may be a best.
func (r Round) Unseen() bool {
	source := r.Game.Origin().Source
	return source == game.Random || source == game.Daily && r.Standing != Replay
}
