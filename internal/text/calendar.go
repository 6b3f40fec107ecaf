package text

import (
	"slices"
	"strings"
	"time"

	"bridgegame/internal/stats"
)

// habit returns the part of the statistics' page about one kind of daily.
func (t *Table) habit(streak Form[int], h stats.Habit) []string {
	lines := append([]string{streak.With(h.DailyStreak), t.Stats.Longest.With(h.LongestStreak)}, t.Stats.drawCalendar(h.Calendar[:])...)
	if slices.ContainsFunc(h.Calendar[:], func(d stats.DayResult) bool { return d.Result == stats.OutOfLuck }) {
		lines = append(lines, "  "+t.Stats.LegendOfLuck)
	}
	return lines
}

// toShare returns the text to share of today's play, once that is finished.
func (t *Table) toShare(h stats.Habit) []string {
	if !h.HasFinishedToday() {
		return nil
	}
	return t.ToCopy(t.ShareOnScreen(h.Today, stats.Counting, h.StreakToShare()))
}

// drawCalendar gives each week a row, after the date of its Sunday:
//
//	       Su Mo Tu We Th Fr Sa
//	11-22           O  O  X  O
//	11-29  O  .  O  O  O  O  O
func (say *Stats) drawCalendar(days []stats.DayResult) []string {
	const indent = "  "
	marks := map[stats.Result]string{stats.Won: "O", stats.OutOfLuck: "O", stats.Lost: "X", stats.NotPlayed: ".", stats.BeforeFirst: ".", stats.Open: "?"}
	lines := []string{indent + "       " + say.Weekdays}
	for i, d := range days {
		if weekday := d.Day.Time().Weekday(); i == 0 || weekday == time.Sunday {
			sunday := d.Day
			for range weekday {
				sunday = sunday.Previous()
			}
			_, monthAndDay, _ := strings.Cut(string(sunday), "-")
			lines = append(lines, indent+monthAndDay+strings.Repeat("   ", int(weekday)))
		}
		lines[len(lines)-1] += "  " + marks[d.Result]
	}
	return lines
}
