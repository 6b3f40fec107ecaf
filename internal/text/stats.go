package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/stats"
)

// StatsPage lays out the statistics. It ends with the streaks and the text to share, which are what
// a player has come for, and which so stay in view. No part grows longer with the history, but the
// calendar by its four weeks.
func (t *Table) StatsPage(s stats.Stats, front FrontEnd, window int) []string {
	const gap, width = "   ", UsualWidth
	say := &t.Stats
	if s.Empty() {
		return []string{say.NoGames.With(t.Own(FullScreen.Command()))}
	}
	lines, habits := Flow(say.counts(s), gap, width), []habit{{s.Habit, say.Calendar, say.Streak}}
	if !s.Memory.Empty() { // The runs are left out until one has been played.
		lines = append(lines, Flow(say.runs(s.Memory), gap, width)...)
		habits = append(habits, habit{s.Memory.Habit, say.RunCalendar, say.RunStreak})
	}
	if len(s.Memory.DailyScores) > 0 {
		scores := pick.Each(s.Memory.DailyScores, func(day stats.Score) string { return strconv.Itoa(day.Score) })
		lines = append(lines, Flow(append([]string{say.Scores}, scores...), " ", width)...)
	}
	lines = append(lines, say.Unseen)
	for _, line := range slices.Concat([]string{t.Summary.Slips.With(s.Slips)}, say.bests(s.Best), say.wins(s.Wins)) {
		lines = append(lines, " "+line)
	}
	return slices.Concat(lines, []string{""}, say.calendars(habits), t.streaks(habits, front), t.toShare(habits, min(window, width)))
}

func (say *Stats) counts(s stats.Stats) []string {
	lines := []string{
		say.Games.With(s.Games) + " " + say.Outcomes.With(s.Won, s.Lost),
		say.Unfinished.With(s.Unfinished),
	}
	if s.Damaged > 0 {
		lines = append(lines, say.Damaged.With(s.Damaged))
	}
	return lines
}

func (say *Stats) runs(m stats.Memory) []string {
	return []string{say.Runs.With(m.Runs), say.UnfinishedRuns.With(m.Unfinished), say.BestRun.With(m.Best)}
}

// Rule names a retry rule.
func (say *Stats) Rule(r game.RetryRule) string {
	if r == game.Stay {
		return say.Stay
	}
	return say.Restart
}

// bests has a column for each length that was won, and a row for each retry rule:
//
//	Cells                       3  4 12
//	Fewest attempts (stay)      1  -  -
//	Fewest attempts (restart)   -  3  2
func (say *Stats) bests(bests []stats.Best) []string {
	byLength := func(a, b stats.Best) bool { return a.Length == b.Length }
	columns := slices.CompactFunc(slices.Clone(bests), byLength)
	lengths := pick.Each(columns, func(column stats.Best) string { return strconv.Itoa(column.Length) })
	rows := [][]string{append([]string{say.Length}, lengths...)}
	for _, rule := range []game.RetryRule{game.Stay, game.Restart} {
		row := append([]string{say.Best.With(say.Rule(rule))}, slices.Repeat([]string{"-"}, len(columns))...)
		isWon := false
		for _, best := range bests {
			if best.Retry == rule {
				row[slices.Index(rows[0], strconv.Itoa(best.Length))], isWon = strconv.Itoa(best.Attempts), true
			}
		}
		if isWon {
			rows = append(rows, row)
		}
	}
	return table(rows)
}

// wins has a column for each number of attempts at which a game was won. Large numbers share one:
//
//	Attempts it took to win   9 11-15
//	Number of games           1     4
func (say *Stats) wins(wins []stats.Wins) []string {
	labels := strings.Fields("1 2 3 4 5 6 7 8 9 10 11-15 16-20 21+")
	games := make([]int, len(labels))
	for _, w := range wins {
		place := w.Attempts - 1
		if w.Attempts > 10 {
			place = min(10+(w.Attempts-11)/5, len(labels)-1)
		}
		games[place] += w.Games
	}
	rows := [][]string{{say.WonAt}, {say.WonGames}}
	for i, n := range games {
		if n > 0 {
			rows[0], rows[1] = append(rows[0], labels[i]), append(rows[1], strconv.Itoa(n))
		}
	}
	return table(rows)
}

// table lines up rows of a label and some figures. With one figure there is nothing to compare, so it is left out.
func table(rows [][]string) []string {
	figures := (len(rows) - 1) * (len(rows[0]) - 1)
	if figures <= 1 {
		return nil
	}
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 2 // So figures of one digit stand apart.
		for _, row := range rows {
			width = max(width, ansi.StringWidth(row[column]))
		}
		for i, row := range rows {
			if column == 0 {
				lines[i] = Pad(row[0], width)
			} else {
				lines[i] += Pad("", width+1-len(row[column])) + row[column]
			}
		}
	}
	return lines
}
