package cli

import (
	"flag"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// withFalls returns the actions that guess wrong on the first few cells of a day's bridge, and never slip.
func withFalls(day game.Day, falls int) (actions string) {
	sides := game.DailySetup(day).Bridge.String()
	for cell := range min(falls, game.DailyLives) {
		actions += sides[:cell] + string(game.Side(sides[cell]).Other()) + "R"
	}
	if falls >= game.DailyLives {
		return strings.TrimSuffix(actions, "R")
	}
	return actions + sides
}

func spaced(actions string) string { return strings.Join(strings.Split(actions, ""), " ") }

// window returns the dealer of one more program that the player has open.
func (p *player) window() *dealer {
	sys := testSystem("", nil, nil)
	sys.IsTerminal = func(Stream) bool { return true }
	sys.Getenv = func(name string) string { return p.env[name] }
	sys.Now = func() time.Time { return p.now }
	table := text.In(text.English)
	d := (&app{sys: sys, text: table}).newDealer()
	p.t.Cleanup(d.saver.Close) // Windows deletes no folder that has a file open.
	return d
}

func TestStreakOfEveryResultIsThatOfTheStatistics(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "40")
	rapid.Check(t, func(r *rapid.T) {
		p := newPlayer(t)
		var (
			windows = []*dealer{p.window(), p.window(), p.window()}
			rounds  [3]stats.Round
			scripts [3]string
		)
		for range 30 {
			p.now = p.now.Add(rapid.SampledFrom([]time.Duration{time.Second, time.Second, time.Minute, 9 * time.Hour}).Draw(r, "wait"))
			w, today := rapid.IntRange(0, 2).Draw(r, "window"), game.DayOf(p.now)
			if rounds[w].Game == nil || rounds[w].Game.Over() {
				day := rapid.SampledFrom([]game.Day{today, today, today.Previous(), today.Next()}).Draw(r, "day")
				if round, err := windows[w].open(game.NewDaily(game.Plain, day)); err == nil && !round.Resumed {
					rounds[w] = round
					scripts[w] = rapid.SampledFrom([]string{withFalls(day, 0), withFalls(day, 1), withFalls(day, 1)[:1] + "Q"}).Draw(r, "script")
				}
				continue
			}
			moves := min(rapid.SampledFrom([]int{1, 99}).Draw(r, "moves"), len(scripts[w]))
			for _, a := range scripts[w][:moves] {
				if err := rounds[w].Game.Play(game.Action(a)); err != nil {
					r.Fatal(err)
				}
				rounds[w].Outlook() // A front end asks after each action.
			}
			scripts[w] = scripts[w][moves:]
			want := p.stats().DailyStreak
			for _, round := range rounds {
				if round.Game == nil || !round.Game.Over() {
					continue
				}
				shown, shared := round.Outlook().Streak, round.StreakToShare()
				mayShare := round.Game.Status().Won && round.Game.Origin().Day <= game.DayOf(p.now)
				if shown != want || shared != 0 && (shared != want || !mayShare) {
					r.Fatalf("a result shows %d and shares %d, and the statistics say %d", shown, shared, want)
				}
			}
		}
		for _, w := range windows {
			w.saver.Close()
		}
	})
}

func TestPlayThatAnotherWindowBeganFirstIsAReplay(t *testing.T) {
	p := newPlayer(t)
	first, _ := p.window().open(game.NewDaily(game.Plain, "2026-12-25"))
	second, _ := p.window().open(game.NewDaily(game.Plain, "2026-12-25"))
	for _, round := range []stats.Round{first, second} {
		p.now = p.now.Add(time.Second)
		_ = round.Game.Play(game.MoveUp)
	}
	if first.Standing() != stats.Counting || second.Standing() != stats.Replay {
		t.Errorf("the standings are %v and %v", first.Standing(), second.Standing())
	}
}

func TestLuckAloneEndsNoStreak(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(24 * time.Hour)
	stdout, stderr := p.run("--daily", spaced(withFalls("2026-12-26", game.DailyLives)), exitOK)
	holds(t, stdout+stderr, "Outcome: lost", "never slipped, so the day counts", "Daily streak: 2.")
	page, _ := p.run("stats", "", exitOK)
	holds(t, page, "Daily streak: 2   Longest streak: 2\n", "  O  O\n", "O is also a day", "(won 1, lost 1)")

	p.now = p.now.Add(24 * time.Hour)
	slip := withFalls("2026-12-27", 1)[:2]
	_, stderr = p.run("--daily --lang ko", spaced(strings.Repeat(slip, game.DailyLives)), exitOK)
	if holds(t, stderr, "연속 기록이 끊겼습니다."); p.stats().DailyStreak != 0 {
		t.Error("a day of slips counts")
	}
}

func TestOnlyAPlayThatAddedToTheStreakSharesIt(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25")[:1], exitFailure)
	p.now = p.now.Add(9 * 24 * time.Hour)
	for _, c := range []struct {
		day  game.Day
		want int
	}{{"2027-01-03", 1}, {"2027-01-04", 0}, {"2026-12-25", 0}} {
		round, _ := p.window().open(game.NewDaily(game.Plain, c.day))
		for _, a := range withFalls(c.day, 0)[len(round.Game.Actions()):] {
			_ = round.Game.Play(game.Action(a))
		}
		if got := round.StreakToShare(); got != c.want || round.Standing() != stats.Counting {
			t.Errorf("%s shares a streak of %d", c.day, got)
		}
	}
	_, stderr := p.run("--daily=2027-01-04", crossDaily("2027-01-04"), exitOK)
	holds(t, stderr, "A new bridge comes the day after.")
}
