package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// longestBar leaves room in 80 columns for a label and any number.
const longestBar = 40

// StatsPage lays out the statistics.
func (t *Table) StatsPage(s stats.Stats) []string {
	say := &t.Stats
	if s.Empty() {
		return []string{say.NoGames}
	}
	lines := slices.Concat(t.habit(say.Streak, s.Habit), []string{"  " + say.Legend}, t.toShare(s.Habit))
	if !s.Memory.Empty() { // The runs are left out until one has been played.
		lines = slices.Concat(lines, []string{""}, t.habit(say.RunStreak, s.Memory.Habit), t.toShare(s.Memory.Habit))
	}
	lines = slices.Concat(lines, []string{""}, say.counts(s), []string{"", say.Unseen, say.Slips.With(s.Slips)})
	if len(s.Wins) > 0 {
		lines = append(lines, "", say.Best)
		for _, best := range s.Best {
			lines = append(lines, "  "+say.BestFor.With(best.Length, say.Rule(best.Retry))+" "+strconv.Itoa(best.Attempts))
		}
		lines = slices.Concat(lines, []string{"", say.Chart}, chart(s.Wins))
	}
	if !s.Memory.Empty() {
		lines = slices.Concat(lines, []string{"", say.Memory}, say.runs(s.Memory))
	}
	if len(s.Memory.DailyScores) > 0 {
		lines = append(lines, "", say.Scores)
	}
	for _, day := range s.Memory.DailyScores {
		lines = append(lines, "  "+string(day.Day)+" | "+bar(day.Score, day.Score))
	}
	return lines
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

// bar draws a bar of some length, followed by its figure.
func bar(length, figure int) string {
	return strings.TrimSpace(strings.Repeat("#", length) + " " + strconv.Itoa(figure))
}

// chart draws a bar for each number of attempts from the fewest to the most.
// Large numbers share a bar, so that the chart stays small:
//
//	    9 | ########## 1
//	   10 | 0
//	11-15 | ######################################## 4
func chart(wins []stats.Wins) []string {
	labels := strings.Fields("1 2 3 4 5 6 7 8 9 10 11-15 16-20 21+")
	place := func(attempts int) int {
		if attempts <= 10 {
			return attempts - 1
		}
		return min(10+(attempts-11)/5, len(labels)-1)
	}
	games := make([]int, len(labels))
	for _, w := range wins {
		games[place(w.Attempts)] += w.Games
	}
	most := slices.Max(games)
	var lines []string
	for i := place(wins[0].Attempts); i <= place(wins[len(wins)-1].Attempts); i++ {
		length := (games[i]*longestBar + most - 1) / most // Rounded up, so that one game shows.
		lines = append(lines, fmt.Sprintf("%7s | %s", labels[i], bar(length, games[i])))
	}
	return lines
}
