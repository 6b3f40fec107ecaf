package text

import (
	"reflect"
	"strings"
	"testing"
)

// eachSentence calls f with the name, the type and both versions of a sentence.
func eachSentence(f func(name string, typ reflect.Type, ko, en string)) {
	ko, en := reflect.ValueOf(*korean()), reflect.ValueOf(*english())
	for group := range ko.Type().Fields() {
		for field := range group.Type.Fields() {
			index := []int{group.Index[0], field.Index[0]}
			f(group.Name+"."+field.Name, field.Type, ko.FieldByIndex(index).String(), en.FieldByIndex(index).String())
		}
	}
}

func TestNoLanguageLacksASentence(t *testing.T) {
	eachSentence(func(name string, _ reflect.Type, ko, en string) {
		if !HasHangul(ko) {
			t.Errorf("%s is not in Korean: %q", name, ko)
		}
		if en == "" || HasHangul(en) {
			t.Errorf("%s is not in English: %q", name, en)
		}
	})
}

func TestEverySentenceHasTheGapsOfItsForm(t *testing.T) {
	eachSentence(func(name string, typ reflect.Type, ko, en string) {
		for _, sentence := range []string{ko, en} {
			var args []reflect.Value
			filled := sentence
			if with := reflect.ValueOf(sentence).Convert(typ).MethodByName("With"); with.IsValid() {
				for arg := range with.Type().Ins() {
					args = append(args, reflect.Zero(arg))
				}
				filled = with.Call(args)[0].String()
			}
			if strings.Count(sentence, "%") != len(args) || strings.Contains(filled, "%!") {
				t.Errorf("%s does not fit its form: %q gives %q", name, sentence, filled)
			}
		}
	})
}
