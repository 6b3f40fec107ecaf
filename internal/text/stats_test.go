package text

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

func TestChartSharesBarsAmongLargeNumbersAndShowsEveryGame(t *testing.T) {
	wins := []stats.Wins{{Attempts: 9, Games: 1}, {Attempts: 11, Games: 600}, {Attempts: 15, Games: 400}, {Attempts: 20, Games: 250}, {Attempts: 5000, Games: 2}}
	want := `      9 | # 1
     10 | 0
  11-15 | ######################################## 1000
  16-20 | ########## 250
    21+ | # 2`
	if got := strings.Join(chart(wins), "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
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
