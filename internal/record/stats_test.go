package record

import (
	"reflect"
	"testing"
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

func winDaily(t *testing.T, f Folder, day int, now time.Time) {
	t.Helper()
	daily := game.DailySetup(game.DayOf(noon(day)))
	save(t, f, daily, daily.Bridge.String(), now)
}

func TestBridgesThatMayBeKnownCountOnlyAsGames(t *testing.T) {
	f := Folder(t.TempDir())
	save(t, f, short, "DRDRUDD", noon(25))
	save(t, f, short, "DRUDD", noon(25))
	save(t, f, short, "DRUURDURD", noon(25))
	save(t, f, setup(game.Random, "UDD", game.Restart), "UURDRUDD", noon(25))
	save(t, f, short, "DQ", noon(25))
	save(t, f, short, "U", noon(25))
	save(t, f, setup(game.Shared, "UDD", game.Stay), "UDD", noon(25))
	save(t, f, setup(game.Shared, "UDD", game.Stay), "DRD", noon(25))

	want := stats.Stats{
		Games: 6, Won: 5, Lost: 1, Unfinished: 2, Guesses: 14, RightGuesses: 7, Slips: 2,
		Best: []stats.Best{best(3, game.Restart, 3), best(3, game.Stay, 2)}, Wins: []stats.Wins{{Attempts: 2, Games: 1}, {Attempts: 3, Games: 2}, {Attempts: 4, Games: 1}},
	}
	if got := total(f, today, noProblems(t)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestFirstPlayOfADailyIsTheOneThatStartedFirst(t *testing.T) {
	f := Folder(t.TempDir())
	save(t, f, game.DailySetup(today), "UU", noon(25))
	winDaily(t, f, 25, noon(25).Add(time.Minute))
	if got := total(f, today, noProblems(t)); got.Won != 1 || got.Guesses != 2 || got.DailyStreak != 0 || len(got.Best) != 0 {
		t.Errorf("with the first play unfinished: %+v", got)
	}

	s, err := resume(f, noProblems(t))
	must(t, err)
	advance(t, s, "R"+game.DailySetup(today).Bridge.String(), noon(25).Add(time.Hour))
	if got := total(f, today, noProblems(t)); got.Won != 2 || got.DailyStreak != 1 || !reflect.DeepEqual(got.Wins, []stats.Wins{{Attempts: 2, Games: 1}}) {
		t.Errorf("with the first play finished last: %+v", got)
	}
}

func TestStreakRunsUpToTodayOrYesterday(t *testing.T) {
	f := Folder(t.TempDir())
	for _, day := range []int{19, 22, 23} {
		winDaily(t, f, day, noon(day))
	}
	winDaily(t, f, 20, noon(18))                    // early
	winDaily(t, f, 21, noon(22))                    // late
	winDaily(t, f, 24, noon(24).Add(-11*time.Hour)) // on its day in Seoul, though not in UTC

	for day, want := range map[int]int{19: 1, 20: 1, 21: 0, 23: 2, 24: 3, 25: 3, 26: 0} {
		if got := total(f, game.DayOf(noon(day)), noProblems(t)).DailyStreak; got != want {
			t.Errorf("on the %dth: %d, want %d", day, got, want)
		}
	}
}
