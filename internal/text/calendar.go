package text

import (
	"strings"
	"time"

	"bridgegame/internal/stats"
)

// dailies returns the part that leads the statistics, in which each kind's last four
// weeks are laid out by a function. The runs are left out until one has been played.
func (t *Table) dailies(s stats.Stats, front FrontEnd, calendar func([]stats.DayResult) []string) (parts [][]string) {
	part := func(streak Form[int], h stats.Habit) {
		lines := append([]string{streak.With(h.DailyStreak), t.Stats.Longest.With(h.LongestStreak)}, calendar(h.Calendar[:])...)
		if h.Today != nil && h.Today.Over() {
			share := t.ShareOnScreen(h.Today, stats.Counting, h.StreakToShare())
			if front == Lines {
				share = t.Share(h.Today, front, stats.Counting)
			}
			lines = append(lines, share.Lines()...)
		}
		parts = append(parts, lines)
	}
	if part(t.Stats.Streak, s.Habit); !s.Memory.Empty() {
		part(t.Stats.RunStreak, s.Memory.Habit)
	}
	return parts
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

// sayCalendar names only the lost days, since a list of every date is long to listen to.
func (say *Stats) sayCalendar(days []stats.DayResult) []string {
	dates := map[stats.Result][]string{}
	for _, d := range days {
		dates[d.Result] = append(dates[d.Result], string(d.Day))
	}
	lines := []string{say.SayCalendar, say.SayWon.With(len(dates[stats.Won]))}
	if days := len(dates[stats.OutOfLuck]); days > 0 {
		lines = append(lines, say.SayOutOfLuck.With(days))
	}
	if lost := dates[stats.Lost]; len(lost) > 0 {
		lines = append(lines, say.SayLost.With(len(lost), strings.Join(lost, ", ")))
	}
	if days := len(dates[stats.NotPlayed]); days > 0 {
		lines = append(lines, say.SayNotPlayed.With(days))
	}
	if len(dates[stats.Open]) > 0 {
		lines = append(lines, say.SayOpen)
	}
	return lines
}
