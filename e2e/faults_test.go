//go:build unix

package e2e

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestKillAtAnyMomentLosesNothingThatWasShown(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		u := newUser(t)
		term := u.start("--code", shortCode, "--describe", "--lang", "en")
		term.see("Choose")
		term.press("U\n", "crossed")
		term.press("D\nD\n")
		time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond) // to choose the moment
		must(t, term.cmd.Process.Kill())
		term.wait()
		shown := min(strings.Count(term.output(), "you crossed"), 3)

		term = u.start("resume", "--describe", "--lang", "en")
		term.waitFor("a prompt or an error", func() bool { return strings.ContainsAny(term.screen(), "([") })
		saved := 3
		if _, at, resumed := strings.Cut(term.screen(), "Cell "); resumed {
			saved = int(at[0] - '0')
			term.press(strings.Repeat("D\n", 3-saved))
		}
		term.wait()
		if saved < shown {
			t.Fatalf("%d moves were shown, and %d saved", shown, saved)
		}
		u.has(counts{Won: 1})
		if history := readFile(t, u.history()); strings.Count(history, "\n") != 1 {
			t.Fatalf("the history is %q", history)
		}
	}
}

func TestTwentyGamesAtOnceAreAllRecordedWhole(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	var terms []*terminal
	for range 20 {
		terms = append(terms, u.start("--code", longCode))
	}
	for _, term := range terms {
		term.press(answers(longBridge))
	}
	for _, term := range terms {
		term.exits(0)
	}
	u.has(counts{Won: 20})
}

func TestTwoResumesNeverTakeTheSameGame(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	playing := u.tui("--code", shortCode)
	playing.press("u", "1/3")
	busy := u.start("resume")
	busy.exits(1)
	busy.see("다른 창에서 진행 중")
	playing.press("q")
	playing.exits(0)

	taken := 0
	for _, term := range []*terminal{u.start("resume"), u.start("resume"), u.start("resume")} {
		term.waitFor("a prompt or an error", func() bool {
			return strings.Contains(term.screen(), askMove) || strings.Contains(term.screen(), "[ERROR]")
		})
		taken += strings.Count(term.screen(), askMove)
	}
	if taken != 1 {
		t.Errorf("the game was taken %d times", taken)
	}
}

// A limit on the size of files stands in for a full disk: writes fail, or stop
// part of the way.
func TestFullDiskWarnsOnceAndSparesEarlierRecords(t *testing.T) {
	t.Parallel()
	for _, blocks := range []int{0, 1} { // of 512 bytes, which hold two records and a piece of a third
		u := newUser(t)
		u.finish("UDD", "--code", shortCode)
		u.finish("UDD", "--code", shortCode)
		before := readFile(t, u.history())

		term := u.open(u.command("sh", "-c", fmt.Sprintf("ulimit -f %d; exec bridgegame --code %s", blocks, shortCode)))
		term.press(answers("UURDD"))
		term.exits(0)
		if out := term.output(); strings.Count(out, "[WARNING]") != 1 || !strings.Contains(out, "게임 성공 여부: 성공") {
			t.Errorf("limit %d: output:\n%s", blocks, out)
		}
		if after := readFile(t, u.history()); after != before {
			t.Errorf("limit %d: the history became %q", blocks, after)
		}
		u.has(counts{Won: 2 + blocks}) // With room for a small file, the game is kept in one.
	}
}

func TestFolderThatCannotBeWrittenWarnsOnceAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"BRIDGEGAME_HOME=" + os.DevNull + "/records", "HOME="} {
		u := newUser(t, env, "BRIDGEGAME_LANG=en")
		if stderr := u.finish("UURDD", "--code", shortCode); !strings.HasPrefix(stderr, "[WARNING] Saving failed") || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: standard error %q", env, stderr)
		}
		term := u.tui("--code", shortCode)
		term.press("u", "1/3", "[WARNING] Saving failed")
		term.press("ddnuq" + esc)
		term.exits(0)
		term.see("[WARNING] Saving failed, so a game")
		term.lacks("resume")
	}
}

func TestWarningGoesOnceSavingWorksAgain(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	writeFile(t, u.folder(), "a file in the folder's way")
	term := u.tui("--code", shortCode)
	term.press("u", "1/3", "[WARNING]")
	must(t, os.Remove(u.folder()))
	term.press("d", "2/3")
	term.waitFor("the warning go", func() bool { return !strings.Contains(term.screen(), "[WARNING]") })
	term.press(esc)
	term.exits(0)
	term.lacks("WARNING")
}

func TestWhatIsNoFileIsNamedAndHangsNothing(t *testing.T) {
	t.Parallel()
	for kind, plant := range map[string]func(string) error{
		"named pipe":    func(path string) error { return syscall.Mkfifo(path, 0o600) },
		"dangling link": func(path string) error { return os.Symlink("nowhere", path) },
	} {
		for _, name := range []string{"games.jsonl", "games.lock", "unfinished", "unfinished/a.json"} {
			u := newUser(t, "BRIDGEGAME_LANG=en")
			path := filepath.Join(u.folder(), name)
			must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), plant(path)))
			said := u.finish("UDD", "--code", shortCode)
			_, stderr, status := u.run("", "stats")
			if said += stderr; status != 0 || !strings.Contains(said, path+": it is not an ordinary file") {
				t.Errorf("%s as %s: status %d, standard error %q", kind, name, status, said)
			}
			u.start("resume").exits(1)
		}
	}
}
