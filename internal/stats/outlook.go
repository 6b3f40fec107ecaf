package stats

import (
	"cmp"
	"time"

	"bridgegame/internal/game"
)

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

// Outlook is how one play of a daily stands among the others of its kind.
type Outlook struct {
	Standing Standing
	Known    bool // the daily has been played before, if only too early to count

	Streak int
	Stake  Stake
	// TodayIsOpen is set while today's is still to be finished, and TomorrowIsDone once tomorrow's is.
	TodayIsOpen, TomorrowIsDone bool

	// The rest are set only for a play that is Counting.
	Result      Result
	InStreak    bool // its day is one of the days of the streak
	RisksStreak bool // losing it ends a streak, or has ended one
}

// Outlook returns that of a play which began at started, or has not begun if that is the zero time.
func (d Dailies) Outlook(origin game.Origin, started, now time.Time) Outlook {
	kind, day, today := origin.Kind, origin.Day, game.DayOf(now)
	o := Outlook{
		Standing: d.Standing(origin, started, now), Known: d[origin].First.IsOtherThan(started),
		Streak: d.Streak(kind, today), Stake: d.stake(kind, today),
		TodayIsOpen: d.isOpen(kind, today), TomorrowIsDone: !d.isOpen(kind, today.Next()),
	}
	if own := d[origin].Deciding; own.IsOver() && own.Started.Equal(started) { // The time that has passed since does not matter.
		o.Standing = OffDay
		if own.onTime {
			o.Standing = Counting
		}
	}
	if o.Standing != Counting {
		return o
	}
	o.Result = d.result(kind, day)
	for last, left := d.lastOfStreak(kind, today), o.Streak; left > 0; last, left = last.Previous(), left-1 {
		o.InStreak = o.InStreak || last == day
	}
	followsStreak := d.inARow(kind, day.Previous()) > 0 || o.Stake.Days > 0 || day > today && o.Streak > 0
	o.RisksStreak = followsStreak && day >= today.Previous()
	return o
}
