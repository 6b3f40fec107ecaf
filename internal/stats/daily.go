package stats

import (
	"time"

	"bridgegame/internal/game"
)

// Dailies holds the plays of each daily that matter. Any other is a replay.
type Dailies map[game.Origin]Plays

// Plays are the two that matter of one daily. Mostly they are the same play.
type Plays struct {
	// First counts towards bests and luck, since the player knows the bridge afterwards.
	First Play
	// Deciding wins or loses the day. It is the first that was not finished too early to
	// count, and has no game until there is one.
	Deciding Play
}

// Note takes in a play of a daily, given the times of its first and last action.
// Plays may come in any order, and one may come again once it is over.
func (d Dailies) Note(g game.Playable, started, played time.Time) {
	plays, p := d[g.Origin()], Play{g, started, played}
	if p.replaces(plays.First) {
		plays.First = p
	}
	isTooEarly := g.Over() && !p.isOnTime() && game.DayOf(played) < g.Origin().Day
	switch {
	case !isTooEarly && p.replaces(plays.Deciding):
		plays.Deciding = p
	case isTooEarly && started.Equal(plays.Deciding.Started): // It was noted while it was unfinished.
		plays.Deciding = Play{}
	}
	d[g.Origin()] = plays
}

// isOnTime reports whether a play can count for its day. A friend who is a time
// zone ahead sends it a day early, and a play may go on past midnight.
func isOnTime(day game.Day, started, played time.Time) bool {
	return beganOnTime(day, started) || game.DayOf(played) == day
}

func beganOnTime(day game.Day, started time.Time) bool {
	began := game.DayOf(started)
	return began == day || began == day.Previous()
}

func daily(kind game.Kind, day game.Day) game.Origin {
	return game.Origin{Kind: kind, Source: game.Daily, Day: day}
}

// Result is how a day went.
type Result int

// A play that is unfinished, or not on time, leaves its day NotPlayed. In the calendar,
// today is Open instead, as is any day whose play can still count, and a day before
// the first play is BeforeFirst: none of those has been missed.
const (
	NotPlayed Result = iota
	Won
	OutOfLuck // the game is lost, and the day counts
	Lost
	Open
	BeforeFirst
)

// Counts reports whether such a day adds to a streak.
func (r Result) Counts() bool { return r == Won || r == OutOfLuck }

// isOutOfLuck reports whether a bridge has taken every life with no slip. That happens to
// a flawless player on 1.9% of days, and luck alone must not end a streak.
func isOutOfLuck(g game.Playable) bool {
	s := g.Status()
	return g.Origin().Kind == game.Plain && s.Lives == 0 && s.Tally.Slips == 0
}

func (d Dailies) result(kind game.Kind, day game.Day) Result {
	switch p := d.deciding(kind, day); {
	case !p.isOnTime() || !p.Game.Over():
		return NotPlayed
	case p.Game.Status().Won:
		return Won
	case isOutOfLuck(p.Game):
		return OutOfLuck
	default:
		return Lost
	}
}

// Streak returns the days in a row that count, up to today or, while today is
// not lost, yesterday.
func (d Dailies) Streak(kind game.Kind, today game.Day) int {
	return d.inARow(kind, d.lastOfStreak(kind, today))
}

func (d Dailies) lastOfStreak(kind game.Kind, today game.Day) game.Day {
	if d.result(kind, today) == NotPlayed {
		return today.Previous()
	}
	return today
}

func (d Dailies) inARow(kind game.Kind, last game.Day) (days int) {
	for day := last; d.result(kind, day).Counts(); day = day.Previous() {
		days++
	}
	return days
}

// Stake is a streak that hangs on yesterday's play, which is unfinished and can still count.
type Stake struct {
	Days      int // that were won in a row before it; 0 if nothing is at stake
	Yesterday game.Playable
	Started   time.Time // when that play began
}

func (d Dailies) stake(kind game.Kind, today game.Day) Stake {
	yesterday := today.Previous()
	p := d.deciding(kind, yesterday)
	if !d.canStillCount(kind, yesterday) || d.result(kind, today) == Lost {
		return Stake{}
	}
	return Stake{d.inARow(kind, yesterday.Previous()), p.Game, p.Started}
}

// canStillCount reports whether a day's play is unfinished, and was begun in time to count whenever it ends.
func (d Dailies) canStillCount(kind game.Kind, day game.Day) bool {
	p := d.deciding(kind, day)
	return p.IsUnderWay() && beganOnTime(day, p.Started)
}

func (d Dailies) deciding(kind game.Kind, day game.Day) Play { return d[daily(kind, day)].Deciding }

// isOpen reports whether the play that decides a day is still to be finished.
func (d Dailies) isOpen(kind game.Kind, day game.Day) bool {
	return !d.deciding(kind, day).IsOver()
}

// habit adds up the dailies of a kind.
func (d Dailies) habit(kind game.Kind, today game.Day) Habit {
	h := Habit{DailyStreak: d.Streak(kind, today), Today: d.deciding(kind, today).Game, Stake: d.stake(kind, today)}
	firstDay := today
	for origin, plays := range d {
		if origin.Kind != kind || origin.Day > today || !plays.Deciding.isOnTime() {
			continue
		}
		firstDay = min(firstDay, origin.Day)
		mayEndAStreak := origin.Day == today || !d.result(kind, origin.Day.Next()).Counts()
		if mayEndAStreak {
			h.LongestStreak = max(h.LongestStreak, d.inARow(kind, origin.Day))
		}
	}
	for i, day := len(h.Calendar)-1, today; i >= 0; i, day = i-1, day.Previous() {
		h.Calendar[i] = DayResult{day, d.result(kind, day)}
		if day < firstDay {
			h.Calendar[i].Result = BeforeFirst
		} else if d.canStillCount(kind, day) {
			h.Calendar[i].Result = Open
		}
	}
	if d.isOpen(kind, today) {
		h.Calendar[len(h.Calendar)-1].Result = Open
	}
	return h
}
