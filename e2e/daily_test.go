//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"bridgegame/internal/game"
)

func TestHomeLeftOpenPastMidnightShowsTheNewDay(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	// In this zone, midnight is two or three seconds away.
	midnight := time.Now().Truncate(time.Second).Add(3 * time.Second).UTC()
	behind := midnight.Sub(midnight.Truncate(24 * time.Hour))
	day := game.DayOf(midnight).Previous()
	u.env = append(u.env, fmt.Sprintf("TZ=ZZZ%d:%02d:%02d", behind/time.Hour, behind/time.Minute%60, behind/time.Second%60))
	// The day's win is planted, so that a slow start sees less, and cannot fail.
	writeFile(t, u.history(), fmt.Sprintf(`{"version":1,"id":"a","started":"%[1]sT12:00:00Z","time":"%[1]sT12:00:00Z","bridge":"%[2]s",`+
		`"source":"daily","day":"%[1]s","retry":"restart","lives":10,"actions":"%[2]s"}`, day, game.DailySetup(day).Bridge))
	u.tui().see("not played, streak 1")
}

func TestNewPlayerNeedsNoLetterKey(t *testing.T) {
	t.Parallel()
	term := newUser(t, "BRIDGEGAME_LANG=en", "TZ="+zoneAtNoon()).tui()
	term.see("> Today's bridge")
	arrows := strings.NewReplacer("U", up, "D", down)
	term.press(enter+arrows.Replace(game.DailySetup(game.DayOf(time.Now().UTC())).Bridge.String()), "without a fall", "streak 1")
	term.press(left+enter, "> New bridge", "won (attempts 1)")
	term.press(down+down+down+enter+" "+arrows.Replace(string(firstFallOfRun(game.DayOf(time.Now().UTC())))), "next bridge")
	term.press(right+enter, "Really")
	term.press(right+enter, "Longest bridge: 0")
	term.press(left+enter+strings.Repeat(down, 5)+enter, "Longest streak: 1")
	term.press(enter, "Today's memory run")
	term.press(esc)
	term.exits(0)
}

func TestSecondWindowLearnsOfTheFirstAndShowsTheStreakOnRecord(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en", "TZ="+zoneAtNoon())
	sides := game.DailySetup(game.DayOf(time.Now().UTC())).Bridge.String()
	first, second := u.tui("--daily"), u.tui("--daily")
	first.press(sides[:1], "1/12")
	second.press(sides[:1], "Another window has begun")
	second.press(sides[1:], "Daily streak: 0.", "(replay)")
	first.press(sides[1:], "Daily streak: 1.")
	second.see("Daily streak: 1.")
}

func TestFinishedDailyIsSeenAgainAtHome(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en", "TZ="+zoneAtNoon())
	term := u.tui()
	term.press(down+down+enter+"s", "*")
	term.press("h", "under way", "Memory run, 3 cells, at cell 1")
	term.press(enter, "from memory")
	term.press("h"+up+up+enter, "back to the first cell")
	term.press(game.DailySetup(game.DayOf(time.Now().UTC())).Bridge.String(), "without a fall", "Daily streak: 1.")
	term.press("h"+up+up+up+up+down+down+enter, "without a fall", "won:", "[R] replay")
	term.press("r", "This is a replay")
}

func TestResumeRowPassesOverAGameThatIsOpenElsewhere(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	left := u.tui("--code", longCode)
	left.press("udq")
	left.exits(0)
	u.tui("--code", shortCode).press("u", "1/3")
	home := u.tui()
	home.see("20칸 중 3번째 칸")
	home.press(enter, "2/20")
}

func TestHAndEnterGoOnWithTheGameThatWasLeft(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	const past = "--daily=2020-01-01"
	older := u.tui(past)
	older.press(game.DailySetup("2020-01-01").Bridge.String()[:1]+"q", "To go on")
	newer := u.tui("--code", longCode)
	newer.press("udh", "> Go on")
	newer.press(enter, "2/20")
	newer.press("q", "To go on")
	// No move is made here, so the other game is still the one that was played last.
	older = u.tui(past)
	older.press("h", "> Go on", "12 cells, at cell 2")
	older.press(enter, "1/12")
}

func TestFinishedDailyIsSeenAgainFromTheCommandLine(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en", "TZ="+zoneAtNoon())
	today := game.DayOf(time.Now().UTC())
	u.tui("--daily").press(game.DailySetup(today).Bridge.String(), "Daily streak: 1.")
	u.tui("--daily", "--memory").press("s"+string(firstFallOfRun(today))+"qy", "Longest bridge: 0")
	for result, args := range map[string][]string{"without a fall": {"--daily"}, "Longest bridge: 0": {"--memory", "--daily=" + string(today)}} {
		term := u.tui(args...)
		term.see(result, "[R] replay")
		term.press("r", "This is a replay")
	}
}

// firstFallOfRun returns the side that does not hold on the first cell of a day's run.
func firstFallOfRun(day game.Day) game.Side {
	run, _ := game.ReplayRun(game.DailyRun(day), "S")
	return run.Path()[0].Side.Other()
}
