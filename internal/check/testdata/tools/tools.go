// Package tools gives tests the Node, the JDK and the Kotlin compiler of the developer's machine.
//
// A name on the PATH is no tool yet. It may be Apple's stub, too old, or a version manager that
// needs the real home folder, which no test has. So each is asked once where it really lies.
package tools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
	"time"
)

// Tool is a program that some tests need.
type Tool struct {
	name string
	// With these arguments it prints a path and its major version, which the two patterns find.
	args          []string
	path, version string
	// programs are what the tests run, named from that path.
	programs []string
	oldest   int
	lack     error // why it cannot be used
}

// These are the tools. Kotlin runs on the JDK.
var (
	Node = &Tool{
		name: "node", args: []string{"-p", "`path = ${require('path').dirname(process.execPath)}\nversion = ${process.version}`"},
		path: `path = (.+)`, version: `version = v(\d+)`, programs: []string{"node"}, oldest: 14,
	}
	JDK = &Tool{
		name: "javac", args: []string{"-J-XshowSettings:properties", "-version"},
		path: `java\.home = (.+)`, version: `java\.version = (\d+)`, programs: []string{"bin/javac", "bin/java"}, oldest: 11,
	}
	Kotlin = &Tool{
		name: "kotlinc", args: JDK.args,
		path: `java\.class\.path = (.+)/lib/`, version: `kotlinc-jvm (\d+)`, programs: []string{"bin/kotlinc"}, oldest: 1,
	}
)

// Use links those of some tools that work into a folder, and puts that first on the PATH. It is for TestMain.
func Use(folder string, wanted ...*Tool) error {
	candidates := append(filepath.SplitList(os.Getenv("PATH")), filepath.Join(os.Getenv("JAVA_HOME"), "bin"))
	if err := os.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
		return err
	}
	for _, tool := range wanted {
		var home string
		if home, tool.lack = tool.find(candidates); tool.lack != nil {
			continue
		}
		for _, program := range tool.programs {
			if err := os.Symlink(filepath.Join(home, program), filepath.Join(folder, filepath.Base(program))); err != nil {
				return err
			}
		}
	}
	return nil
}

// find returns the path of the first that works in some folders, or else what is wrong with the first.
func (tool *Tool) find(folders []string) (home string, lack error) {
	for _, folder := range folders {
		program, err := exec.LookPath(filepath.Join(folder, tool.name))
		if err != nil {
			continue
		}
		if home, err = tool.ask(program); err == nil {
			return home, nil
		}
		lack = cmp.Or(lack, fmt.Errorf("%s %w", program, err))
	}
	return "", cmp.Or(lack, errors.New("there is no "+tool.name))
}

func (tool *Tool) ask(program string) (home string, _ error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, tool.args...)
	cmd.WaitDelay = time.Second
	said, err := cmd.CombinedOutput()
	path, version := regexp.MustCompile(tool.path).FindSubmatch(said), regexp.MustCompile(tool.version).FindSubmatch(said)
	if err != nil || path == nil || version == nil {
		return "", fmt.Errorf("does not work: %.200q", said)
	}
	if major, _ := strconv.Atoi(string(version[1])); major < tool.oldest {
		return "", fmt.Errorf("is older than version %d", tool.oldest)
	}
	if _, err := os.Stat(filepath.Join(string(path[1]), tool.programs[0])); err != nil {
		return "", fmt.Errorf("does not say where it is: %w", err)
	}
	return string(path[1]), nil
}

// Need skips a test that lacks one of some tools, and says why. Where all must be run, it fails.
func Need(t testing.TB, needed ...*Tool) {
	t.Helper()
	for _, tool := range needed {
		if tool.lack != nil && os.Getenv("BRIDGEGAME_TEST_ALL") != "" {
			t.Fatal(tool.lack)
		} else if tool.lack != nil {
			t.Skip(tool.lack)
		}
	}
}
