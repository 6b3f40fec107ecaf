package cmdline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// addHelp replaces cobra's help, whose words are English. A template would do
// that too, but would link text/template into every start.
func (p *parser) addHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, p.help.Flag.Help)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		_, _ = fmt.Fprintln(p.setting.Out, strings.Join(p.helpPage(cmd), "\n"))
	})
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Short, help.Long = p.help.Help, p.help.Help
	help.Args = func(_ *cobra.Command, args []string) error { // By itself, cobra takes any topic.
		if topic, rest, _ := root.Find(args); len(rest) > 0 {
			return p.strayArgument(topic, rest[0])
		}
		return nil
	}
}

func (p *parser) helpPage(cmd *cobra.Command) []string {
	say := p.help
	lines := []string{cmd.Long, "", say.Usage, "  " + strings.NewReplacer("[flags]", say.FlagsWord, "[command]", say.CommandWord).Replace(cmd.UseLine())}
	if cmd.HasSubCommands() {
		lines = append(lines, "  "+cmd.Name()+" "+say.CommandWord)
	}
	if cmd.HasExample() {
		lines = append(lines, "", say.Examples, cmd.Example)
	}
	visible := pick.All(cmd.Commands(), func(sub *cobra.Command) bool { return !sub.Hidden })
	commands := pick.Each(visible, func(sub *cobra.Command) text.Entry { return text.Entry{Name: sub.Name(), About: sub.Short} })
	flags := pick.Each(visibleFlags(cmd), func(f *pflag.Flag) text.Entry { return text.Entry{Name: Spell(f), About: f.Usage} })
	if !cmd.HasSubCommands() {
		return append(lines, text.List(say.Flags, flags)...)
	}
	footer := []string{"", say.More.With(cmd.Name()), say.OtherLanguage}
	return slices.Concat(lines, text.List(say.Commands, commands), text.List(say.Flags, flags), footer)
}

func visibleFlags(cmd *cobra.Command) (flags []*pflag.Flag) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if !f.Hidden {
			flags = append(flags, f)
		}
	})
	return flags
}

// Spell returns a flag as the help and the man pages show it, with the name of its value.
func Spell(f *pflag.Flag) string {
	v, takesValue := f.Value.(*Value)
	switch {
	case f.Shorthand != "":
		return "-" + f.Shorthand + ", --" + f.Name
	case !takesValue:
		return "--" + f.Name
	case v.alone != "":
		return v.Flag() + "[=" + v.meaning + "]"
	default:
		return v.Flag() + " " + v.meaning
	}
}
