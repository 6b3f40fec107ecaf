//go:build unix

package e2e

import (
	"strings"
	"testing"
	"time"

	"bridgegame/internal/game"
)

func TestHomeLeftOpenPastMidnightShowsTheNewDay(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en", "TZ=KST-9")
	u.finish(game.DailySetup(today).Bridge.String(), "--daily")
	home := u.tui()
	home.see("won (attempts 1), streak 1")
	u.setClock(noon.Add(3 * time.Hour)) // That is midnight in Korea.
	home.see("not played, streak 1")
}

func TestNewPlayerNeedsNoLetterKey(t *testing.T) {
	t.Parallel()
	term := newUser(t, "BRIDGEGAME_LANG=en").tui()
	term.see("> Today's bridge")
	arrows := strings.NewReplacer("U", up, "D", down)
	term.press(enter+arrows.Replace(game.DailySetup(today).Bridge.String()), "without a fall", "streak 1")
	term.press(left+enter, "> New bridge", "won (attempts 1)")
	term.press(down+down+down+enter+" "+arrows.Replace(string(firstFallOfRun(today))), "next bridge")
	term.press(right+enter, "Really")
	term.press(right+enter, "Longest bridge: 0")
	term.press(left+enter+strings.Repeat(down, 5)+enter, "Longest streak: 1")
	term.press(enter, "Today's memory run")
	term.press(esc)
	term.exits(0)
}

func TestSecondWindowLearnsOfTheFirstAndShowsTheStreakOnRecord(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	sides := game.DailySetup(today).Bridge.String()
	first, second := u.tui("--daily"), u.tui("--daily")
	first.press(sides[:1], "1/12")
	second.press(sides[:1], "Another window has begun")
	second.press(sides[1:], "You have no streak going.", "(replay)")
	first.press(sides[1:], "Daily streak: 1.")
	second.see("Daily streak: 1.")
}

func TestFinishedDailyIsSeenAgainAtHome(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	term := u.tui()
	term.press(down+down+enter+"s", "*")
	term.press("h", "> Today's memory run    under way")
	term.press(enter, "from memory")
	term.press("h"+up+up+enter, "back to the first cell")
	term.press(game.DailySetup(today).Bridge.String(), "without a fall", "Daily streak: 1.")
	term.press("h", "won (attempts 1)")
	term.press(up+up+up+up+down+enter, "without a fall", "won:", "[R] replay")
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
	home.see("20칸 중 3번 칸")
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
	u := newUser(t, "BRIDGEGAME_LANG=en")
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
