package report

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/text"
)

func TestEachIdentifierHasWordsOfItsOwn(t *testing.T) {
	table, _ := text.For(text.English)
	say := table.Check()
	for name, sentence := range reflect.ValueOf(say.Flaws).Fields() {
		if got := flaws(&say.Flaws)[judge.Flaw(name.Name)]; got != sentence.String() {
			t.Errorf("%s is told as %q", name.Name, got)
		}
	}
	used := slices.Collect(maps.Values(topics(say)))
	for _, list := range []reflect.Value{reflect.ValueOf(say.Topics), reflect.ValueOf(say.Rules)} {
		for name, topic := range list.Fields() {
			if !slices.Contains(used, topic.Interface().(text.Topic)) {
				t.Errorf("no check or rule has the topic %s", name.Name)
			}
		}
	}
}
