//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// withShim puts a script before the real tool on the user's PATH, as a version manager does.
func (u *user) withShim(tool, script string) *user {
	actual, err := exec.LookPath(tool)
	must(u.t, err)
	shims := u.t.TempDir()
	must(u.t, os.WriteFile(filepath.Join(shims, tool), []byte("#!/bin/sh\n"+script+"\nexec "+quoted(actual)+` "$@"`), 0o755))
	u.env = append(u.env, "PATH="+shims+":"+os.Getenv("PATH"))
	return u
}

func TestNodeIsTheOneOfTheSolutionsFolder(t *testing.T) {
	t.Parallel()
	u := nodeUser(t).withShim("node", `[ -f .nvmrc ] || { echo "No version is set for node" >&2; exit 126; }; [ "$1" = --version ] && echo "shim 0.1"`)
	u.reports(2, "No version is set for node", "!Install Node")
	u.with(".nvmrc", "20").reports(0, "17 of 17")
}

func TestNodeThatRefusesIsQuotedAndTheSolutionIsNotBlamed(t *testing.T) {
	t.Parallel()
	for options, quote := range map[string]string{"--no-such-flag": "--no-such-flag", "--require /no/such/hook": "Cannot find module '/no/such/hook'"} {
		u := nodeUser(t)
		u.env = append(u.env, "NODE_OPTIONS="+options)
		u.reports(2, "no fault of the solution", quote, "!Install Node", "!node:internal", "!Cannot start")
	}
	nodeUser(t).with("package.json", "{,}").reports(1, "[FAIL] start", "package.json")
}

func TestNodeThatHangsBeforeTheSolutionRunsIsNoFaultOfIt(t *testing.T) {
	t.Parallel()
	nodeUser(t).withShim("node", `[ "$1" = --version ] || sleep 1000`).checks(2, "--timeout 200ms", "did not answer within 200ms")
}

func TestJDKIsTheOneOfTheSolutionsFolder(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	u := folderUser(t, "java", javaMain).with(".java-version", "17").withShim("javac", "[ -f .java-version ] || exit 1")
	u.env = append(u.env, "JAVA_TOOL_OPTIONS=-Dunused=1")
	u.reports(0, "17 of 17")
	u.env = append(u.env, "JDK_JAVA_OPTIONS=--no-such-flag") // Only java reads this one, and javac does not.
	u.reports(2, "no fault of the solution", "--no-such-flag")
	u.env = append(u.env, "JAVA_TOOL_OPTIONS=-XX:NoSuchOption", "PATH="+os.Getenv("PATH"))
	u.reports(2, "no fault of the solution", "NoSuchOption", "!another JDK")
}

// withOddTemporaryFolder gives the user one whose name a JVM on Windows could not spell, and
// a JDK that fails if that name, or the solution's, is in an argument.
func (u *user) withOddTemporaryFolder() *user {
	t := u.t
	scratch := filepath.Join(t.TempDir(), "홍길동 a:b")
	must(t, os.Mkdir(scratch, 0o700))
	jdk := t.TempDir()
	writeFile(t, filepath.Join(jdk, "release"), `JAVA_VERSION="17"`)
	for _, tool := range []string{"java", "javac"} {
		actual, _ := exec.LookPath(tool)
		writeFile(t, filepath.Join(jdk, "bin", tool), "#!/bin/sh\n"+`case "$*" in *홍길동*|*"내 풀이"*) exit 1;; esac; exec `+quoted(actual)+` "$@"`)
		must(t, os.Chmod(filepath.Join(jdk, "bin", tool), 0o755))
	}
	u.env = append(u.env, "TMPDIR="+scratch, "PATH="+filepath.Join(jdk, "bin")+":"+os.Getenv("PATH"))
	return u
}

// Kotlin is tried so where it is held against the requirements, since each compile of it is slow.
func TestNameOfTheTemporaryFolderIsInNoArgumentOfJava(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	nodeUser(t).withOddTemporaryFolder().reports(0, "17 of 17")
	folderUser(t, "java", javaMain, "int bridge = 0;", `int bridge = 0; Application.class.getResource("/a.txt").getPath();`).
		with("src/main/resources/a.txt", "").withOddTemporaryFolder().reports(0, "17 of 17")
}

// linkAway moves a folder of the solution elsewhere, and leaves a link to it.
func (u *user) linkAway(folder string) *user {
	elsewhere := filepath.Join(u.t.TempDir(), "elsewhere")
	must(u.t, os.Rename(filepath.Join(u.home, folder), elsewhere))
	must(u.t, os.Symlink(elsewhere, filepath.Join(u.home, folder)))
	return u
}

func TestSourcesBehindALinkAreTheSolutionsOwn(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	nodeUser(t, "Console.close();", "process.exit(0);").linkAway("src").pointsAt(map[string]string{"no-exit": nodeMain + ":52"})

	u := folderUser(t, "java", javaMain).linkAway("src/main/java/bridge/board").with("src/test/java/NotForTheGame.java", "no Java")
	for link, target := range map[string]string{"again": "bridge", "above": "../..", "gone": "nowhere"} {
		must(t, os.Symlink(target, filepath.Join(u.home, "src/main/java", link)))
	}
	u.reports(0, "17 of 17")
}

func TestNameOfTheFolderChangesNothing(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"understanding-js", "standin", "node_modules", "internal", "a (b) #1%"} {
		named := func(u *user) *user {
			home := filepath.Join(filepath.Dir(u.home), name)
			must(t, os.Rename(u.home, home))
			u.home = home
			return u
		}
		named(nodeUser(t, `Console.print("");`, `console.log([""].at(0));`, "Console.close();", "process.exit(0);")).
			pointsAt(map[string]string{"console": nodeMain + ":11", "version": nodeMain + ":11", "no-exit": nodeMain + ":52"})
		named(nodeUser(t, "Console.readLine(", "reader.question(", "Console.close()", "reader.close()", "class App {", ownReader+"class App {")).
			pointsAt(map[string]string{"console": nodeMain + ":5"})
	}
}

func TestProgressSaysThatItIsCompiling(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	term := folderUser(t, "java", javaMain).start("check")
	term.waitFor("progress", func() bool { return strings.Contains(term.output(), "Compiling...") })
	term.press(ctrlC)
	term.exits(128 + 2)
}

// twin returns another folder that has the very files of the user's home. So it is on a Mac
// after "cd desktop", where Node reports "Desktop".
func (u *user) twin() string {
	twin := u.t.TempDir()
	must(u.t, filepath.WalkDir(u.home, func(file string, entry fs.DirEntry, _ error) error {
		other := filepath.Join(twin, strings.TrimPrefix(file, u.home))
		if entry.IsDir() {
			return os.MkdirAll(other, 0o700)
		}
		return os.Link(file, other)
	}))
	return twin
}

func TestFolderThatNodeSpellsOtherwiseGetsTheSameReport(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, `Console.print("");`, `console.log([""].at(0));`, "Console.close();", "process.exit(0);", "  fall() {", "  fall() { if (this.attempts > 9) this.slip();")
	want, _, _ := u.run("", "check", "--verbose")
	u.withShim("node", "cd "+quoted(u.twin())).checks(1, "--verbose", want, "[note]    console", "[note]    no-exit", "[note]    version", "It crashed at src/App.js:40")
}
