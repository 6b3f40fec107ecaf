package cli

import (
	"github.com/spf13/cobra"

	"bridgegame/internal/game"
)

// flag is the name of an option, without its dashes.
//
// Every value is declared as a string and judged once the language is known.
// The parser's own number flags would complain in English, and would read
// "010" as 8.
type flag string

const (
	flagBridge   flag = "bridge"
	flagCode     flag = "code"
	flagDaily    flag = "daily"
	flagDescribe flag = "describe"
	flagJSON     flag = "json"
	flagLang     flag = "lang"
	flagLength   flag = "length"
	flagLives    flag = "lives"
	flagNoSave   flag = "no-save"
	flagRetry    flag = "retry"
	flagSummary  flag = "summary"
	flagTUI      flag = "tui"
	flagVersion  flag = "version"
)

// today is the value of --daily when it is given with none.
const today = "today"

// String returns the flag as it is typed.
func (f flag) String() string { return "--" + string(f) }

// value returns what was typed for the flag, and whether it was typed at all.
func (f flag) value(cmd *cobra.Command) (string, bool) {
	if !cmd.Flags().Changed(string(f)) {
		return "", false
	}
	return cmd.Flag(string(f)).Value.String(), true
}

func (f flag) isOn(cmd *cobra.Command) bool {
	value, _ := f.value(cmd)
	return value == "true"
}

// offer tells shell completion the flag's values.
func (f flag) offer(cmd *cobra.Command, values ...cobra.Completion) {
	// This fails only for a flag that was not declared, which a test would show.
	_ = cmd.RegisterFlagCompletionFunc(string(f), cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// typed returns those of the flags that are on the command line.
func typed(cmd *cobra.Command, flags ...flag) []string {
	var given []string
	for _, f := range flags {
		if _, ok := f.value(cmd); ok {
			given = append(given, f.String())
		}
	}
	return given
}

// addGameFlags declares the flags of a command that starts a game.
func addGameFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String(string(flagLength), "", "play a random bridge of `N` cells, 3 to 20")
	flags.String(string(flagBridge), "", "practise on the bridge with these `sides`, such as UDDU")
	flags.String(string(flagCode), "", "play the bridge that a friend's `code` stands for")
	// The empty backquotes keep the parser's name for the type out of the help.
	flags.String(string(flagDaily), "", "play today's bridge, or that of --daily=YYYY-MM-DD``")
	flags.Lookup(string(flagDaily)).NoOptDefVal = today
	flags.String(string(flagRetry), "", "the `rule` after a fall: stay (default) or restart")
	flagRetry.offer(cmd, string(game.Stay), string(game.Restart))
	flags.String(string(flagLives), "", "lose after `N` falls, 1 to 99 (default unlimited)")
	flags.Bool(string(flagNoSave), false, "keep no record of the game")
}

func addDialogueFlags(cmd *cobra.Command) {
	cmd.Flags().Bool(string(flagSummary), false, "end with slips, luck and a line to share")
	cmd.Flags().Bool(string(flagDescribe), false, "say each board in a sentence, for screen readers")
}
