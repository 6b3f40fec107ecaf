//go:build unix

package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
)

// In a console block of the manual, "$ " gives a shell command and "> " a line
// of input. Every other line is standard output.
func TestManualsExampleGamesAreTrue(t *testing.T) {
	t.Parallel()
	example := regexp.MustCompile("(?s)```console\n\\$ (.*?)\n(.*?)```")
	pages, _ := filepath.Glob("../docs/*.md")
	examples := 0
	for _, page := range append(pages, "../README.md", "../README.ko.md") {
		for _, m := range example.FindAllStringSubmatch(readFile(t, page), -1) {
			var input, want string
			for line := range strings.Lines(m[2]) {
				if typed, ok := strings.CutPrefix(line, "> "); ok {
					input += typed
				} else {
					want += line
				}
			}
			cmd := newUser(t).command("sh", "-c", m[1])
			cmd.Stdin = strings.NewReader(input)
			if got, err := cmd.CombinedOutput(); string(got) != want || err != nil {
				t.Errorf("%s: %s: error %v, output:\n%s\nwant:\n%s", page, m[1], err, got, want)
			}
			examples++
		}
	}
	if examples < 4 {
		t.Errorf("found only %d examples", examples)
	}
}

func TestManualsExampleReportsAreTrue(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, "이동할", "이동한", "/^[UD]$/", "/^[U|D]$/")
	for lang, page := range map[string]string{"en": "../docs/check.md", "ko": "../docs/check.ko.md"} {
		report, _, _ := u.run("", "check", "--assignment", "--lang", lang)
		_, belowTheFolder, _ := strings.Cut(report, "\n")
		if !strings.Contains(readFile(t, page), ")\n"+belowTheFolder+"```") {
			t.Errorf("%s does not show this report:\n%s", page, report)
		}
	}
}

func TestManualHasNoControlCharacter(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../docs/*.md")
	for _, page := range append(pages, "../README.md", "../README.ko.md") {
		for i, line := range strings.Split(readFile(t, page), "\n") {
			if strings.ContainsFunc(line, unicode.IsControl) {
				t.Errorf("%s:%d: %q", page, i+1, line)
			}
		}
	}
}
