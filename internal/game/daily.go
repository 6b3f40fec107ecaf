package game

import (
	"time"
)

// Day is a date in no time zone, written YYYY-MM-DD.
type Day string

// ParseDay reads a date that is in the calendar.
func ParseDay(s string) (Day, error) {
	t, err := time.Parse(time.DateOnly, s)
	if err != nil {
		return "", err
	}
	return DayOf(t), nil
}

// DayOf returns the date of a moment, in the moment's own time zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Previous returns the day before d, which must be a date.
func (d Day) Previous() Day { return DayOf(d.Time().AddDate(0, 0, -1)) }

// Next returns the day after d, which must be a date.
func (d Day) Next() Day { return DayOf(d.Time().AddDate(0, 0, 1)) }

// Time returns the start of d in UTC, for its weekday or its month. It must be a date.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// The rules of every daily bridge.
const (
	DailyLength = 12
	DailyRetry  = Restart
	DailyLives  = 10
)

// DailySetup returns the day's game, which is the same for everyone. Shared
// lines and saved games rely on it, so no part of it may ever change.
func DailySetup(day Day) Setup {
	return Setup{
		Bridge: hashedBridge(DailyLength, "bridgegame/daily/"+string(day)),
		Rules:  Rules{Retry: DailyRetry, Lives: DailyLives},
		Source: Daily,
		Day:    day,
	}
}

// NewDaily starts the bridge or the run of a day, which must be a date.
func NewDaily(kind Kind, day Day) Playable {
	if kind == Memory {
		run, _ := NewRun(DailyRun(day))
		return run
	}
	g, _ := New(DailySetup(day))
	return g
}
