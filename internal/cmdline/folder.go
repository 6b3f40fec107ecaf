package cmdline

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// windowsHelp is how help is asked for in Windows' cmd.
const windowsHelp = "/?"

// withCheckImplied puts "check" before a folder that stands in the place of a command, as one
// does that is dropped on the program.
func (p *parser) withCheckImplied(root *cobra.Command) []string {
	if len(p.args) == 0 || strings.HasPrefix(p.args[0], "-") {
		return p.args
	}
	named, _, _ := root.Find(p.args[:1])
	if named == root && p.setting.IsFolder(p.unglued(p.args)[0]) {
		return slices.Concat([]string{"check"}, p.args)
	}
	return p.args
}

// readFolder reads the flags that follow a folder, and returns the arguments that are left. The
// parser has stopped at the first argument, since what follows a command belongs to that command.
func (p *parser) readFolder(cmd *cobra.Command, args []string) ([]string, error) {
	if args[0] == windowsHelp {
		return nil, pflag.ErrHelp // Cobra answers this error with the help.
	}
	args = p.unglued(args)
	if len(args) == 1 || !p.setting.IsFolder(args[0]) {
		return args, nil
	}
	setsNothing := func(*pflag.Flag, string) error { return nil }
	standsAlone := cmd.Flags().ParseAll(Mend(args[1:]), setsNothing) == nil && cmd.Flags().NArg() == 0
	if !standsAlone && p.setting.IsCommand(args[0]) {
		return args, nil
	}
	if err := cmd.Flags().Parse(Mend(args[1:])); err != nil {
		return nil, p.flagError(cmd, err)
	}
	if wantsHelp, _ := cmd.Flags().GetBool("help"); wantsHelp {
		return nil, pflag.ErrHelp
	}
	return append(args[:1], cmd.Flags().Args()...), nil
}

// unglued undoes what Windows does to a folder in quotes that ends in a backslash. It takes
// that backslash to escape the quote, so the argument holds the quote and the rest of the line:
//
//	check "my work\sol\" --json   arrives as   my work\sol" --json
func (p *parser) unglued(args []string) []string {
	folder, rest, hasQuote := strings.Cut(args[0], `"`)
	if !hasQuote || !p.setting.IsFolder(folder) || p.setting.IsFolder(args[0]) {
		return args
	}
	return slices.Concat([]string{folder}, strings.Fields(rest), args[1:])
}
