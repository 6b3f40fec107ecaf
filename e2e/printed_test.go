//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
)

// runsWhatItPrinted waits for the program to end, and runs the last command that it has printed.
func (u *user) runsWhatItPrinted(term *terminal) *terminal {
	u.t.Helper()
	term.wait()
	commands := regexp.MustCompile(`bridgegame[ a-z0-9A-Z=-]*`).FindAllString(ansi.Strip(term.output()), -1)
	if len(commands) == 0 {
		u.t.Fatalf("no command is on the screen:\n%s", term.screen())
	}
	return u.open(u.command("sh", "-c", "exec "+commands[len(commands)-1]))
}

// leaves plays some keys on the full screen, and leaves the game unfinished.
func (u *user) leaves(keys string, args ...string) {
	term := u.tui(args...)
	term.press(keys + ctrlC)
	term.wait()
}

// withYesterdayAtStake returns a user who won both dailies two days ago, began yesterday's, and has since left a casual game.
func withYesterdayAtStake(t *testing.T) *user {
	u, before := newUser(t), today.Previous().Previous()
	u.setClock(noon.AddDate(0, 0, -2))
	u.finish(game.DailySetup(before).Bridge.String(), "--daily")
	run, _ := game.ReplayRun(game.DailyRun(before), "S")
	keys := "S"
	for _, step := range run.Path() {
		keys += string(step.Side)
	}
	u.finish(keys+"Q", "--daily", "--memory", "--describe")
	u.setClock(noon.AddDate(0, 0, -1))
	u.leaves("s", "--daily", "--memory")
	u.leaves(game.DailySetup(today.Previous()).Bridge.String()[:1], "--daily")
	u.setClock(noon)
	return u
}

func TestCommandToGoOnOpensTheGameThatWasLeft(t *testing.T) {
	t.Parallel()
	u := withYesterdayAtStake(t)
	u.leaves("ud", "--code", longCode)

	term := u.tui("--lang", "en")
	term.see("> Yesterday's bridge")
	term.press(enter, "1/12")
	term.press(esc)
	term = u.runsWhatItPrinted(term)
	term.see("Daily bridge (2026-12-24)", "1/12", "Esc]")
	term.press(ctrlC)
	term.wait()

	term = u.start("--daily=2026-12-24", "--describe")
	term.see("이동할 칸을")
	term.press(ctrlC)
	term = u.runsWhatItPrinted(term)
	term.see("12월 24일의 다리", "12칸 중 1번째, ", "이동할 칸을")
	term.press(answers(game.DailySetup("2026-12-24").Bridge.String()[1:2]), "12칸 중 2번째, ")
	term.press(ctrlC)
	term.wait()

	// Now the daily is the later one, and no command but home's opens the casual game.
	term = u.tui("--lang", "en")
	term.see("> Yesterday's bridge", "20 cells")
	term.press(up+enter, "2/20")
	term.press(esc, "pick it at home")
	u.runsWhatItPrinted(term).see("Go on", "20 cells, at cell 3")
}

func TestCommandsOfTheStatisticsAndOfARefusalOpenWhatTheySay(t *testing.T) {
	t.Parallel()
	u := withYesterdayAtStake(t)
	for _, c := range []struct {
		user  *user
		args  []string
		shows []string
	}{
		{u, []string{"stats"}, []string{"Daily run (2026-12-24)", "Going on with", "Esc]"}},
		{u, []string{"stats", "--describe"}, []string{"Daily bridge (2026-12-24)", "Cell 1 of 12"}},
		{newUser(t), []string{"stats"}, []string{"Today's bridge", "Esc]"}},
		{newUser(t), []string{"stats", "--describe"}, []string{"Daily bridge (2026-12-25)", "Choose a side"}},
	} {
		term := c.user.runsWhatItPrinted(c.user.start(append(c.args, "--lang", "en")...))
		term.see(c.shows...)
		term.press(ctrlC)
		term.wait()
	}
	refused := u.start("--memory", "--daily=2020-01-01", "--lang", "en")
	refused.exits(2)
	if !strings.Contains(refused.output(), "'bridgegame tui --memory --daily=2020-01-01 --lang en'") {
		t.Error(refused.output())
	}
	u.runsWhatItPrinted(u.start("stats", "--no-such-flag", "--lang", "ko")).see("사용법")
}

func TestCursorStaysWithItsGameAtMidnight(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{"": "> Go on                 Daily bridge (2026-12-25), 12 cells", up: "> Go on                 20 cells"} {
		u := newUser(t, "BRIDGEGAME_LANG=en")
		u.leaves("ud", "--code", longCode)
		u.leaves(game.DailySetup(today).Bridge.String()[:1], "--daily")
		term := u.tui()
		term.see("> Today's bridge        under way")
		if keys != "" {
			term.press(keys, "> Go on")
		}
		u.setClock(noon.Add(12 * time.Hour))
		term.see("Today's bridge        not played", want)
	}
}

func TestCtrlLDrawsTheScreenAgain(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", longBridge)
	term.press("u", "1/20")
	want := term.settle(`/U` + whole)
	term.mu.Lock()
	_, _ = term.emulator.WriteString("\r\n\n\nMessage from another program\r\n\n")
	term.mu.Unlock()
	term.press("\x0c")
	term.waitFor("the screen as it was", func() bool { return term.screen() == want })
}
