// Package gaps tests a table of sentences against its twin in the other language.
package gaps

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/text"
)

// Exceptions are the names of fields for which the usual rule does not hold.
type Exceptions struct {
	Optional []string // may be empty in both languages
	Swapped  []string // are in the other language
	Neutral  []string // need no Hangul in Korean
}

// Find wants every sentence in both languages, and each with the gaps of its form.
func Find[Table any](t *testing.T, ko, en *Table, but Exceptions) {
	but.walk(t, "", reflect.ValueOf(*ko), reflect.ValueOf(*en))
}

func (but Exceptions) walk(t *testing.T, path string, ko, en reflect.Value) {
	if ko.Kind() == reflect.Bool {
		return
	}
	if ko.Kind() != reflect.String {
		for field := range ko.Type().Fields() {
			but.walk(t, path+"."+field.Name, ko.FieldByIndex(field.Index), en.FieldByIndex(field.Index))
		}
		return
	}
	name := path[strings.LastIndex(path, ".")+1:]
	if slices.Contains(but.Optional, name) && ko.String()+en.String() == "" {
		return
	}
	if slices.Contains(but.Swapped, name) {
		ko, en = en, ko
	}
	if ko.String() == "" || !text.HasHangul(ko.String()) && !slices.Contains(but.Neutral, name) {
		t.Errorf("%s is not in Korean: %q", path, ko)
	}
	if en.String() == "" || text.HasHangul(en.String()) {
		t.Errorf("%s is not in English: %q", path, en)
	}
	for _, sentence := range []reflect.Value{ko, en} {
		var args []reflect.Value
		filled := sentence.String()
		if with := sentence.MethodByName("With"); with.IsValid() {
			for arg := range with.Type().Ins() {
				args = append(args, reflect.Zero(arg))
			}
			filled = with.Call(args)[0].String()
		}
		if strings.Count(strings.ReplaceAll(sentence.String(), "%%", ""), "%") != len(args) || strings.Contains(filled, "%!") {
			t.Errorf("%s does not fit its form: %q gives %q", path, sentence, filled)
		}
	}
}
