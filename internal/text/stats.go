package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// StatsPage lays out the statistics. It ends with the streaks and the text to share, which are what
// a player has come for, and which so stay in view. No part grows longer with the history, but the
// calendar by its four weeks.
func (t *Table) StatsPage(s stats.Stats, front FrontEnd, window int) []string {
	const gap, width = "   ", UsualWidth
	say := &t.Stats
	if s.Empty() {
		return []string{say.NoGames}
	}
	lines, habits := Flow(say.counts(s), gap, width), []habit{{s.Habit, t.Home.Daily, say.Streak}}
	if !s.Memory.Empty() { // The runs are left out until one has been played.
		lines = append(lines, Flow(say.runs(s.Memory), gap, width)...)
		habits = append(habits, habit{s.Memory.Habit, t.Home.DailyRun, say.RunStreak})
	}
	if len(s.Memory.DailyScores) > 0 {
		scores := []string{say.Scores}
		for _, day := range s.Memory.DailyScores {
			scores = append(scores, strconv.Itoa(day.Score))
		}
		lines = append(lines, Flow(scores, " ", width)...)
	}
	lines = append(lines, Flow([]string{say.Unseen, say.Slips.With(s.Slips)}, gap, width)...)
	if len(s.Wins) > 0 {
		lines = slices.Concat(lines, say.bests(s.Best), say.wins(s.Wins))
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
//	Fewest attempts by cells   3  4 12
//	  stay                     1  -  -
//	  restart                  -  3  2
func (say *Stats) bests(bests []stats.Best) []string {
	byLength := func(a, b stats.Best) bool { return a.Length == b.Length }
	columns := slices.CompactFunc(slices.Clone(bests), byLength)
	rows := [][]string{{say.Best}}
	for _, column := range columns {
		rows[0] = append(rows[0], strconv.Itoa(column.Length))
	}
	for _, rule := range []game.RetryRule{game.Stay, game.Restart} {
		row := append([]string{"  " + say.Rule(rule)}, slices.Repeat([]string{"-"}, len(columns))...)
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
//	Won at attempt  9  11-15
//	  games         1      4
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
	rows := [][]string{{say.WonAt}, {"  " + say.WonGames}}
	for i, n := range games {
		if n > 0 {
			rows[0], rows[1] = append(rows[0], labels[i]), append(rows[1], strconv.Itoa(n))
		}
	}
	return table(rows)
}

// table lines up rows of a label and some figures.
func table(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 2 // So figures of one digit stand apart.
		for _, row := range rows {
			width = max(width, ansi.StringWidth(row[column]))
		}
		for i, row := range rows {
			if column == 0 {
				lines[i] = Pad(row[0], width+1)
			} else {
				lines[i] += Pad("", width+1-len(row[column])) + row[column]
			}
		}
	}
	return lines
}
