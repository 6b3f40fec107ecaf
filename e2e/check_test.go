//go:build unix

package e2e

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var sampleProgram = sync.OnceValue(func() string { return build("sample", "./testdata/sample") })

// needs skips a test whose tools are missing, except where all must be run.
func needs(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("BRIDGEGAME_TEST_ALL") != "" {
			t.Fatal(err)
		} else if err != nil {
			fmt.Printf("%s is skipped: there is no %s\n", t.Name(), tool)
			t.SkipNow()
		}
	}
}

// checks runs the check in the user's home, and wants it to leave nothing behind.
func (u *user) checks(status int, args string, texts ...string) {
	u.t.Helper()
	scratch, before := u.t.TempDir(), tree(u.home)
	u.env = append(u.env, "TMPDIR="+scratch)
	stdout, stderr, got := u.run("", append([]string{"check"}, strings.Fields(args)...)...)
	for _, text := range texts {
		if got != status || !strings.Contains(stdout+stderr, text) {
			u.t.Errorf("check %s: status %d, want %d with %q:\n%s%s", args, got, status, text, stdout, stderr)
		}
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
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(0, "--strict bridgegame", "Retry rule: stay", "17 of 17 passed\n")
	u.checks(0, "--strict --json --retry RESTART -- bridgegame --retry restart", `{"passed":true,"retry":"restart","checks":[{"id":"start"`)
	u.checks(1, "--retry restart --lang ko bridgegame", "[실패]    retry", "17개 중 16개 통과\n")
	u.checks(1, "bridgegame --lang en", "[FAIL]    prompts")
}

func TestCheckThatCannotBeginExits2(t *testing.T) {
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(2, "", "neither src/App.js nor")
	u.checks(2, "no-such-solution", `"no-such-solution"`)
	u.checks(2, "—strict bridgegame", "Did you mean: --strict")
	u.checks(2, "--timeout 0s bridgegame", "--timeout")
	u.checks(2, "--timeout 5 bridgegame", "with its unit")
}

func TestCrashHangAndFloodAreFailuresWithTheirCause(t *testing.T) {
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.checks(1, sampleProgram()+" crash-on-retry", "exit code 1", "crash-on-retry\n")
	u.checks(1, "--timeout 200ms sleep 100", "Nothing more came for 200ms")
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
	script := fmt.Sprintf("exec 9>%s; sleep 1000 & echo >&9; exec %s %s", path, sampleProgram(), switches)
	return []string{"check", "--timeout", "100s", "sh", "-c", script}, alive
}

func TestNoProcessOutlivesACheck(t *testing.T) {
	for switches, status := range map[string]int{"": 0, "hang-at-start": 130} {
		u := newUser(t)
		command, alive := withChildren(u, switches)
		term := u.start(command...)
		term.waitFor("progress", func() bool { return strings.Contains(term.output(), "검사하는 중") })
		for n := 0; n == 0; { // Until a solution has opened the pipe, it reads as ended.
			n, _ = alive.Read(make([]byte, 1))
		}
		if status != 0 {
			term.press(ctrlC)
		}
		term.exits(status)
		term.lacks("검사하는 중")
		_ = alive.SetReadDeadline(time.Now().Add(patience))
		if _, err := io.ReadAll(alive); err != nil {
			t.Errorf("%q: a child lives on: %v", switches, err)
		}
	}
}

func TestJavaScriptFolderIsPlayedOnceHoweverItsFileEnds(t *testing.T) {
	needs(t, "node")
	u := newUser(t, "BRIDGEGAME_LANG=en")
	app, path := readFile(t, "testdata/solutions/node/src/App.js"), filepath.Join(u.home, "src/App.js")
	writeFile(t, path, app)
	u.checks(2, "", "npm install")
	writeFile(t, filepath.Join(u.home, "node_modules/@woowacourse/mission-utils/index.js"), readFile(t, "testdata/solutions/node-library.js"))
	for _, end := range []string{
		"module.exports = App;",
		"// new App().play();\n/*\napp.play();\n*/\nmodule.exports = App;",
		"const app = new App();\napp.play();\nmodule.exports = App;",
		"if (require.main === module) {\n  new App().play();\n}",
		"function main() {\n  new App().play();\n}\nmain();\nmodule.exports = App;",
	} {
		writeFile(t, path, app+end)
		u.checks(0, "--strict", "Command: node ", "Retry rule: restart")
	}
	u.env = append(u.env, "PATH="+t.TempDir())
	u.checks(2, "", "Install Node.js")
}

func TestJavaFolderIsCompiledAndPlayedInAnyLocale(t *testing.T) {
	needs(t, "java", "javac", "jar")
	u := newUser(t, "BRIDGEGAME_LANG=en", "LC_ALL=C")
	must(t, os.CopyFS(u.home, os.DirFS("testdata/solutions/java")))
	u.checks(2, "", "./gradlew build")

	classes := t.TempDir()
	jar := filepath.Join(u.home, ".gradle/caches/modules-2/files-2.1/com.github.woowacourse-projects/mission-utils/1.0.0/a/mission-utils-1.0.0.jar")
	writeFile(t, strings.Replace(jar, ".jar", "-sources.jar", 1), "")
	must(t, exec.Command("javac", "--release", "11", "-d", classes, "testdata/solutions/Console.java").Run())
	must(t, exec.Command("jar", "cf", jar, "-C", classes, ".").Run())
	u.checks(0, "--strict", "bridge.Application\n", "Retry rule: restart")

	writeFile(t, filepath.Join(u.home, "src/main/java/bridge/Broken.java"), "class Broken { 다리 }")
	u.checks(1, "", "[FAIL]    start", "Broken.java:1: error", "class Broken { 다리 }")
	u.env = append(u.env, "PATH="+t.TempDir())
	u.checks(2, "", "Install a JDK")
}
