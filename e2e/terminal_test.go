//go:build unix

package e2e

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/sys/unix"

	pairs "bridgegame/internal/terminal"
)

const (
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1b[C"
	left  = "\x1b[D"
	esc   = "\x1b"
	enter = "\r"
	ctrlC = "\x03"
	ctrlD = "\x04"
	ctrlZ = "\x1a"
)

// terminal is a pseudo-terminal with a program in it and a screen to read.
// Tests wait for a screen, and never for a time.
type terminal struct {
	t       testing.TB
	cmd     *exec.Cmd
	master  *os.File
	initial *term.State
	changed chan struct{}
	closed  chan struct{}
	sending sync.Mutex // A terminal puts no answer in the middle of a sequence.

	mu       sync.Mutex
	emulator *vt.Emulator
	raw      []byte
}

// start runs the game in a terminal of 80 by 24.
func (u *user) start(args ...string) *terminal {
	return u.open(u.command(u.program, args...))
}

// open gives the terminal to each of the command's streams that is not yet set.
func (u *user) open(cmd *exec.Cmd) *terminal {
	master, slave, err := pairs.OpenPair()
	must(u.t, err)
	t := &terminal{
		t: u.t, cmd: cmd, master: master, emulator: vt.NewEmulator(80, 24),
		changed: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	t.resize(80, 24)
	t.initial, err = term.GetState(master.Fd())
	must(u.t, err)

	if cmd.Stdin == nil {
		cmd.Stdin = slave
	}
	if cmd.Stdout == nil {
		cmd.Stdout = slave
	}
	if cmd.Stderr == nil {
		cmd.Stderr = slave
	}
	cmd.ExtraFiles = []*os.File{slave}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 3}
	must(u.t, cmd.Start())
	must(u.t, slave.Close())

	go t.draw()
	go t.answerQueries(master.Fd())
	u.t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		_ = master.Close()
	})
	return t
}

// echoedAnswer is none of the program's output. It shows if the program lets go of the
// terminal just between answerQueries' look and its write.
var echoedAnswer = regexp.MustCompile(`\^\[\[\?[\d;]+(c|\$y)`)

func (t *terminal) draw() {
	defer close(t.closed)
	defer func() { _ = t.emulator.InputPipe().(io.Closer).Close() }()
	buf := make([]byte, 16<<10)
	for {
		n, err := t.master.Read(buf)
		if err != nil {
			return
		}
		printed := echoedAnswer.ReplaceAll(buf[:n], nil)
		t.mu.Lock()
		t.raw = append(t.raw, printed...)
		_, _ = t.emulator.Write(printed)
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
	}
}

// answerQueries takes every answer, because the emulator blocks until one is taken.
// It sends none once the program has let go of the terminal: Bubble Tea waits only half
// a second for them, and on a busy machine a later one would be echoed as typed text.
func (t *terminal) answerQueries(fd uintptr) {
	buf := make([]byte, 1<<10)
	for {
		n, err := t.emulator.Read(buf)
		if err != nil {
			return
		}
		if state, err := term.GetState(fd); err == nil && !reflect.DeepEqual(state, t.initial) {
			t.sending.Lock()
			_, _ = t.master.Write(buf[:n])
			t.sending.Unlock()
		}
	}
}

func (t *terminal) resize(width, height int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.emulator.Resize(width, height)
	must(t.t, unix.IoctlSetWinsize(int(t.master.Fd()), unix.TIOCSWINSZ, &unix.Winsize{Col: uint16(width), Row: uint16(height)}))
}

// screen returns the text on the screen, with no blanks at its right or bottom.
func (t *terminal) screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var screen string
	for line := range strings.Lines(t.emulator.String()) {
		screen += strings.TrimRight(line, " \n") + "\n"
	}
	return strings.TrimRight(screen, "\n") + "\n"
}

// output returns every byte that the program has written.
func (t *terminal) output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.raw)
}

// waitFor gives up only on a program that has stopped drawing, so a slow one cannot fail.
func (t *terminal) waitFor(what string, done func() bool) {
	t.t.Helper()
	for !done() {
		select {
		case <-t.changed:
		case <-time.After(patience):
			t.t.Fatalf("never saw %s. The screen:\n%s", what, t.screen())
		}
	}
}

// see waits until the screen holds all the texts at once.
func (t *terminal) see(texts ...string) {
	t.t.Helper()
	t.waitFor(strings.Join(texts, " with "), func() bool {
		screen := t.screen()
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
}

func (t *terminal) lacks(text string) {
	t.t.Helper()
	if screen := t.screen(); strings.Contains(screen, text) {
		t.t.Errorf("%q is on the screen:\n%s", text, screen)
	}
}

// press sends keys in one burst, and then waits to see the texts.
func (t *terminal) press(keys string, texts ...string) {
	t.t.Helper()
	_, err := io.WriteString(t.master, keys)
	must(t.t, err)
	t.see(texts...)
}

// pressInTwo sends one sequence in two pieces, with a pause between them.
func (t *terminal) pressInTwo(first string, pause time.Duration, rest string) {
	t.t.Helper()
	t.sending.Lock()
	defer t.sending.Unlock()
	_, err := io.WriteString(t.master, first)
	must(t.t, err)
	time.Sleep(pause)
	_, err = io.WriteString(t.master, rest)
	must(t.t, err)
}

// wait returns the program's status, once all its output is on the screen.
func (t *terminal) wait() int {
	_ = t.cmd.Wait()
	<-t.closed
	return shellStatus(t.cmd.ProcessState)
}

// exits checks the status, and that the terminal is left as it was found.
func (t *terminal) exits(status int) {
	t.t.Helper()
	if got := t.wait(); got != status {
		t.t.Errorf("status %d, want %d. The screen:\n%s", got, status, t.screen())
	}
	t.isRestored()
}

func (t *terminal) isRestored() {
	t.t.Helper()
	state, err := term.GetState(t.master.Fd())
	must(t.t, err)
	if !reflect.DeepEqual(state, t.initial) {
		t.t.Error("the terminal's modes were not restored")
	}
	output := t.output()
	for set, reset := range map[string]string{
		ansi.SetModeAltScreenSaveCursor: ansi.ResetModeAltScreenSaveCursor,
		ansi.SetModeBracketedPaste:      ansi.ResetModeBracketedPaste,
		ansi.SetModeMouseButtonEvent:    ansi.ResetModeMouseButtonEvent,
		ansi.HideCursor:                 ansi.ShowCursor,
	} {
		if strings.LastIndex(output, set) > strings.LastIndex(output, reset) {
			t.t.Errorf("%q was never undone", set)
		}
	}
}
