package cli

import "github.com/spf13/cobra"

// flag is the name of an option, without its dashes.
//
// Every value is declared as a string and judged once the language is known.
// The parser's own number flags would complain in English, and would read
// "010" as 8.
type flag string

const (
	flagBridge  flag = "bridge"
	flagLang    flag = "lang"
	flagLength  flag = "length"
	flagRetry   flag = "retry"
	flagVersion flag = "version"
)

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

// addGameFlags declares the flags that readPlan reads.
func addGameFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String(string(flagLength), "", "play a random bridge of `N` cells, 3 to 20")
	flags.String(string(flagBridge), "", "practise on the bridge with these `sides`, such as UDDU")
	flags.String(string(flagRetry), "", "the `rule` after a fall: stay (default) or restart")
}
