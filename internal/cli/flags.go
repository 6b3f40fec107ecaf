package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"bridgegame/internal/game"
)

// flags is what the command line says. The parser fills it, and no code past
// that point knows of the parser.
type flags struct {
	lang, length, bridge, code, daily, retry, lives, timeout value

	noSave, describe, summary, tui, json, strict, version bool
}

// value is a flag that takes one. It is kept as typed, and judged once the
// language is known: the parser's own number flags would complain in English,
// and would read "010" as 8.
type value struct {
	name    string
	meaning string // what stands for the value in the help
	typed   string
	given   bool
}

func newFlags() flags {
	return flags{
		lang:    value{name: "lang", meaning: "LANG"},
		length:  value{name: "length", meaning: "N"},
		bridge:  value{name: "bridge", meaning: "SIDES"},
		code:    value{name: "code", meaning: "CODE"},
		daily:   value{name: "daily", meaning: "DATE"},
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

// declare gives a command the flag, and tells shell completion its choices.
func (v *value) declare(cmd *cobra.Command, usage string, choices ...cobra.Completion) {
	cmd.Flags().Var(v, v.name, usage)
	v.offer(cmd, choices)
}

func (v *value) offer(cmd *cobra.Command, choices []cobra.Completion) {
	if len(choices) > 0 {
		// This fails only for a flag that was not declared, which a test would show.
		_ = cmd.RegisterFlagCompletionFunc(v.name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
	}
}

// declareGame declares the flags of a command that starts a game.
func (f *flags) declareGame(cmd *cobra.Command) {
	cmd.Flags().SortFlags = false
	f.length.declare(cmd, fmt.Sprintf("play a random bridge of N cells, %d to %d", game.MinLength, game.MaxLength))
	f.bridge.declare(cmd, "practise on these sides, such as UDDU")
	f.code.declare(cmd, "play the bridge that a friend's code stands for")
	f.daily.declare(cmd, "play today's bridge, or that of a date")
	cmd.Flag(f.daily.name).NoOptDefVal = today
	f.retry.declare(cmd, "the rule after a fall: stay (default) or restart", string(game.Stay), string(game.Restart))
	f.lives.declare(cmd, fmt.Sprintf("lose after N falls, 1 to %d (default unlimited)", game.MaxLives))
	cmd.Flags().BoolVar(&f.noSave, "no-save", false, "keep no record of the game")
}

func (f *flags) declareDialogue(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.summary, "summary", false, "end with slips, luck and a line to share")
	cmd.Flags().BoolVar(&f.describe, "describe", false, "say each board in words, for screen readers")
}
