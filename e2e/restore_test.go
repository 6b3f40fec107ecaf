//go:build unix

package e2e

import (
	"strings"
	"syscall"
	"testing"
)

func TestTerminalIsRestoredAfterLeaving(t *testing.T) {
	for keys, status := range map[string]int{esc: 0, esc + esc: 0, "q": 0, ctrlC: 130} {
		term := newUser(t).tui("--bridge", "UDD")
		term.press(keys)
		term.exits(status)
	}
}

func TestTerminalIsRestoredAfterASignal(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGHUP: 129, syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		term := newUser(t).tui("--bridge", "UDD")
		must(t, term.cmd.Process.Signal(signal))
		term.exits(status)
	}
}

func TestTerminalIsRestoredAfterAPanic(t *testing.T) {
	u := newUser(t)
	const start = "func (m *model) start() {"
	term := u.open(u.command(patched(t, "../internal/tui/model.go", start, start+`panic("planted")`), "tui"))
	term.see("[Enter]")
	term.press(enter)
	term.exits(1)
	if !strings.Contains(term.output(), "planted") {
		t.Errorf("the panic was not shown:\n%s", term.screen())
	}
}

// suspended starts a game under a shell, makes one move and presses Ctrl-Z.
func suspended(t *testing.T) *terminal {
	u := newUser(t, "PS1=shell> ")
	term := u.open(u.command("bash", "--norc", "--noediting", "-i"))
	term.see("shell>")
	term.press("bridgegame tui --bridge UDD\r", "0/3")
	term.press("u", "1/3")
	term.press(ctrlZ, "Stopped")
	return term
}

func TestGameGoesOnAfterSuspension(t *testing.T) {
	term := suspended(t)
	term.isRestored()
	term.press("fg\r", "1/3", "[U/")
	term.press("dd", "게임 성공 여부: 성공", "[N]")
	term.press("q", "--code TE9A3F\nshell>")
	term.isRestored()
}

func TestSuspendedGameCanBeKilled(t *testing.T) {
	suspended(t).press("kill %1; while kill -0 %1 2>&-; do sleep 0.01; jobs >&-; done 2>&-; echo gone$?\r", "gone0")
}

func TestCtrlZWithNoShellToReturnToDoesNotHang(t *testing.T) {
	term := newUser(t).tui("--bridge", "UDD")
	term.press(ctrlZ+"u", "1/3")
}

func TestFullScreenNeedsATerminalThatCanShowIt(t *testing.T) {
	for _, script := range []string{"bridgegame tui </dev/null", "bridgegame tui >/dev/null", "TERM=dumb bridgegame tui"} {
		u := newUser(t, "BRIDGEGAME_LANG=en")
		term := u.open(u.command("sh", "-c", script))
		term.exits(2)
		if out := term.output(); !strings.Contains(out, "dialogue, run 'bridgegame'") || strings.Contains(out, esc) {
			t.Errorf("%s: output %q", script, out)
		}
	}
}
