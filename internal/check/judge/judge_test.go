package judge

import (
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"bridgegame/internal/check/sample"
	"bridgegame/internal/text"
)

// Each file of an archive is one game, named "what it shows: the findings". A
// finding is a check's id and the name of its flaw.
func TestTranscriptsShowTheirFindings(t *testing.T) {
	table, _ := text.For(text.English)
	say, names := table.Check(), map[text.Flaw]string{}
	for field, value := range reflect.ValueOf(say.Flaws).Fields() {
		names[text.Flaw(value.String())] = field.Name
	}
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("there are no transcripts")
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			var found []string
			for _, f := range Follow(sample.Transcript(string(file.Data)), say).findings {
				found = append(found, string(f.check.id)+" "+names[f.Flaw])
			}
			if name, want, _ := strings.Cut(file.Name, ":"); strings.Join(found, ", ") != strings.TrimSpace(want) {
				t.Errorf("%s: %s: found %q, want %q", path, name, found, want)
			}
		}
	}
}

func TestEveryCheckHasATopicOfItsOwn(t *testing.T) {
	table, _ := text.For(text.English)
	topics := map[text.Topic]bool{}
	for _, c := range checks {
		topics[c.topic(&table.Check().Topics)] = true
	}
	if want := reflect.TypeFor[text.Topics]().NumField(); len(topics) != want || len(checks) != want {
		t.Errorf("%d checks use %d of %d topics", len(checks), len(topics), want)
	}
}
