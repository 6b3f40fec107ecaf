package text

import (
	"slices"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/stats"
)

// A screen reader speaks only what fits the window. Of the usual 24 rows, the command and
// the next prompt take two.
const spokenRows = 22

// StatsSentences gives the statistics for a screen reader, with no table, and the streak last.
// Where they would not fit, sentences share a row, and then the lists are cut short.
func (t *Table) StatsSentences(s stats.Stats) []string {
	if s.Empty() {
		return []string{t.Stats.NoGames.With(t.Own(ByEar.Command() + " --daily"))}
	}
	longest := max(len(s.Best), len(s.Wins), len(s.Memory.DailyScores))
	var lines []string
	for _, sentence := range slices.Concat(t.spokenParts(s, longest)...) {
		lines = append(lines, Flow([]string{sentence}, "", UsualWidth)...)
	}
	for most := longest; len(lines) > spokenRows && most >= 0; most-- {
		lines = nil
		if most < longest {
			lines = append(lines, t.Stats.SayCut)
		}
		for _, part := range t.spokenParts(s, most) {
			lines = append(lines, Flow(part, " ", UsualWidth)...)
		}
	}
	return lines
}

// spokenParts returns the sentences in parts that belong together, with so many of each list.
func (t *Table) spokenParts(s stats.Stats, most int) [][]string {
	say, today := &t.Stats, s.Calendar[len(s.Calendar)-1].Day
	games := slices.Concat(stopped(say.counts(s)...), []string{say.Unseen}, stopped(t.Summary.Slips.With(s.Slips)))
	for _, best := range s.Best[max(len(s.Best)-most, 0):] {
		games = append(games, say.SayBest.With(best.Length, say.Rule(best.Retry))+" "+say.SayFewest.With(best.Attempts))
	}
	for _, wins := range s.Wins[:min(len(s.Wins), most)] {
		games = append(games, say.SayWins.With(wins.Attempts, wins.Games))
	}
	parts := [][]string{games}
	if m := s.Memory; !m.Empty() {
		runs := stopped(append([]string{say.Memory}, say.runs(m)...)...)
		for _, day := range m.DailyScores[max(len(m.DailyScores)-most, 0):] {
			runs = append(runs, say.SayScore.With(t.date(day.Day, today), day.Score))
		}
		parts = append(append(parts, runs), t.spokenHabit(say.SayRunCalendar, say.RunStreak, m.Habit, today)...)
	}
	return append(parts, t.spokenHabit(say.SayCalendar, say.Streak, s.Habit, today)...)
}

// spokenHabit returns the parts about one kind of daily. It names only a few lost days, since
// a list of dates is long to listen to, and it shares no row of marks.
func (t *Table) spokenHabit(heading string, streak Form[int], h stats.Habit, today game.Day) [][]string {
	const fewDates = 3
	say, dates := &t.Stats, map[stats.Result][]string{}
	for _, d := range h.Calendar {
		dates[d.Result] = append(dates[d.Result], t.date(d.Day, today))
	}
	calendar := []string{heading, say.SayWon.With(len(dates[stats.Won]))}
	add := func(result stats.Result, sentence string) {
		if len(dates[result]) > 0 {
			calendar = append(calendar, sentence)
		}
	}
	add(stats.OutOfLuck, say.SayOutOfLuck.With(len(dates[stats.OutOfLuck])))
	if lost := dates[stats.Lost]; len(lost) <= fewDates {
		add(stats.Lost, say.SayLost.With(len(lost), strings.Join(lost, ", ")))
	} else {
		add(stats.Lost, say.SayManyLost.With(len(lost)))
	}
	add(stats.NotPlayed, say.SayNotPlayed.With(len(dates[stats.NotPlayed])))
	unfinished := slices.DeleteFunc(dates[stats.Open], func(date string) bool { return date == t.date(today, today) })
	if len(unfinished) > 0 {
		calendar = append(calendar, say.SayUnfinished.With(strings.Join(unfinished[max(len(unfinished)-fewDates, 0):], ", ")))
	}

	var share []string
	if h.HasFinishedToday() {
		share = t.ShareToAll(h.Today, Lines, stats.Counting).Within(UsualWidth)
	} else {
		calendar = append(calendar, say.SayOpen)
	}
	streaks := stopped(say.Longest.With(h.LongestStreak), streak.With(h.DailyStreak))
	if h.Stake.Days > 0 { // Such a streak has no length yet.
		streaks = append(streaks[:1], t.Stake(h.Stake, ByEar)...)
	}
	return [][]string{calendar, share, streaks}
}

// stopped ends each figure with a full stop, which makes a screen reader pause.
func stopped(figures ...string) []string {
	return strings.Split(strings.Join(figures, ".\n")+".", "\n")
}

// DescribeRun is Describe for the bridge that a run is on.
func (t *Table) DescribeRun(r *game.Run) string { return t.describe(r.Board()) }

// Sides says a path in words.
func (t *Table) Sides(path []game.Step) string {
	words := map[game.Side]string{game.Up: t.Run.Up, game.Down: t.Run.Down}
	return strings.Join(pick.Each(path, func(step game.Step) string { return words[step.Side] }), ", ")
}
