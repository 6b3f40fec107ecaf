//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// sh runs some commands in the user's folder.
func (u *user) sh(commands string) *user {
	u.t.Helper()
	if out, err := u.command("sh", "-ec", commands).CombinedOutput(); err != nil {
		u.t.Fatalf("%s: %v\n%s", commands, err, out)
	}
	return u
}

// committed makes the user's folder a clone as on a Mac, in which git takes no notice of letter case.
func (u *user) committed() *user {
	if u.command("git", "--version").Run() != nil {
		u.t.Skip("there is no git that works")
	}
	u.env = append(u.env, "GIT_CONFIG_NOSYSTEM=1")
	return u.sh("git init -q; git config user.name A; git config user.email a@example.org; git config core.ignorecase true; git add .; git commit -qm a")
}

// obeys runs the commands that the report gives, and wants the folder and a fresh clone of it to be all clear.
func (u *user) obeys() {
	u.t.Helper()
	report, _, _ := u.run("", "check")
	u.sh(strings.Join(regexp.MustCompile(`(?m)^    (git|mv|mkdir) .*$`).FindAllString(report, -1), "\n")).reports(0, allClear)
	fresh := filepath.Join(u.t.TempDir(), "fresh")
	u.sh("git clone -q . " + quoted(fresh)).home = fresh
	u.reports(0, allClear)
}

func TestRenameThatGitMissesIsToldItsZeroAndItsCommandsMendIt(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		request, inGit, rename, says string
	}{
		"a file":          {"./Messages", "src/messages.js", "mv src/messages.js src/Messages.js", "git mv src/messages.js src/Messages.js"},
		"a folder":        {"./Views/out", "src/views/out.js", "mv src/views src/Views", "git mv src/views/out.js src/Views/out.js"},
		"data":            {"./Words.json", "src/words.json", "mv src/words.json src/Words.json", "git still calls it src/words.json"},
		"a name to quote": {"./A $(b)", "src/a $(b).js", `mv 'src/a $(b).js' 'src/A $(b).js'`, `git mv 'src/a $(b).js'`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := nodeUser(t, "class App {", `require("`+c.request+`"); class App {`).with(c.inGit, "1").committed().sh(c.rename)
			u.reports(1, "[FAIL] start", c.says, scoresZero, "!The line to change")
			u.obeys()
		})
	}
	u := nodeUser(t).sh("mv src/BridgeMaker.js src/bridgeMaker.js").committed().sh("mv src/bridgeMaker.js src/BridgeMaker.js")
	u.failsTemplateTest("git mv src/bridgeMaker.js src/BridgeMaker.js")
	u.obeys()
}

func TestRequireThatFitsGitsNameRunsWhateverTheDiskSays(t *testing.T) {
	t.Parallel()
	nodeUser(t, "class App {", `require("./views/a"); class App {`).with("src/views/a.js", `require("./b")`, "src/views/b.js", "").
		committed().sh("mv src/views src/Views").reports(0, allClear)
}

func TestJavaClassWhoseRenameGitMissesDoesNotCompile(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const onDisk, inGit = "src/main/java/bridge/board/Record.java", "src/main/java/bridge/board/record.java"
	u := folderUser(t, "java", javaMain).sh("mv " + onDisk + " " + inGit).committed().sh("mv " + inGit + " " + onDisk)
	u.reports(1, "[FAIL] start", "git mv "+inGit+" "+onDisk, scoresZero)
	u.obeys()
}

func TestSourceThatIsNotCommittedOnlyTakesTheAllClearAway(t *testing.T) {
	t.Parallel()
	const notHandedIn = "not what you would hand in. Not committed: "
	for commands, want := range map[string]string{
		"echo >>src/App.js":                                                     notHandedIn + "src/App.js",
		"echo >src/New.js; git add .":                                           notHandedIn + "src/New.js",
		"echo >src/New.js; echo New.js >.gitignore":                             notHandedIn + "src/New.js",
		"echo >>words.js":                                                       notHandedIn + "words.js",
		"rm src/Old.js; touch src/a.js src/b.js src/c.js":                       notHandedIn + "src/Old.js, src/a.js, src/b.js, ...",
		"git config core.ignorecase false; mv src/Old.js src/old.js":            notHandedIn + "src/",
		"mkdir coverage; touch coverage/a.js src/a.test.js notes.md src/App.js": allClear,
		"echo >>src/App.js; echo broken >.git/index":                            allClear,
		"git rm -q --cached src/App.js":                                         allClear,
	} {
		u := nodeUser(t, "class App {", `require("../words"); class App {`).with("words.js", "", "src/Old.js", "").committed().sh(commands)
		index := readFile(t, filepath.Join(u.home, ".git/index"))
		if u.reports(0, "17 of 17 passed", want); readFile(t, filepath.Join(u.home, ".git/index")) != index {
			t.Errorf("%s: the check has written git's index", commands)
		}
	}
}

func TestSolutionMayLieBelowTheTopOfItsCloneAndGitMayBeMissing(t *testing.T) {
	t.Parallel()
	u := nodeUser(t)
	solution := u.home
	u.home = filepath.Dir(solution)
	u.committed().home = solution
	u.reports(0, allClear)
	u.sh("echo >>src/App.js").reports(0, "Not committed: src/App.js")
	node, _ := exec.LookPath("node")
	onlyNode := t.TempDir()
	must(t, os.Symlink(node, filepath.Join(onlyNode, "node")))
	u.env = append(u.env, "PATH="+onlyNode)
	u.reports(0, allClear)
}
