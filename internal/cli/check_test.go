package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// With no Node on the PATH, a check that has found the solution ends by asking for it.
func TestWhatABeginnerTypesFindsTheSolutionOrNamesTheCommand(t *testing.T) {
	root := t.TempDir()
	for _, file := range []string{"my work/sol/src/App.js", "my work/__MACOSX/sol/a", "two/a/src/App.js", "two/b/src/App.js", "other/main.py", "moved/src/main/java/service/Application.java"} {
		file = filepath.Join(root, file)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, nil, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", "")
	const found = "Install Node"
	for _, c := range []struct{ in, args, want string }{
		{".", `check|my work/sol"`, found},
		{".", `check|my work/sol" --timeout 0s`, "--timeout"},
		{".", "my work/sol", found},
		{".", "my work/sol|--timeout|0s", "--timeout"},
		{".", "check|my work", found},
		{".", "--summary|my work", `bridgegame check "my work"`},
		{".", "check|no/such", `"no/such"`},
		{".", "no/such", `"no/such"`},
		{"my work", "check", found},
		{"my work/sol", "check|src/App.js", found},
		{"my work/sol", "check|src/App.js|--assignment", found},
		{"my work/sol", "check|src", `my work/sol"`},
		{"two", "check", "run: bridgegame check a, bridgegame check b"},
		{"moved", "check", "Application.java has been moved."},
		{"other", "check", "Go to your solution's folder"},
		{".", "/?", "Available Commands:"},
		{".", "stats|/?", "bridgegame stats --json"},
		{".", "check|/?", "--assignment"},
		{".", "check|two|/?", "--assignment"},
	} {
		t.Chdir(filepath.Join(root, c.in))
		var said strings.Builder
		sys := testSystem("", &said, &said)
		sys.Getenv = func(name string) string { return map[string]string{"BRIDGEGAME_LANG": "en"}[name] }
		native := strings.NewReplacer("/?", "/?", "/", string(filepath.Separator)).Replace
		if Run(strings.Split(native(c.args), "|"), sys); !strings.Contains(said.String(), native(c.want)) {
			t.Errorf("%s in %s: %s", c.args, c.in, &said)
		}
	}
}

func TestBackslashesOfAPathStaySingleInAMessage(t *testing.T) {
	for _, args := range [][]string{{"check", `C:\my work\sol`}, {`C:\my work\sol`}, {"--code", `C:\my work\sol`}} {
		var said strings.Builder
		if Run(args, testSystem("", &said, &said)); !strings.Contains(said.String(), `"C:\my work\sol"`) {
			t.Error(&said)
		}
	}
}
