package text

import (
	"slices"
	"strings"
	"time"

	"bridgegame/internal/pick"
	"bridgegame/internal/stats"
)

// habit is one kind of daily, with its words on the statistics' page.
type habit struct {
	stats.Habit
	name   string
	streak Form[int]
}

// streaks gives each kind a line. A streak that is at stake has no length yet, so that is said in its place.
func (t *Table) streaks(habits []habit, front FrontEnd) (lines []string) {
	for _, h := range habits {
		longest := t.Stats.Longest.With(h.LongestStreak)
		if h.Stake.Days > 0 {
			lines = slices.Concat(lines, []string{h.name + "   " + longest}, t.Stake(h.Stake, front))
		} else {
			lines = append(lines, h.streak.With(h.DailyStreak)+"   "+longest)
		}
	}
	return lines
}

// toShare returns the text to share of today's plays, as far as those are finished.
func (t *Table) toShare(habits []habit, width int) []string {
	var lines []string
	for _, h := range pick.All(habits, habit.HasFinishedToday) {
		lines = append(lines, t.ShareOnScreen(h.Today, stats.Counting, h.StreakToShare()).Within(width)...)
	}
	if len(lines) == 0 {
		return nil
	}
	return append([]string{"", t.Summary.Copy}, lines...)
}

// calendars sets those of the kinds side by side. Each week has a row, after the date of its
// Sunday. Days before the first play are blank, and weeks of nothing else are left out:
//
//	       Today's bridge         Today's memory run
//	       Su Mo Tu We Th Fr Sa   Su Mo Tu We Th Fr Sa
//	11-22            O  O  X  O
//	11-29   O  .  ?                   O  ?
func (say *Stats) calendars(habits []habit) []string {
	const dateWidth, weekWidth = 6, 3*7 + 2
	names, weekdays, legend := Pad("", dateWidth+1), Pad("", dateWidth+1), []string{say.Legend}
	var weeks []string
	for _, h := range habits {
		names, weekdays = names+Pad(h.name, weekWidth), weekdays+Pad(say.Weekdays, weekWidth)
		for i, week := range weeksOf(h.Calendar[:]) {
			if i == len(weeks) {
				weeks = append(weeks, Pad(week.sunday, dateWidth))
			}
			weeks[i] += Pad(week.marks, weekWidth)
		}
		if slices.ContainsFunc(h.Calendar[:], func(d stats.DayResult) bool { return d.Result == stats.OutOfLuck }) {
			legend = []string{say.Legend, say.LegendOfLuck}
		}
	}
	weeks = slices.DeleteFunc(weeks, func(week string) bool { return strings.TrimSpace(week[dateWidth:]) == "" })
	lines := slices.Concat([]string{names, weekdays}, weeks, legend)
	return pick.Each(lines, func(line string) string { return strings.TrimRight(line, " ") })
}

// week is a row of a calendar: the month and the day of its Sunday, and three columns for each day.
type week struct{ sunday, marks string }

func weeksOf(days []stats.DayResult) (weeks []week) {
	marks := map[stats.Result]string{
		stats.Won: "O", stats.OutOfLuck: "O", stats.Lost: "X", stats.NotPlayed: ".", stats.BeforeFirst: " ", stats.Open: "?",
	}
	for i, d := range days {
		if weekday := d.Day.Time().Weekday(); i == 0 || weekday == time.Sunday {
			sunday := d.Day.Time().AddDate(0, 0, -int(weekday))
			weeks = append(weeks, week{sunday.Format("01-02"), strings.Repeat("   ", int(weekday))})
		}
		weeks[len(weeks)-1].marks += "  " + marks[d.Result]
	}
	return weeks
}
