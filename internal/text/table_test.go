package text

import (
	"reflect"
	"strings"
	"testing"
)

// eachSentence calls f with the name, the type and both versions of a sentence.
func eachSentence(f func(name string, typ reflect.Type, ko, en string)) {
	var walk func(name string, ko, en reflect.Value)
	walk = func(name string, ko, en reflect.Value) {
		if ko.Kind() == reflect.String {
			isOptional := strings.HasSuffix(name, ".Advice") || strings.HasSuffix(name, ".RuleOfAssignment")
			if !isOptional || ko.String()+en.String() != "" {
				f(name, ko.Type(), ko.String(), en.String())
			}
			return
		}
		for field := range ko.Type().Fields() {
			if field.IsExported() {
				walk(name+"."+field.Name, ko.FieldByIndex(field.Index), en.FieldByIndex(field.Index))
			}
		}
	}
	walk("Table", reflect.ValueOf(*korean()), reflect.ValueOf(*english()))
	walk("Help", reflect.ValueOf(*korean().Help()), reflect.ValueOf(*english().Help()))
	walk("Check", reflect.ValueOf(*korean().Check()), reflect.ValueOf(*english().Check()))
}

func TestNoLanguageLacksASentence(t *testing.T) {
	eachSentence(func(name string, _ reflect.Type, ko, en string) {
		if HasHangul(ko) == (name == "Help.OtherLanguage") {
			t.Errorf("%s is not in Korean: %q", name, ko)
		}
		if en == "" || HasHangul(en) != (name == "Help.OtherLanguage") {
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
			if strings.Count(strings.ReplaceAll(sentence, "%%", ""), "%") != len(args) || strings.Contains(filled, "%!") {
				t.Errorf("%s does not fit its form: %q gives %q", name, sentence, filled)
			}
		}
	})
}
