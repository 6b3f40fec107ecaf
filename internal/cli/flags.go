package cli

import (
	"strings"

	"bridgegame/internal/text"
)

// flags is what the command line says. The parser fills it, and no code past
// that point knows of the parser.
type flags struct {
	lang, length, bridge, code, daily, retry, lives, timeout value

	memory, noSave, describe, summary, tui, json, strict, version bool
}

// value is a flag that takes one. It is kept as typed, and judged once the
// language is known: the parser's own number flags would complain in English,
// and would read "010" as 8.
type value struct {
	name    string
	meaning string // what stands for the value in the help
	alone   string // the value when it is given with none, if it may be
	typed   string
	given   bool
}

func newFlags() flags {
	return flags{
		lang:    value{name: "lang", meaning: "LANG"},
		length:  value{name: "length", meaning: "N"},
		bridge:  value{name: "bridge", meaning: "SIDES"},
		code:    value{name: "code", meaning: "CODE"},
		daily:   value{name: "daily", meaning: "DATE", alone: today},
		retry:   value{name: "retry", meaning: "RULE"},
		lives:   value{name: "lives", meaning: "N"},
		timeout: value{name: "timeout", meaning: "TIME"},
	}
}

// today is the value of --daily when it is given with none.
const today = "today"

// These three make a value a pflag.Value.
func (v *value) String() string { return v.typed }
func (v *value) Type() string   { return v.meaning }
func (v *value) Set(typed string) error {
	v.typed, v.given = typed, true
	return nil
}

// clean returns the value as it was meant. Letter case never matters in one.
func (v *value) clean() string { return strings.ToLower(text.Clean(v.typed)) }

// flag returns the flag as it is typed.
func (v *value) flag() string { return "--" + v.name }

// given returns those of the flags that are on the command line.
func given(values ...value) (typed []string) {
	for _, v := range values {
		if v.given {
			typed = append(typed, v.flag())
		}
	}
	return typed
}
