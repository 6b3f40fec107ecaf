//go:build unix

package e2e

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// sampleProgram returns the name of a solution on the PATH. Its whole path might need quotes.
var sampleProgram = sync.OnceValue(func() string { return filepath.Base(build("sample-solution", "./testdata/sample")) })

// checks runs the check in the user's home, and wants it to leave nothing behind.
func (u *user) checks(status int, args string, texts ...string) {
	u.t.Helper()
	scratch, before := u.t.TempDir(), tree(u.home)
	u.env = append(u.env, "TMPDIR="+scratch)
	stdout, stderr, got := u.run("", append([]string{"check"}, strings.Fields(args)...)...)
	missing := slices.DeleteFunc(texts, func(text string) bool { return strings.Contains(stdout+stderr, text) })
	if got != status || len(missing) > 0 {
		u.t.Errorf("check %s: status %d, want %d with %q:\n%s%s", args, got, status, missing, stdout, stderr)
	}
	if left := tree(scratch); len(left) > 1 || !slices.Equal(tree(u.home), before) {
		u.t.Errorf("check %s left %q and %q", args, left, tree(u.home))
	}
}

func tree(root string) (paths []string) {
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	return paths
}

func TestOurOwnGamePassesStrictlyUnderBothRules(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(0, "--strict bridgegame", "Retry rule: stay", "17 of 17 passed, notes: 1\n")
	u.checks(0, "--strict --json --retry RESTART -- bridgegame --retry restart", `{"passed":true,"retry":"restart","checks":[{"id":"start"`)
	u.checks(1, "--retry restart --lang ko bridgegame", "[실패]    retry", "17개 중 16개 통과")
	u.checks(1, "--assignment bridgegame", "[FAIL]    restart", "Rules broken: 1, beside 17 checks with no failure\n")
	u.checks(1, "bridgegame --lang en", "[FAIL]    prompts")
}

func TestCheckThatCannotBeginExits2(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(2, "", "There is no src/App.js")
	writeFile(t, filepath.Join(u.home, "game"), "no program")
	u.checks(2, "./game", "chmod +x")
	must(t, os.Chmod(filepath.Join(u.home, "game"), 0o755))
	u.checks(2, "game", "./game")
	u.checks(2, "./game", "Cannot start")
	u.checks(2, "-- .", "is a folder")
	u.checks(2, ". --json more", "is a folder")
	u.checks(2, ". --json --", "is a folder")
	u.checks(2, ". --jsno", "Did you mean: --json")
	if _, stderr, status := newUser(t, "TMPDIR="+os.DevNull).with(nodeMain, "").run("", "check"); status != 2 || !strings.Contains(stderr, "TMPDIR") {
		t.Errorf("with no temporary folder: status %d, %s", status, stderr)
	}
	u.checks(2, "no-such-solution", `"no-such-solution"`)
	u.checks(2, "—strict bridgegame", "Did you mean: --strict")
	u.checks(2, "--timeout 0s bridgegame", "--timeout")
	u.checks(2, "--timeout 5 bridgegame", "with its unit")
}

func TestCrashHangAndFloodAreFailuresWithTheirCause(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(1, sampleProgram()+" crash-at-retry", "exit status 1", "crash-at-retry\n")
	u.checks(1, "--timeout 200ms sleep 100", "--timeout 200ms")
	u.checks(1, "yes", "stopped after 1 MiB")
}

// withChildren returns a command for the sample, each start of which leaves a
// child behind. The pipe ends once every one of them has.
func withChildren(u *user, switches string) (command []string, alive *os.File) {
	path := filepath.Join(u.t.TempDir(), "alive")
	must(u.t, syscall.Mkfifo(path, 0o600))
	alive, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(u.t, err)
	u.t.Cleanup(func() { _ = alive.Close() })
	script := fmt.Sprintf("exec 9>%s; sleep 1000 & sleep 0.2; echo >&9; exec %s %s", quoted(path), sampleProgram(), switches)
	return []string{"check", "--timeout", "100s", "sh", "-c", script}, alive
}

func TestNoProcessOutlivesACheck(t *testing.T) {
	t.Parallel()
	const interrupted, killed = 128 + 2, 128 + 9
	for status, switches := range map[int]string{0: "", interrupted: "hang-at-start", killed: "hang-at-start"} {
		u := newUser(t, "TMPDIR="+t.TempDir())
		command, alive := withChildren(u, switches)
		term := u.start(command...)
		term.waitFor("progress", func() bool { return strings.Contains(term.output(), "검사하는 중") })
		// Until a solution has opened the pipe, it reads as ended.
		for n, began := 0, time.Now(); n == 0; n, _ = alive.Read(make([]byte, 1)) {
			if time.Sleep(time.Millisecond); time.Since(began) > patience {
				t.Fatalf("no solution has started:\n%s", term.screen())
			}
		}
		switch status {
		case interrupted:
			term.press(ctrlC)
		case killed:
			must(t, term.cmd.Process.Kill())
		}
		term.exits(status)
		if status != killed {
			term.lacks("검사하는 중")
		}
		_ = alive.SetReadDeadline(time.Now().Add(patience))
		if _, err := io.ReadAll(alive); err != nil {
			t.Errorf("%q: a child lives on: %v", switches, err)
		}
	}
}

func TestOutputThatIsHeldBackBehindAPipeIsSeen(t *testing.T) {
	t.Parallel()
	// C's stdio, in sed, flushes each line only at a terminal.
	u := newUser(t, "BRIDGEGAME_LANG=en")
	stdout, _, status := u.run("", "check", "--strict", "sh", "-c", sampleProgram()+" | sed ''")
	if status != 0 {
		t.Errorf("status %d:\n%s", status, stdout)
	}
}
