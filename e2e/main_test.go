//go:build unix

package e2e

import (
	"context"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience ends a test that would otherwise hang. No passing test waits for it.
const patience = 30 * time.Second

var binaries string // the folder for programs that the tests build

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "bridgegame-e2e"); err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }()
	m.Run()
}

// build compiles a static program, as a release does, and returns its path.
func build(name, pkg string, flags ...string) string {
	path := filepath.Join(binaries, name)
	cmd := exec.Command("go", append(append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", path}, flags...), pkg)...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building %s: %v\n%s", pkg, err, out))
	}
	return path
}

// program returns the path of the game.
var program = sync.OnceValue(func() string {
	// The go command reuses a test's result unless a file that the test looked
	// at has changed, and it cannot see what the compiler looks at.
	for _, source := range []string{"../main.go", "../go.mod", "../internal"} {
		_ = filepath.Walk(source, func(string, fs.FileInfo, error) error { return nil })
	}
	return build("bridgegame", "..")
})

// user is someone with a home folder of their own and a plain environment.
type user struct {
	t    testing.TB
	home string
	env  []string
}

func newUser(t testing.TB, env ...string) *user {
	home := t.TempDir()
	return &user{t, home, append([]string{
		"HOME=" + home,
		"PATH=" + filepath.Dir(program()) + ":" + os.Getenv("PATH"),
		"TERM=xterm-256color",
	}, env...)}
}

// command prepares a program that is killed if it outlives the test.
func (u *user) command(path string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.t.Context(), 4*patience)
	u.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env, cmd.Dir = u.env, u.home
	return cmd
}

// shellStatus returns how a process ended, as a shell reports it.
func shellStatus(state *os.ProcessState) int {
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		return 128 + int(status.Signal())
	}
	return state.ExitCode()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
