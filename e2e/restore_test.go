//go:build unix

package e2e

import (
	"bufio"
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	pairs "bridgegame/internal/terminal"
)

func TestTerminalIsRestoredAfterLeaving(t *testing.T) {
	t.Parallel()
	for keys, status := range map[string]int{
		esc: 0, esc + esc: 0, "q": 0, ctrlC: 130,
		"\x1b[27;5;67~": 130, "\x1b[1089::99;5u": 130, "\x1b[200~lost end" + ctrlC: 130,
	} {
		term := newUser(t).tui("--bridge", "UDD")
		term.press(keys)
		term.exits(status)
	}
}

func TestTerminalIsRestoredAfterASignal(t *testing.T) {
	t.Parallel()
	for signal, status := range map[syscall.Signal]int{syscall.SIGHUP: 129, syscall.SIGINT: 130, syscall.SIGQUIT: 131, syscall.SIGTERM: 143} {
		term := newUser(t).tui("--bridge", "UDD")
		must(t, term.cmd.Process.Signal(signal))
		term.exits(status)
		term.lacks("goroutine")
	}
}

func TestTerminalIsRestoredAfterAPanic(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	const start = "func (h *home) newBridge() {"
	term := u.open(u.command(patched(t, testedGame, "../internal/tui/home.go", start, start+`panic("planted")`), "tui"))
	term.see("[Enter]")
	term.press(up + enter)
	term.exits(1)
	if !strings.Contains(term.output(), "planted") {
		t.Errorf("the panic was not shown:\n%s", term.screen())
	}
}

func shell(t *testing.T) *terminal {
	u := newUser(t, "PS1=shell> ")
	term := u.open(u.command("bash", "--norc", "--noediting", "-i"))
	term.see("shell>")
	return term
}

// suspended starts a game under a shell, makes one move and presses Ctrl-Z.
func suspended(t *testing.T) *terminal {
	term := shell(t)
	term.press("bridgegame tui --bridge UDD\r", "0/3")
	term.press("u", "1/3")
	term.press(ctrlZ, "Stopped")
	return term
}

func TestGameGoesOnAfterSuspension(t *testing.T) {
	t.Parallel()
	term := suspended(t)
	term.isRestored()
	term.press("fg\r", "1/3", "/U]")
	term.press("dd", "게임 성공 여부: 성공", "[N]")
	term.press("q", "--code TE9A3F\nshell>")
	term.isRestored()
}

func TestSuspendedGameCanBeKilled(t *testing.T) {
	t.Parallel()
	suspended(t).press("kill %1; "+untilGone, "gone0")
	suspended(t).press("bg; sleep 0.2; kill %1; "+untilGone, "gone0")
}

const untilGone = "while kill -0 %1 2>&-; do sleep 0.01; jobs >&-; done 2>&-; echo gone$?\r"

func TestGameInTheBackgroundCanBeKilledOrBroughtForward(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"bridgegame tui", "bridgegame"} {
		shell(t).press(game+" & sleep 0.2; kill $!; "+untilGone, "gone0")
		term := shell(t)
		term.press(game+" --bridge UDD & sleep 0.2; fg\r", "U")
		term.waitFor("a question", func() bool { return strings.Contains(term.screen(), "위") })
		term.press("U\rD\rD\r", "게임 성공 여부: 성공")
	}
}

func TestSuspensionFromOutsideOrWithCapsLockRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	term := shell(t)
	term.press("sh -c 'echo $$ >pid; exec bridgegame tui --bridge UDD'\r", "0/3")
	pid, err := strconv.Atoi(strings.TrimSpace(readFile(t, filepath.Join(term.cmd.Dir, "pid"))))
	must(t, err)
	must(t, syscall.Kill(pid, syscall.SIGTSTP))
	term.see("Stopped")
	term.isRestored()
	term.press("clear; fg\r", "0/3")
	term.press("\x1b[27;5;90~", "Stopped")
	term.isRestored()
}

func TestCtrlCStopsTheShellsLoop(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"bridgegame", "bridgegame tui", "bridgegame --memory --describe"} {
		term := shell(t)
		term.press("for i in 1 2; do "+game+"; done\r", "다리")
		term.press(ctrlC)
		term.settle(`shell>$`)
		term.press("echo status$?\r", "status130")
	}
}

func TestSIGQUITLeavesNoTraceInTheDialogue(t *testing.T) {
	t.Parallel()
	term := newUser(t).start()
	term.see(askLength)
	must(t, term.cmd.Process.Signal(syscall.SIGQUIT))
	term.exits(131)
	term.lacks("goroutine")

	// A piped game sets its handler beside its first lines. This one prints a second prompt once it has.
	u := newUser(t)
	const waits = "<-quit\n"
	u.program = patched(t, testedGame, "../internal/terminal/signal.go", waits, `os.Stdout.WriteString("`+askLength+`\n"); `+waits)
	p := u.pipe("--bridge", longBridge)
	p.next()
	p.next()
	must(t, p.cmd.Process.Signal(syscall.SIGQUIT))
	p.endsQuietly(131)
}

func TestGameEndsWhenItsTerminalGoesWithNoSignal(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	master, slave, err := pairs.OpenPair()
	must(t, err)
	cmd := u.command(program(), "tui", "--code", shortCode)
	cmd.Stdin, cmd.Stdout, cmd.SysProcAttr = slave, slave, &syscall.SysProcAttr{Setsid: true} // not its controlling terminal
	must(t, errors.Join(cmd.Start(), slave.Close()))
	screen := bufio.NewReader(master)
	for _, keys := range []string{"u", ""} {
		_, err = screen.ReadString('@') // The player is drawn, and then drawn again.
		must(t, err)
		_, err = master.WriteString(keys)
		must(t, err)
	}
	must(t, master.Close())
	_ = cmd.Wait()
	if status := shellStatus(cmd.ProcessState); status != 129 {
		t.Errorf("status %d", status)
	}
	u.start("resume").see("[ O ]", askMove)
}

func TestCtrlZWithNoShellToReturnToDoesNotHang(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press(ctrlZ+"u", "1/3")
}

func TestFullScreenNeedsATerminalThatCanShowIt(t *testing.T) {
	t.Parallel()
	for _, script := range []string{"bridgegame tui </dev/null", "bridgegame tui >/dev/null", "TERM=dumb bridgegame tui"} {
		u := newUser(t, "BRIDGEGAME_LANG=en")
		term := u.open(u.command("sh", "-c", script))
		term.exits(2)
		if out := term.output(); !strings.Contains(out, "dialogue, run 'bridgegame'") || strings.Contains(out, esc) {
			t.Errorf("%s: output %q", script, out)
		}
	}
}
