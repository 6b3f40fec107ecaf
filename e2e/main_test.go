//go:build unix

package e2e

import (
	"context"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"bridgegame/internal/check/testdata/tools"
	"bridgegame/internal/game"
)

// patience ends a test that would otherwise hang. No passing test waits for it.
const patience = 30 * time.Second

var binaries string // the folder for programs that the tests build or need; it is on the PATH

var update = flag.Bool("update", false, "rewrite the golden files")

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")     // The command line can still give another.
	_ = flag.Set("test.parallel", "12") // Most tests only wait. Those that compute take turns: see processors.
	// A signal that is ignored, as under nohup, would be in the programs too. One that is caught is not.
	for _, s := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	var err error
	if binaries, err = os.MkdirTemp("", "bridgegame-e2e"); err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }()
	if err := tools.Use(binaries, tools.Node, tools.JDK, tools.Kotlin); err != nil {
		panic(err)
	}
	m.Run()
}

// build compiles a static program, as a release does, and returns its path.
// Under "go test -race" the program has the race detector too, which needs cgo.
func build(name, pkg string, flags ...string) string {
	cgo := "CGO_ENABLED=0"
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		cgo, flags = "CGO_ENABLED=1", append(flags, "-race")
	}
	path := filepath.Join(binaries, name)
	cmd := exec.Command("go", append(append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", path}, flags...), pkg)...)
	cmd.Env = append(os.Environ(), cgo)
	if out, err := cmd.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building %s: %v\n%s", pkg, err, out))
	}
	return path
}

// The tests run the game on a clock of their own, and the benchmarks run it as it is released.
const testedGame, releasedGame = "./testdata/game", ".."

var released = sync.OnceValue(func() string { return build("released/bridgegame", releasedGame) })

// program returns the path of the game that the tests run.
var program = sync.OnceValue(func() string {
	// The go command reuses a test's result unless a file that the test looked
	// at has changed, and it cannot see what the compiler looks at.
	for _, source := range []string{"../main.go", testedGame, "../go.mod", "../internal"} {
		_ = filepath.Walk(source, func(string, fs.FileInfo, error) error { return nil })
	}
	return build("tested/bridgegame", testedGame)
})

// patched builds the game with one piece of one source file replaced, so that
// the product needs no switch that only a test would use.
func patched(t testing.TB, pkg, file, old, replacement string) string {
	file, err := filepath.Abs(file)
	must(t, err)
	source := readFile(t, file)
	if !strings.Contains(source, old) {
		t.Fatalf("%s no longer has %q", file, old)
	}
	copied, overlay := filepath.Join(t.TempDir(), "patched.go"), filepath.Join(t.TempDir(), "overlay.json")
	writeFile(t, copied, strings.Replace(source, old, replacement, 1))
	writeFile(t, overlay, fmt.Sprintf(`{"Replace": {%q: %q}}`, file, copied))
	return build(t.Name(), pkg, "-overlay", overlay)
}

// today is the day of every test, whose clock starts at noon in UTC.
const today game.Day = "2026-12-25"

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// user is someone with a home folder, a clock and system folders of their own, and a plain environment.
type user struct {
	t       testing.TB
	home    string
	env     []string
	program string // that run starts
	clock   string // the file that the program reads it from
}

func newUser(t testing.TB, env ...string) *user {
	home := t.TempDir()
	// A program that a test kills has no exit code to tell of a race.
	races := t.TempDir()
	t.Cleanup(func() {
		reports, _ := os.ReadDir(races)
		for _, report := range reports {
			t.Error(readFile(t, filepath.Join(races, report.Name())))
		}
	})
	u := &user{t: t, home: home, program: program(), clock: filepath.Join(t.TempDir(), "clock")}
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		u.program = released()
	}
	u.env = append([]string{
		// The path holds the test's name, and without quotes a comma in it would end the option.
		`GORACE=atexit_sleep_ms=0 log_path="` + filepath.Join(races, "race") + `"`,
		"HOME=" + home,
		"PATH=" + filepath.Dir(u.program) + ":" + os.Getenv("PATH"),
		"TERM=xterm-256color",
		"TZ=UTC",
		"TEST_CLOCK=" + u.clock,
		"TEST_ROOT=" + t.TempDir(),
	}, env...)
	u.setClock(noon)
	return u
}

// setClock sets the user's clock, which runs on from there. A running game sees that too.
func (u *user) setClock(now time.Time) {
	writeFile(u.t, u.clock+".new", time.Until(now).String())
	must(u.t, os.Rename(u.clock+".new", u.clock))
}

// quoted spells a path as one word for a shell.
func quoted(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }

// command prepares a program that is killed if it outlives the test.
func (u *user) command(path string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.t.Context(), 10*patience)
	u.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env, cmd.Dir = u.env, u.home
	return cmd
}

// processors has room for as many checks as the machine has cores. One check starts six
// programs at once, so a dozen of them would only slow each other, and every other test.
var processors = make(chan struct{}, max(runtime.NumCPU(), 2))

// run runs the game to its end, with no terminal.
func (u *user) run(input string, args ...string) (stdout, stderr string, status int) {
	if slices.Contains(args, "check") {
		processors <- struct{}{}
		defer func() { <-processors }()
	}
	var out, errOut strings.Builder
	cmd := u.command(u.program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &errOut
	must(u.t, cmd.Start())
	_ = cmd.Wait()
	return out.String(), errOut.String(), shellStatus(cmd.ProcessState)
}

// shellStatus returns how a process ended, as a shell reports it.
func shellStatus(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}

// golden compares got with a file, which -update rewrites.
func golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		writeFile(t, path, got)
	}
	if want := readFile(t, path); got != want {
		t.Errorf("%s is out of date (see -update). Got:\n%s\nwant:\n%s", path, got, want)
	}
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func writeFile(t testing.TB, path, data string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(data), 0o644))
}

const longBridge, longCode = "UDDUUDUDDDUUDUDUUDDU", "CK928V"

// answers puts each letter on a line of its own.
func answers(letters string) string {
	return strings.Join(strings.Split(letters, ""), "\n") + "\n"
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
