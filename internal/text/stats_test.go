package text

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

func TestLargeNumbersOfAttemptsShareAColumn(t *testing.T) {
	wins := []stats.Wins{{Attempts: 9, Games: 1}, {Attempts: 11, Games: 600}, {Attempts: 15, Games: 400}, {Attempts: 20, Games: 250}, {Attempts: 5000, Games: 2}}
	want := "Attempts it took to win  9 11-15 16-20 21+\nNumber of games          1  1000   250   2"
	if got := strings.Join(english().Stats.wins(wins), "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestTableWithOneFigureIsLeftOut(t *testing.T) {
	say, best := &english().Stats, []stats.Best{{Length: 12, Retry: game.Restart, Attempts: 2}, {Length: 12, Retry: game.Stay, Attempts: 3}}
	if say.bests(best[:1]) != nil || say.wins([]stats.Wins{{Attempts: 2, Games: 5}}) != nil || len(say.bests(best)) != 3 {
		t.Error(say.bests(best[:1]), say.bests(best))
	}
}

// A year has every length under both rules, and every number of attempts. So may one long day.
func TestStatisticsFitAWindowAfterADayAndGrowOnlyByTheCalendar(t *testing.T) {
	for days, most := range map[int]int{1: 22, 365: 27} {
		s := stats.NewLedger().Total("2026-12-25")
		s.Games, s.Slips, s.DailyStreak, s.Memory.Runs = 9999, 999, days, 999
		s.Today, _ = game.Replay(game.DailySetup("2026-12-25"), "DQ")
		s.Memory.Today, _ = game.ReplayRun(game.DailyRun("2026-12-25"), "SDDUQ")
		for n := range min(days, len(s.Calendar)) {
			s.Calendar[27-n].Result, s.Memory.Calendar[27-n].Result = stats.Won+stats.Result(n%3), stats.Won
		}
		s.Memory.DailyScores = slices.Repeat([]stats.Score{{Score: 20}}, min(days, stats.ChartDays))
		for n := game.MinLength; n <= game.MaxLength; n++ {
			s.Best = append(s.Best, stats.Best{Length: n, Retry: game.Restart, Attempts: n}, stats.Best{Length: n, Retry: game.Stay, Attempts: 1})
			s.Wins = append(s.Wins, stats.Wins{Attempts: n - 2, Games: 99})
		}
		for _, table := range []*Table{korean(), english()} {
			lines := table.StatsPage(s, Lines, UsualWidth)
			page, end := strings.Join(lines, "\n"), strings.Join(lines[len(lines)-7:], "\n")
			endsWell := strings.HasPrefix(end, table.Stats.Streak.With(days)) && strings.HasSuffix(end, "--memory --daily=2026-12-25")
			if len(lines) > most || ansi.Hardwrap(page, 80, true) != page || !endsWell {
				t.Errorf("after %d days, %d lines:\n%s", days, len(lines), page)
			}
		}
	}
}

func TestSpokenStatisticsFitAWindowAndEndWithTheStreak(t *testing.T) {
	s := stats.NewLedger().Total("2026-12-25")
	s.Games, s.Damaged, s.DailyStreak, s.Memory.Runs = 100_000, 1, 41, 100_000
	s.Today, _ = game.Replay(game.DailySetup("2026-12-25"), "DQ")
	s.Memory.Today, _ = game.ReplayRun(game.DailyRun("2026-12-25"), "SDDUQ")
	for n := range 40 {
		s.Calendar[n%28].Result, s.Memory.Calendar[n%28].Result = stats.Result(n%5), stats.Result(n%5)
		s.Best, s.Wins = append(s.Best, stats.Best{Length: 20, Retry: game.Stay, Attempts: n}), append(s.Wins, stats.Wins{Attempts: n, Games: 1})
		s.Memory.DailyScores = append(s.Memory.DailyScores, stats.Score{Day: "2025-12-25", Score: n})
		for _, table := range []*Table{korean(), english()} {
			lines := table.StatsSentences(s)
			said := strings.Join(lines, "\n")
			if len(lines) > 22 || ansi.Hardwrap(said, 80, true) != said || !strings.HasSuffix(said, table.Stats.Streak.With(41)+".") {
				t.Fatalf("with lists of %d:\n%s", n+1, said)
			}
		}
	}
	if said := english().StatsSentences(stats.Stats{}); strings.Contains(said[0], "tui") {
		t.Errorf("with no records: %s", said)
	}
}
