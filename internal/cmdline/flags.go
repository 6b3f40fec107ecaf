package cmdline

import (
	"strings"
	"time"

	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// Flags is what the flags of a command line say.
type Flags struct {
	Lang, Length, Bridge, Code, Daily, Retry, Lives, Timeout Value

	Memory, NoSave, Describe, Summary, TUI, JSON, Strict, Assignment, Verbose, Version bool
}

// Value is a flag that takes one. It is kept as typed, and judged once the
// language is known: the parser's own number flags would complain in English,
// and would read "010" as 8.
type Value struct {
	Typed string
	Given bool

	name    string
	meaning string // what stands for the value in the help
	alone   string // the value when it is given with none, if it may be
}

func newFlags() Flags {
	return Flags{
		Lang:    Value{name: "lang", meaning: "LANG"},
		Length:  Value{name: "length", meaning: "N"},
		Bridge:  Value{name: "bridge", meaning: "SIDES"},
		Code:    Value{name: "code", meaning: "CODE"},
		Daily:   Value{name: "daily", meaning: "DATE", alone: Today},
		Retry:   Value{name: "retry", meaning: "RULE"},
		Lives:   Value{name: "lives", meaning: "N"},
		Timeout: Value{name: "timeout", meaning: "TIME"},
	}
}

// Today is the value of --daily when it is given with none.
const Today = "today"

func (v *Value) String() string { return v.Typed }

// Type is for the parser.
func (v *Value) Type() string { return v.meaning }

// Set is for the parser.
func (v *Value) Set(typed string) error {
	v.Typed, v.Given = typed, true
	return nil
}

// Clean returns the value as it was meant. Letter case never matters in one.
func (v *Value) Clean() string { return strings.ToLower(text.Clean(v.Typed)) }

// Flag returns the flag as it is typed.
func (v *Value) Flag() string { return "--" + v.name }

// Given returns those of the flags that are on the command line.
func Given(values ...Value) []string {
	return pick.Each(pick.All(values, func(v Value) bool { return v.Given }), func(v Value) string { return v.Flag() })
}

// DefaultTimeout is the value of --timeout when it is not given. It leaves room
// for a JVM on a slow machine.
const DefaultTimeout = 10 * time.Second
