package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bridgegame/internal/record"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// player is someone at a terminal, with a folder of their own and a clock that
// a test can set.
type player struct {
	t   *testing.T
	env map[string]string
	now time.Time
}

func newPlayer(t *testing.T) *player {
	env := map[string]string{"BRIDGEGAME_HOME": t.TempDir(), "BRIDGEGAME_LANG": "en"}
	return &player{t, env, testSystem("", nil, nil).Now()}
}

// run types each word of answers on a line of its own. A second passes.
func (p *player) run(args, answers string, want ExitCode) (stdout, stderr string) {
	p.t.Helper()
	var out, errOut strings.Builder
	sys := testSystem(strings.ReplaceAll(answers, " ", "\n"), &out, &errOut)
	p.now = p.now.Add(time.Second)
	sys.IsTerminal = func(Stream) bool { return true }
	sys.Getenv = func(name string) string { return p.env[name] }
	sys.Now = func() time.Time { return p.now }
	if code := Run(strings.Fields(args), sys); code != want {
		p.t.Fatalf("%s: exit code %d, want %d; output:\n%s\nstandard error:\n%s", args, code, want, &out, &errOut)
	}
	return out.String(), errOut.String()
}

func (p *player) stats() (s stats.Stats) {
	p.t.Helper()
	out, _ := p.run("stats --json", "", exitOK)
	if err := json.Unmarshal([]byte(out), &s); err != nil {
		p.t.Fatal(err)
	}
	return s
}

func (p *player) writeHistory(lines string) {
	p.t.Helper()
	if err := os.WriteFile(filepath.Join(p.env["BRIDGEGAME_HOME"], "games.jsonl"), []byte(lines), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

func holds(t *testing.T, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestGameLeftAtATerminalIsResumedAndCounted(t *testing.T) {
	p := newPlayer(t)
	_, stderr := p.run("--summary", "3 U D", exitFailure)
	holds(t, stderr, "run: bridgegame resume --summary\n")
	stdout, stderr := p.run("resume", "R U U", exitOK)
	holds(t, stdout, "game.\n\n[ O |   ]\n[   | X ]\n", "Total attempts: 2")
	if s := p.stats(); s.Won != 1 || s.Unfinished != 0 || stderr != "You fell on cell 2 of 3. This is attempt 1. Lives are unlimited.\n" {
		t.Errorf("%+v, standard error %q", s, stderr)
	}
}

func TestRelativeXDGDataHomeIsIgnored(t *testing.T) {
	t.Chdir(t.TempDir())
	p, home := newPlayer(t), t.TempDir()
	p.env = map[string]string{"HOME": home, "LOCALAPPDATA": home, "XDG_DATA_HOME": "data"}
	p.run("", "3 U U U", exitOK)
	here, _ := os.ReadDir(".")
	if there, _ := os.ReadDir(home); len(here) > 0 || len(there) == 0 {
		t.Errorf("made %v here and %v at home", here, there)
	}
}

func TestRecordsOfANewerVersionAreNotNoGames(t *testing.T) {
	p := newPlayer(t)
	p.writeHistory(`{"version":99}`)
	stdout, stderr := p.run("stats", "", exitOK)
	holds(t, stderr, "upgrade")
	if strings.Contains(stdout, "No games yet") || strings.Contains(stdout, "Damaged") {
		t.Errorf("output:\n%s", stdout)
	}
}

func TestErrorThatIsNoMistakeOfTheCommandLineExits1(t *testing.T) {
	var stderr strings.Builder
	code := (&app{sys: testSystem("", io.Discard, &stderr)}).exit("bridgegame", errors.New("surprise"))
	if code != exitFailure || stderr.String() != "[ERROR] surprise\n" {
		t.Errorf("exit code %d, error %q", code, &stderr)
	}
}

func TestOnlyTheFirstTwentySkippedRecordsAreNamed(t *testing.T) {
	p := newPlayer(t)
	p.writeHistory(strings.Repeat("damaged\n", 5000))
	_, stderr := p.run("stats", "", exitOK)
	holds(t, stderr, "games.jsonl:20: ", "skipped: 4980.\n")
	if strings.Count(stderr, "\n") != 21 || p.stats().Damaged != 5000 {
		t.Errorf("standard error:\n%s", stderr)
	}
}

func TestLockedHistoryIsToldInThePlayersLanguage(t *testing.T) {
	korean := text.In(text.Korean)
	if got := inWords(fmt.Errorf("saving: %w", record.ErrLocked), &korean.Records).Error(); !text.HasHangul(got) {
		t.Errorf("got %q", got)
	}
}

func TestDialogueWarnsOnceThatItCannotSave(t *testing.T) {
	p := newPlayer(t)
	delete(p.env, "BRIDGEGAME_HOME")
	if _, stderr := p.run("", "3 U U U", exitOK); strings.Count(stderr, "[WARNING]") != 1 {
		t.Errorf("standard error %q", stderr)
	}
}
