package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	lines := []string{
		say.Games.With(s.Games) + " " + say.Outcomes.With(s.Won, s.Lost),
		say.Unfinished.With(s.Unfinished),
		say.Streak.With(s.DailyStreak),
	}
	if s.Damaged > 0 {
		lines = append(lines, say.Damaged.With(s.Damaged))
	}
	lines = append(lines, "", say.Unseen, say.Guesses.With(s.RightGuesses, s.Guesses), say.Slips.With(s.Slips))
	if len(s.Wins) == 0 {
		return lines
	}
	lines = append(lines, "", say.Best)
	for _, best := range s.Best {
		lines = append(lines, "  "+say.BestFor.With(best.Length, best.Retry)+" "+strconv.Itoa(best.Attempts))
	}
	return slices.Concat(lines, []string{"", say.Chart}, chart(s.Wins))
}

// chart draws a bar for each number of attempts from the fewest to the most.
// Large numbers share a bar, so that the chart stays small:
//
//	    9 | ########## 1
//	   10 | 0
//	11-15 | ######################################## 4
func chart(wins []stats.Wins) []string {
	labels := strings.Fields("1 2 3 4 5 6 7 8 9 10 11-15 16-20 21+")
	bar := func(attempts int) int {
		if attempts <= 10 {
			return attempts - 1
		}
		return min(10+(attempts-11)/5, len(labels)-1)
	}
	games := make([]int, len(labels))
	for _, w := range wins {
		games[bar(w.Attempts)] += w.Games
	}
	most := slices.Max(games)
	var lines []string
	for i := bar(wins[0].Attempts); i <= bar(wins[len(wins)-1].Attempts); i++ {
		drawn := strings.Repeat("#", (games[i]*longestBar+most-1)/most) // Rounded up, so that one game shows.
		lines = append(lines, fmt.Sprintf("%7s | %s", labels[i], strings.TrimSpace(drawn+" "+strconv.Itoa(games[i]))))
	}
	return lines
}
