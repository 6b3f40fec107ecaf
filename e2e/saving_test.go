//go:build unix

package e2e

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const shortCode = "TE9A3F" // UDD

// folder returns the platform's place for the user's records.
func (u *user) folder() string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(u.home, "Library/Application Support/bridgegame")
	}
	return filepath.Join(u.home, ".local/share/bridgegame")
}

func (u *user) history() string { return filepath.Join(u.folder(), "games.jsonl") }

type counts struct{ Won, Lost, Unfinished, Damaged int }

func (u *user) has(want counts) {
	u.t.Helper()
	stdout, stderr, status := u.run("", "stats", "--json")
	var got counts
	must(u.t, json.Unmarshal([]byte(stdout), &got))
	if got != want || status != 0 {
		u.t.Errorf("got %+v, want %+v; status %d, standard error %q", got, want, status, stderr)
	}
}

// finish types a whole game into the dialogue, and returns its standard error.
func (u *user) finish(actions string, args ...string) string {
	u.t.Helper()
	var stderr strings.Builder
	cmd := u.command(program(), args...)
	cmd.Stderr = &stderr
	term := u.open(cmd)
	term.press(answers(actions))
	term.exits(0)
	return stderr.String()
}

func TestSomeGamesNeverTouchTheDisk(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run(answers("UDD"), "--code", shortCode)
	u.run(answers("U"), "--code", shortCode)
	u.finish("UDD", "--bridge", "UDD")
	u.finish("UDD", "--code", shortCode, "--no-save")
	for keys, args := range map[string][]string{
		"u" + esc: {"--bridge", "UDD"},
		"uq":      {"--code", shortCode, "--no-save"},
		"\rq":     nil, // no move yet
	} {
		term := u.tui(args...)
		term.press(keys)
		term.exits(0)
		term.lacks("resume")
	}
	if files, _ := os.ReadDir(u.home); len(files) > 0 {
		t.Errorf("created %v", files)
	}
}

func TestSavingAddsNothingToStandardOutput(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	want, _, _ := u.run(answers("UURDD"), "--code", shortCode)
	var stdout strings.Builder
	cmd := u.command(program(), "--code", shortCode)
	cmd.Stdout = &stdout
	term := u.open(cmd)
	term.press(answers("UURDD"))
	term.exits(0)
	if stdout.String() != want {
		t.Errorf("got:\n%s\nwant:\n%s", &stdout, want)
	}
	u.has(counts{Won: 1})
}

func TestRecordsAreInTheChosenFolderAndPrivate(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for folder, env := range map[string][]string{
		"own":            {"BRIDGEGAME_HOME=" + dir + "/own", "XDG_DATA_HOME=" + dir + "/unused"},
		"xdg/bridgegame": {"XDG_DATA_HOME=" + dir + "/xdg"},
	} {
		u := newUser(t, env...)
		u.finish("UDD", "--code", shortCode)
		u.tui("--code", shortCode).press("u", "1/3")
		if history := readFile(t, filepath.Join(dir, folder, "games.jsonl")); !strings.Contains(history, `"actions":"UDD"`) {
			t.Errorf("%s holds %q", folder, history)
		}
	}
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && path != dir && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestWinQuitAndLastLifeAreFinal(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	stderr := u.finish("UDD", "--code", shortCode) + u.finish("DQ", "--code", shortCode) + u.finish("D", "--code", shortCode, "--lives", "1")
	if stderr != "" {
		t.Errorf("standard error %q", stderr)
	}
	u.has(counts{Won: 1, Lost: 2})
	term := u.start("resume")
	term.exits(1)
	term.see("[ERROR] 이어서 할 게임이 없습니다.")
}

func TestLeavingNamesResumeWhichShowsWhereTheGameStopped(t *testing.T) {
	t.Parallel()
	for keys, status := range map[string]int{ctrlD: 1, ctrlC: 130} {
		u := newUser(t)
		term := u.start("--code", shortCode, "--lives", "3", "--retry", "restart")
		term.press("U\nU\n", askCommand)
		term.press(keys)
		term.exits(status)
		term.see("bridgegame resume\n")
		u.has(counts{Unfinished: 1})

		term = u.start("resume", "--summary")
		term.see("시작합니다.\n\n3칸 중 2번 칸에서 떨어진 상태입니다.", "\n[ O | X ]\n[   |   ]\n\n남은 목숨: 2\n"+askCommand+"\n")
		term.press(answers("RUDD"), "총 시도한 횟수: 2", "--code TE9A3F")
		term.exits(0)
		u.has(counts{Won: 1})
	}
}

func TestEitherFrontEndGoesOnWithTheOthersGame(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.tui("--code", shortCode, "--lang", "en")
	term.press("drq")
	term.exits(0)
	term.see("bridgegame resume --tui --lang en\n")

	term = u.start("resume", "--describe", "--lang", "en") // The board is empty, so none is shown.
	term.see("Welcome to the bridge game.\n\nYou are before cell 1 of 3. This is attempt 2. Lives are unlimited.\nChoose")
	term.press("U\n"+ctrlD, "Cell 1 of 3, up: you crossed.", "bridgegame resume --describe --lang en\n")
	term.exits(1)

	term = u.start("resume", "--tui")
	term.see("1/3", "시도 2")
	term.press("ddnu" + ctrlC)
	term.exits(130)
	term.see("bridgegame resume --tui\n")
	term.lacks("성공") // That was the game before.
	u.has(counts{Won: 1, Unfinished: 1})
}

func TestResumeNeedsATerminal(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	term := u.tui("--code", shortCode)
	term.press("uq")
	term.exits(0)
	for _, script := range []string{"bridgegame resume </dev/null", "bridgegame resume --tui </dev/null", "bridgegame resume --tui >/dev/null"} {
		term := u.open(u.command("sh", "-c", script))
		term.exits(1)
		term.see("[ERROR] 게임은 터미널에서만")
	}
	u.has(counts{Unfinished: 1})
}
