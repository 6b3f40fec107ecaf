package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"bridgegame/internal/check"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// command is the definition of one. Only it, and the help, know of cobra.
type command struct {
	use   string
	help  text.Command
	flags []flag
	// One of these is set, and so says whether the command takes arguments.
	run     func() error
	runWith func(args []string) error
}

// flag declares a value or a switch.
type flag func(*cobra.Command)

func (a *app) rootCommand() *cobra.Command {
	f, say := &a.flags, &a.help.Flag
	rules := []string{string(game.Stay), string(game.Restart)}
	gameFlags := []flag{
		f.length.as(say.Length), f.bridge.as(say.Bridge), f.code.as(say.Code), f.daily.as(say.Daily),
		toggle(&f.memory, "memory", say.Memory), f.retry.as(say.Retry, rules...), f.lives.as(say.Lives),
		toggle(&f.noSave, "no-save", say.NoSave),
	}
	summary, describe := toggle(&f.summary, "summary", say.Summary), toggle(&f.describe, "describe", say.Describe)
	asJSON := toggle(&f.json, "json", say.JSON)

	root := a.define(command{
		use: "bridgegame", help: a.help.Root, run: a.playLines,
		flags: slices.Concat(gameFlags, []flag{summary, describe, toggle(&f.version, "version", say.Version)}),
	})
	tui := a.define(command{
		use: "tui", help: a.help.TUI, run: a.playFullScreen,
		flags: slices.Concat(gameFlags, []flag{summary, describe}),
	})
	// These two are known, so that they get a better answer than "unknown flag".
	tui.Flag("summary").Hidden, tui.Flag("describe").Hidden = true, true
	resume := a.define(command{
		use: "resume", help: a.help.Resume, run: a.resume,
		flags: []flag{toggle(&f.tui, "tui", say.TUI), summary, describe},
	})
	stats := a.define(command{
		use: "stats", help: a.help.Stats, run: a.stats,
		flags: []flag{asJSON, toggle(&f.describe, "describe", say.DescribeStats)},
	})
	checker := a.define(command{
		use: "check [flags] [COMMAND [ARG...]]", help: a.help.Check, runWith: a.check,
		flags: []flag{
			f.retry.as(say.DemandRetry, rules...), toggle(&f.strict, "strict", say.Strict),
			f.timeout.as(say.Timeout.With(check.DefaultTimeout)), asJSON,
		},
	})
	checker.Flags().SetInterspersed(false) // All from COMMAND on is the command's.
	checker.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveDefault)
	root.AddCommand(tui, resume, stats, checker, a.completionCommand(root))

	root.PersistentFlags().Var(&f.lang, f.lang.name, say.Lang)
	offer(root, f.lang.name, []string{string(text.Korean), string(text.English)})
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(a.flagError)
	a.addHelp(root)
	return root
}

// define makes a command, whose body runs in the player's language.
func (a *app) define(c command) *cobra.Command {
	cmd := &cobra.Command{Use: c.use, Short: c.help.Short, Long: c.help.Long, Example: c.help.Example, Args: cobra.ArbitraryArgs}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch err := a.chooseLanguage(); {
		case err != nil:
			return err
		case c.runWith != nil:
			return c.runWith(args)
		case len(args) > 0:
			return a.strayArgument(cmd, args[0])
		default:
			return c.run()
		}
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
func (v *value) as(usage string, choices ...string) flag {
	return func(cmd *cobra.Command) {
		cmd.Flags().VarPF(v, v.name, "", usage).NoOptDefVal = v.alone
		offer(cmd, v.name, choices)
	}
}
