package text

import (
	"slices"
	"strings"

	"bridgegame/internal/stats"
)

// dailies returns the part that leads the statistics, in which each kind's last four
// weeks are laid out by a function. The runs are left out until one has been played.
func (t *Table) dailies(s stats.Stats, front FrontEnd, calendar func([]stats.DayResult) []string) (parts [][]string) {
	part := func(streak Form[int], h stats.Habit) {
		lines := append([]string{streak.With(h.DailyStreak), t.Stats.Longest.With(h.LongestStreak)}, calendar(h.Calendar[:])...)
		if h.Today != nil && h.Today.Over() {
			lines = append(lines, t.Share(h.Today, front, stats.Counting).String())
		}
		parts = append(parts, lines)
	}
	if part(t.Stats.Streak, s.Habit); !s.Memory.Empty() {
		part(t.Stats.RunStreak, s.Memory.Habit)
	}
	return parts
}

// drawCalendar gives each week a row, after the date of its first day:
//
//	       Sa Su Mo Tu We Th Fr
//	11-28  .  O  O  X  O  O  O
func (say *Stats) drawCalendar(days []stats.DayResult) []string {
	const week, indent = 7, "  "
	lines := []string{indent + "      "}
	for _, d := range days[:week] {
		lines[0] += " " + strings.Fields(say.Weekdays)[d.Day.Weekday()]
	}
	for days := range slices.Chunk(days, week) {
		_, row, _ := strings.Cut(string(days[0].Day), "-")
		for _, d := range days {
			row += "  " + map[stats.Result]string{stats.Won: "O", stats.Lost: "X", stats.NotPlayed: "."}[d.Result]
		}
		lines = append(lines, indent+row)
	}
	return lines
}

func (say *Stats) sayCalendar(days []stats.DayResult) []string {
	byResult := map[stats.Result][]string{}
	for _, d := range days {
		byResult[d.Result] = append(byResult[d.Result], string(d.Day))
	}
	lines := []string{say.SayCalendar}
	for result, sentence := range [...]Form2[int, string]{stats.Won: say.SayWon, stats.Lost: say.SayLost} {
		if dates := byResult[stats.Result(result)]; sentence != "" && len(dates) > 0 {
			lines = append(lines, sentence.With(len(dates), strings.Join(dates, ", ")))
		}
	}
	return append(lines, say.SayNotPlayed.With(len(byResult[stats.NotPlayed])))
}
