//go:build unix

package e2e

import (
	"strings"
	"testing"
)

func TestPathVanishesByItselfAndThenNothingIsDrawn(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--memory", "--code", shortCode, "--lang", "en")
	term.press(" ", "[ * ][ * ][ * ]")
	term.see("from memory")
	term.press("ㅕ", "always work.")
	term.lacks("*")
	term.drawsNothingAfter("always work.")
}

func TestRunLeftOnABridgeGoesOnWithoutItsPath(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	term := u.tui("--memory", "--code", shortCode)
	term.press("sddd"+"s", "[ * ][ * ][ * ][   ]")
	must(t, term.cmd.Process.Kill())
	term.wait()

	term = u.tui()
	term.press(enter, "from memory", "Length 4")
	term.lacks("*")
	term.press("uuud" + "qq")
	term.exits(0)
	term.see("Longest bridge: 4\n\nTo share your result, copy this:\nMemory run, 4 cells (OO): bridgegame tui --memory --code TE9A3F\n")
}

func TestDailyThatIsOpenElsewhereIsNotStartedAgain(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	first := u.tui("--memory", "--daily")
	first.press(" ", "*")

	second := u.start("tui", "--memory", "--daily")
	second.exits(1)
	second.see("[ERROR] Your first play of this daily is open in another window.")
	home := u.tui()
	home.see("> Today's bridge", "under way")
	home.press(down+down+enter, "another window", "under way", "> Today's memory run")

	first.press(esc)
	first.exits(0)
	home.press(enter, "Going on with your unfinished first play.", "from memory")
}

func TestHomeWithNothingSavedStillOffersEveryGame(t *testing.T) {
	t.Parallel()
	for _, term := range []*terminal{newUser(t).tui("--no-save"), newUser(t, "HOME=").tui()} {
		term.see("새 다리", "오늘의 다리", "오늘의 기억 다리")
		term.lacks("기록 보기")
		term.press(strings.Repeat(down, 9)+enter, "[Space]")
		term.press("h", "> 오늘의 기억 다리")
	}
}
