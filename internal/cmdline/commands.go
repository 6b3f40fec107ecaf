package cmdline

import (
	"slices"

	"github.com/spf13/cobra"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// definition is a command as it is typed.
type definition struct {
	command   Command
	use       string
	help      text.Command
	flags     []flag
	takesArgs bool
}

// flag declares a value or a switch.
type flag func(*cobra.Command)

func (p *parser) rootCommand() *cobra.Command {
	f, say := &p.flags, &p.help.Flag
	rules := []string{string(game.Stay), string(game.Restart)}
	gameFlags := []flag{
		f.Length.as(say.Length), f.Bridge.as(say.Bridge), f.Code.as(say.Code), f.Daily.as(say.Daily),
		toggle(&f.Memory, "memory", say.Memory), f.Retry.as(say.Retry, rules...), f.Lives.as(say.Lives),
		toggle(&f.NoSave, "no-save", say.NoSave),
	}
	summary, describe := toggle(&f.Summary, "summary", say.Summary), toggle(&f.Describe, "describe", say.Describe)
	asJSON := toggle(&f.JSON, "json", say.JSON)

	root := p.define(definition{
		use: "bridgegame", help: p.help.Root, command: Play,
		flags: slices.Concat(gameFlags, []flag{summary, describe, toggle(&f.Version, "version", say.Version)}),
	})
	tui := p.define(definition{
		use: "tui", help: p.help.TUI, command: Play,
		flags: slices.Concat(gameFlags, []flag{summary, describe}),
	})
	// These two are known, so that they get a better answer than "unknown flag".
	tui.Flag("summary").Hidden, tui.Flag("describe").Hidden = true, true
	resume := p.define(definition{
		use: "resume", help: p.help.Resume, command: Resume,
		flags: []flag{toggle(&f.TUI, "tui", say.TUI), summary, describe},
	})
	stats := p.define(definition{
		use: "stats", help: p.help.Stats, command: Stats,
		flags: []flag{asJSON, toggle(&f.Describe, "describe", say.DescribeStats)},
	})
	checker := p.define(definition{
		use: "check [flags] [FOLDER | [--] COMMAND [ARG...]]", help: p.help.Check, command: Check, takesArgs: true,
		flags: []flag{
			f.Retry.as(say.DemandRetry, rules...), toggle(&f.Strict, "strict", say.Strict),
			toggle(&f.Assignment, "assignment", say.Assignment), f.Timeout.as(say.Timeout.With(DefaultTimeout)),
			toggle(&f.Verbose, "verbose", say.Verbose), asJSON,
		},
	})
	checker.Flags().SetInterspersed(false) // All from COMMAND on is the command's.
	checker.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveDefault)
	root.AddCommand(tui, resume, stats, checker, p.completionCommand(root))

	root.PersistentFlags().Var(&f.Lang, f.Lang.name, say.Lang)
	offer(root, f.Lang.name, text.Languages())
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(p.flagError)
	p.addHelp(root)
	return root
}

// define makes a command, which notes what was asked for, and in which language.
func (p *parser) define(c definition) *cobra.Command {
	cmd := &cobra.Command{Use: c.use, Short: c.help.Short, Long: c.help.Long, Example: c.help.Example, Args: cobra.ArbitraryArgs}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dashes := cmd.ArgsLenAtDash() >= 0
		if c.takesArgs && !dashes && len(args) > 0 {
			var err error
			if args, err = p.readFolder(cmd, args); err != nil {
				return err
			}
			dashes = cmd.ArgsLenAtDash() >= 0
		}
		if err := p.chooseLanguage(); err != nil {
			return err
		}
		if len(args) > 0 && !c.takesArgs {
			return p.strayArgument(cmd, args[0])
		}
		if p.flags.TUI = p.flags.TUI || cmd.Name() == "tui"; p.flags.TUI && p.flags.Describe {
			return Mistake(p.text.Usage.DescribeScreen)
		}
		p.request.Command, p.request.Args, p.request.Dashes = c.command, args, dashes
		return nil
	}
	cmd.Flags().SortFlags = false
	for _, declare := range c.flags {
		declare(cmd)
	}
	return cmd
}

func toggle(on *bool, name, usage string) flag {
	return func(cmd *cobra.Command) { cmd.Flags().BoolVar(on, name, false, usage) }
}

// as declares a value, with its choices if they are few.
func (v *Value) as(usage string, choices ...string) flag {
	return func(cmd *cobra.Command) {
		cmd.Flags().VarPF(v, v.name, "", usage).NoOptDefVal = v.alone
		offer(cmd, v.name, choices)
	}
}
