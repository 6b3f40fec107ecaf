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

// standing returns that of a play which began at started, or has not begun if that is the zero time.
func (d Dailies) standing(origin game.Origin, started, now time.Time) Standing {
	plays := d[origin]
	// Once the deciding play is finished, the time that passes changes nothing.
	hasDecided := plays.Deciding.IsOver() && plays.Deciding.Started.Equal(started)
	switch {
	case plays.Deciding.IsOtherThan(started):
		return Replay
	case hasDecided && plays.Deciding.isOnTime():
		return Counting
	case hasDecided:
		return OffDay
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
	Result       Result
	InStreak     bool // its day is one of the days of the streak
	RisksStreak  bool // losing it ends a streak, or has ended one
	IsLeftBehind bool // a day that is lost or missed lies between its own and today's streak
}

// Outlook returns that of a play which began at started, or has not begun if that is the zero time.
func (d Dailies) Outlook(origin game.Origin, started, now time.Time) Outlook {
	kind, today := origin.Kind, game.DayOf(now)
	o := Outlook{
		Standing:       d.standing(origin, started, now),
		Known:          d[origin].First.IsOtherThan(started),
		Streak:         d.Streak(kind, today),
		Stake:          d.stake(kind, today),
		TodayIsOpen:    d.isOpen(kind, today),
		TomorrowIsDone: !d.isOpen(kind, today.Next()),
	}
	if o.Standing == Counting {
		o.Result = d.result(kind, origin.Day)
		o.InStreak = d.isInStreak(origin, today)
		o.RisksStreak = d.risksStreak(origin, today)
		o.IsLeftBehind = d.isLeftBehind(origin, today)
	}
	return o
}

// isInStreak reports whether a daily's day is one of the days of today's streak.
func (d Dailies) isInStreak(origin game.Origin, today game.Day) bool {
	for day := d.lastOfStreak(origin.Kind, today); d.result(origin.Kind, day).Counts(); day = day.Previous() {
		if day == origin.Day {
			return true
		}
	}
	return false
}

// risksStreak reports whether losing a daily ends a streak, or has ended one.
func (d Dailies) risksStreak(origin game.Origin, today game.Day) bool {
	kind, day := origin.Kind, origin.Day
	if day < today.Previous() { // Any streak that it could end is long over.
		return false
	}
	followsAWin := d.result(kind, day.Previous()).Counts()
	followsOneAtStake := d.stake(kind, today).Days > 0
	isAheadOfAStreak := day > today && d.Streak(kind, today) > 0
	return followsAWin || followsOneAtStake || isAheadOfAStreak
}

// isLeftBehind reports whether a daily can no longer be a part of today's streak.
func (d Dailies) isLeftBehind(origin game.Origin, today game.Day) bool {
	for day := d.lastOfStreak(origin.Kind, today); day > origin.Day; day = day.Previous() {
		if !d.result(origin.Kind, day).Counts() && !d.canStillCount(origin.Kind, day) {
			return true
		}
	}
	return false
}
