//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// withShim puts a script before the real tool on the user's PATH, as a version manager does.
func (u *user) withShim(tool, script string) *user {
	actual, err := exec.LookPath(tool)
	must(u.t, err)
	shims := u.t.TempDir()
	must(u.t, os.WriteFile(filepath.Join(shims, tool), []byte("#!/bin/sh\n"+script+"\nexec '"+actual+`' "$@"`), 0o755))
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

func TestJDKIsTheOneOfTheSolutionsFolder(t *testing.T) {
	t.Parallel()
	needs(t, "javac")
	u := folderUser(t, "java", javaMain).with(".java-version", "17").withShim("javac", "[ -f .java-version ] || exit 1")
	u.env = append(u.env, "JAVA_TOOL_OPTIONS=-Dunused=1")
	u.reports(0, "17 of 17")
	u.env = append(u.env, "JDK_JAVA_OPTIONS=--no-such-flag") // Only java reads this one, and javac does not.
	u.reports(2, "no fault of the solution", "--no-such-flag")
}

func TestColonInAPathIsNoFaultOfTheSolution(t *testing.T) {
	t.Parallel()
	needs(t, "javac")
	scratch := filepath.Join(t.TempDir(), "a:b")
	must(t, os.Mkdir(scratch, 0o700))
	node, java := nodeUser(t), folderUser(t, "java", javaMain)
	node.env, java.env = append(node.env, "TMPDIR="+scratch), append(java.env, "TMPDIR="+scratch)
	node.reports(0, "17 of 17")
	java.reports(2, "its path has a ':'")
}
