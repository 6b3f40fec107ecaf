package stats

import (
	"cmp"
	"slices"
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
	plays, p := d[g.Origin()], playOf(g, started, played)
	if p.replaces(plays.First) {
		plays.First = p
	}
	switch isTooEarly := g.Over() && !p.onTime && game.DayOf(played) < g.Origin().Day; {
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
// today is Open instead, since it has not been missed yet.
const (
	NotPlayed Result = iota
	Won
	Lost
	Open
)

func (d Dailies) result(kind game.Kind, day game.Day) Result {
	switch p := d.deciding(kind, day); {
	case !p.onTime || !p.Game.Over():
		return NotPlayed
	case p.Game.Status().Won:
		return Won
	default:
		return Lost
	}
}

// Streak returns the days in a row that were won, up to today or, while today is
// not lost, yesterday.
func (d Dailies) Streak(kind game.Kind, today game.Day) int {
	if d.result(kind, today) == NotPlayed {
		return d.wonInARow(kind, today.Previous())
	}
	return d.wonInARow(kind, today)
}

func (d Dailies) wonInARow(kind game.Kind, last game.Day) (days int) {
	for day := last; d.result(kind, day) == Won; day = day.Previous() {
		days++
	}
	return days
}

// Stake is a streak that hangs on yesterday's play, which is unfinished and can still count.
type Stake struct {
	Days      int // that were won in a row before it; 0 if nothing is at stake
	Yesterday game.Playable
}

func (d Dailies) stake(kind game.Kind, today game.Day) Stake {
	yesterday := today.Previous()
	p := d.deciding(kind, yesterday)
	canStillCount := p.IsUnderWay() && beganOnTime(yesterday, p.Started)
	if !canStillCount || d.result(kind, today) == Lost {
		return Stake{}
	}
	return Stake{d.wonInARow(kind, yesterday.Previous()), p.Game}
}

func (d Dailies) deciding(kind game.Kind, day game.Day) Play { return d[daily(kind, day)].Deciding }

// isOpen reports whether the play that decides a day is still to be finished.
func (d Dailies) isOpen(kind game.Kind, day game.Day) bool {
	return !d.deciding(kind, day).IsOver()
}

// habit adds up the dailies of a kind.
func (d Dailies) habit(kind game.Kind, today game.Day) Habit {
	h := Habit{DailyStreak: d.Streak(kind, today), Today: d.deciding(kind, today).Game, Stake: d.stake(kind, today)}
	var won []game.Day
	for origin := range d {
		if origin.Kind == kind && origin.Day <= today && d.result(kind, origin.Day) == Won {
			won = append(won, origin.Day)
		}
	}
	slices.Sort(won)
	for i, streak := 0, 0; i < len(won); i++ {
		if i > 0 && won[i].Previous() != won[i-1] {
			streak = 0
		}
		streak++
		h.LongestStreak = max(h.LongestStreak, streak)
	}
	for i, day := len(h.Calendar)-1, today; i >= 0; i, day = i-1, day.Previous() {
		h.Calendar[i] = DayResult{day, d.result(kind, day)}
	}
	if d.isOpen(kind, today) {
		h.Calendar[len(h.Calendar)-1].Result = Open
	}
	return h
}

// Standing says what a game that is being played means for the streak.
type Standing int

// Every standing but Ordinary is of a daily that is saved.
const (
	Ordinary Standing = iota
	Counting          // it decides its day, and a win adds to the streak
	OffDay            // a first play, too late or too early to add to it
	Replay
)

// Standing returns that of a daily that is played now. It began at started, which
// is the zero time before its first action.
func (d Dailies) Standing(origin game.Origin, started, now time.Time) Standing {
	switch plays := d[origin]; {
	case plays.Deciding.IsOtherThan(started):
		return Replay
	case isOnTime(origin.Day, cmp.Or(started, now), now):
		return Counting
	case plays.First.IsOtherThan(started):
		return Replay
	default:
		return OffDay
	}
}

// Outlook is how the dailies of a kind stand.
type Outlook struct {
	Streak      int
	TodayIsOpen bool // today's is still to be finished
	Stake       Stake
	DayIsWon    bool // the day that was played has been won, in time to count
}

// Outlook returns that of a daily's kind.
func (d Dailies) Outlook(played game.Origin, today game.Day) Outlook {
	kind := played.Kind
	return Outlook{
		Streak: d.Streak(kind, today), TodayIsOpen: d.isOpen(kind, today),
		Stake: d.stake(kind, today), DayIsWon: d.result(kind, played.Day) == Won,
	}
}
