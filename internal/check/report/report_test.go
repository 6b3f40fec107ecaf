package report

import (
	"encoding/json"
	"flag"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/txtar"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

var update = flag.Bool("update", false, "rewrite the golden reports")

// An archive holds some games, and their whole report in each language, with --verbose and as JSON.
func TestReportsAreAsWritten(t *testing.T) {
	for path, archive := range sample.Archives() {
		for i, file := range archive.Files {
			if file.Name == "game" {
				continue
			}
			got := layOut(t, archive, file.Name)
			if archive.Files[i].Data = []byte(got); got != string(file.Data) && !*update {
				t.Errorf("%s: %s is out of date (see -update). Got:\n%s", path, file.Name, got)
			}
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func layOut(t *testing.T, archive *txtar.Archive, form string) string {
	table := words.In(text.Language(strings.NewReplacer("json", "en", "verbose", "en").Replace(form)))
	var games []judge.Game
	for _, file := range archive.Files {
		if file.Name == "game" {
			games = append(games, judge.Game{Referee: judge.Follow(sample.Transcript(string(file.Data)))})
		}
	}
	subject := diagnosis.Subject{Say: table, Timeout: time.Second, Piped: true}
	r := Report{Diagnosis: subject.Diagnose(judge.Weigh(games).Verdict(judge.Demands{}), templatetest.Result{}), Say: subject.Say, Command: []string{"node", "my game.js"}, Verbose: form == "verbose"}
	if form == "json" {
		data, err := json.MarshalIndent(r, "", " ")
		if err != nil || strings.ContainsFunc(string(data), func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Fatal(err, string(data))
		}
		// The golden file keeps its Hangul readable.
		return regexp.MustCompile(`\\u[1-9a-f]...`).ReplaceAllStringFunc(string(data), func(escape string) string {
			letter, _ := strconv.Unquote(`"` + escape + `"`)
			return letter
		}) + "\n"
	}
	for _, line := range r.Lines() {
		if ansi.StringWidth(line) > width {
			t.Errorf("too wide: %s", line)
		}
	}
	if strings.Contains(string(archive.Comment), "in 20 lines") && len(r.Lines()) > 20 {
		t.Errorf("%d lines", len(r.Lines()))
	}
	return strings.Join(r.Lines(), "\n") + "\n"
}

func TestJSONInASCIIReadsBackAsItWas(t *testing.T) {
	const written = "다리 💚 é"
	var read string
	if err := json.Unmarshal(inASCII([]byte(`"`+written+`"`)), &read); err != nil || read != written {
		t.Error(read, err)
	}
}

func TestCountTellsABrokenRuleFromANote(t *testing.T) {
	table := words.In(text.English)
	for want, c := range map[string]struct {
		folder string
		rule   judge.Status
	}{
		"2 of 2 passed, notes: 2 (--verbose shows more)":                                    {"", judge.Note},
		"Rules broken: 1, beside 2 checks with no failure, notes: 1 (--verbose shows more)": {"", judge.Fail},
		"Rules broken: 1, beside 2 checks with no failure, notes: 1":                        {"= src/App.js\n", judge.Note},
	} {
		subject := diagnosis.Subject{Say: table}
		if c.folder != "" {
			subject.Source = sample.Source(c.folder)
		}
		found := []judge.Finding{{Flaw: judge.ErrorNotFirst}}
		v := judge.Verdict{
			Checks: []judge.Result{{Check: judge.Start, Status: judge.Pass}, {Check: judge.Layout, Status: judge.Note, Findings: found}},
			Rules:  []judge.Result{{Check: judge.NoExit, Status: c.rule, Findings: found}},
		}
		r := Report{Diagnosis: subject.Diagnose(v, templatetest.Result{}), Say: subject.Say}
		if got := strings.Join(r.closing(), " "); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCauseIsToldOnceUnlessItIsAboutSomethingElse(t *testing.T) {
	table := words.In(text.English)
	subject := diagnosis.Subject{Say: table, Source: sample.Source("= src/App.js\n= src/View.js\n")}
	lacks := func(name string, line int) []judge.Finding {
		crash := sample.Transcript("= src/App.js\n! ReferenceError: " + name + " is not defined\n!     at src/App.js:" + strconv.Itoa(line) + ":1\n$ crashed\n")
		return []judge.Finding{{Flaw: judge.NotPlayed, Game: crash, EndingMatters: true}}
	}
	v := judge.Verdict{Checks: []judge.Result{
		{Check: judge.Fall, Status: judge.Fail, Findings: lacks("View", 1)}, {Check: judge.Retry, Status: judge.Fail, Findings: lacks("View", 2)},
		{Check: judge.Exit, Status: judge.Fail, Findings: lacks("MissionUtils", 3)},
	}}
	got := strings.Join(Report{Diagnosis: subject.Diagnose(v, templatetest.Result{}), Say: subject.Say}.Lines(), " ")
	if strings.Count(got, "the same as under fall") != 1 || !strings.Contains(got, "does not require MissionUtils") {
		t.Error(got)
	}
}

func TestRuleGivesWayOnlyWhereThatKeepsTheReportOnAScreen(t *testing.T) {
	game := judge.Game{Referee: judge.Follow(sample.Transcript(string(sample.Archives()["testdata/crash.txtar"].Files[0].Data)))}
	subject := diagnosis.Subject{Say: words.In(text.English)}
	r := Report{Diagnosis: subject.Diagnose(judge.Weigh([]judge.Game{game}).Verdict(judge.Demands{}), templatetest.Result{}), Say: subject.Say}
	gaveWay := 0
	for range 40 {
		r.Closing = append(r.Closing, strings.Repeat("x", width))
		if lines := r.Lines(); !strings.Contains(strings.Join(lines, "\n"), r.Row(r.Lead).Topic.Rule[:30]) {
			if gaveWay++; len(lines) > 32 {
				t.Errorf("%d lines without the rule", len(lines))
			}
		}
	}
	if gaveWay == 0 {
		t.Error("the rule never gave way")
	}
}
