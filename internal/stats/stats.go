// Package stats adds saved games up: counts, bests and streaks. It holds the
// rules for which games count, and does no I/O and reads no clock.
package stats

import (
	"time"

	"bridgegame/internal/game"
)

// Stats is what the saved games add up to. Programs rely on its JSON keys.
type Stats struct {
	Games      int `json:"games"` // won plus lost
	Won        int `json:"won"`
	Lost       int `json:"lost"`
	Unfinished int `json:"unfinished"`
	Damaged    int `json:"damaged"`
	Newer      int `json:"-"` // records that only a later release can read
	Habit

	// The rest count only bridges that the player cannot have known: random
	// ones, and each daily at its first play.
	Guesses      int    `json:"first_guesses"`
	RightGuesses int    `json:"first_guesses_right"`
	Slips        int    `json:"slips"`
	Best         []Best `json:"best"`
	Wins         []Wins `json:"wins_by_attempts"`

	Memory Memory `json:"memory"`
}

// Memory is what the memory runs add up to. All else in Stats is of plain games.
type Memory struct {
	Runs       int `json:"runs"` // finished
	Unfinished int `json:"unfinished"`
	Best       int `json:"best"` // of finished runs that the player cannot have known
	Habit
	DailyScores []Score `json:"daily_scores"` // the latest ChartDays, oldest first

	bestStarted time.Time // tells the best run from the others
	secondBest  int
}

// Habit is how the dailies of one kind have gone.
type Habit struct {
	DailyStreak   int `json:"daily_streak"`
	LongestStreak int `json:"longest_daily_streak"`

	Today    game.Playable    `json:"-"` // the play that decides it, if there is one
	Stake    Stake            `json:"-"`
	Calendar [4 * 7]DayResult `json:"-"` // the last four weeks, which end today
}

// HasFinishedToday reports whether today's daily has been played to its end.
func (h Habit) HasFinishedToday() bool { return h.Today != nil && h.Today.Over() }

// StreakToShare returns the streak for today's finished play. One that is at stake has no length yet.
func (h Habit) StreakToShare() int {
	if h.Stake.Days > 0 {
		return 0
	}
	return h.DailyStreak
}

// DayResult is a day of the calendar.
type DayResult struct {
	Day    game.Day
	Result Result
}

// ChartDays is how many daily scores are kept for the chart.
const ChartDays = 14

// Score is how the first play of a daily run ended.
type Score struct {
	Day   game.Day `json:"day"`
	Score int      `json:"score"`
}

// Best is the fewest attempts in which one kind of bridge was won.
type Best struct {
	Length   int            `json:"length"`
	Retry    game.RetryRule `json:"retry"`
	Attempts int            `json:"attempts"`
}

// Wins is how many games were won in one number of attempts.
type Wins struct {
	Attempts int `json:"attempts"`
	Games    int `json:"games"`
}

// Empty reports whether nothing at all is on record.
func (s Stats) Empty() bool { return s.Games+s.Unfinished+s.Damaged+s.Newer == 0 && s.Memory.Empty() }

// Empty reports whether no run is on record.
func (m Memory) Empty() bool { return m.Runs+m.Unfinished == 0 }
