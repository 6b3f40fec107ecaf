package cli

import (
	"github.com/spf13/cobra"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "bridgegame",
		Short: "The bridge-crossing game",
		Long: `Cross a bridge of 3 to 20 cells. In each cell one side holds: answer U for up
or D for down. After a fall, answer R to retry or Q to quit.`,
		Example: `  bridgegame                     play in Korean
  bridgegame --lang en           play in English
  bridgegame tui                 play in full screen
  bridgegame --daily --summary   play and share today's bridge
  bridgegame --code 9BR30V       play a friend's bridge
  bridgegame --length 10 --retry restart --lives 5
  printf 'U\nD\nD\n' | bridgegame --bridge UDD`,
		Args:          cobra.ArbitraryArgs, // The action refuses them, in the player's language.
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	f := &a.flags
	root.PersistentFlags().Var(&f.lang, f.lang.name, "ko or en (default $"+languageVariable+", else ko)")
	f.lang.offer(root, []cobra.Completion{string(text.Korean), string(text.English)})
	f.declareGame(root)
	f.declareDialogue(root)
	root.Flags().BoolVar(&f.version, "version", false, "print the version")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError(err.Error()) })
	root.RunE = a.withoutArguments(func() error {
		if f.version {
			a.print("bridgegame " + versionLine())
			return nil
		}
		return a.play()
	})
	root.AddCommand(a.tuiCommand(), a.resumeCommand(), a.statsCommand(), a.checkCommand())
	addCompletion(root)
	refuseUnknownHelpTopics(root)
	return root
}

func (a *app) tuiCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tui",
		Short: "Play in full screen",
		Long: `Play in full screen, with the arrow keys. The keys that work are on the screen.
With --retry restart it is a memory game: each retry hides the old path.`,
		Example: `  bridgegame tui
  bridgegame tui --daily --lang en
  bridgegame tui --length 20 --retry restart`,
		RunE: a.withoutArguments(func() error {
			a.flags.tui = true
			return a.play()
		}),
	}
	a.flags.declareGame(cmd)
	// These two are known, so that they get a better answer than "unknown flag".
	a.flags.declareDialogue(cmd)
	cmd.Flag("summary").Hidden = true
	cmd.Flag("describe").Hidden = true
	return cmd
}

func (a *app) resumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume",
		Short: "Go on with an unfinished game",
		Long: `Go on with the most recently played unfinished game that is not open elsewhere,
under its own rules. Either front end can finish a game that the other began.`,
		Example: `  bridgegame resume
  bridgegame resume --tui --lang en`,
		RunE: a.withoutArguments(a.resume),
	}
	cmd.Flags().BoolVar(&a.flags.tui, "tui", false, "go on in full screen")
	a.flags.declareDialogue(cmd)
	return cmd
}

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show your record",
		Long: `Show wins, losses, best games and the daily streak. Games are saved in
$BRIDGEGAME_HOME, else in the folder bridgegame in your data folder.`,
		Example: `  bridgegame stats
  bridgegame stats --json`,
		RunE: a.withoutArguments(a.stats),
	}
	cmd.Flags().BoolVar(&a.flags.json, "json", false, "print one JSON object")
	return cmd
}

func (a *app) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [flags] [COMMAND [ARG...]]",
		Short: "Play your own solution, and name its faults",
		RunE:  a.withArguments(a.check),
	}
	f := &a.flags
	cmd.Flags().SetInterspersed(false) // All from the command on is the command's.
	f.retry.declare(cmd, "demand one retry rule: stay or restart", string(game.Stay), string(game.Restart))
	cmd.Flags().BoolVar(&f.strict, "strict", false, "fail on empty lines and line ends too")
	f.timeout.declare(cmd, "how long to wait for each reply")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object")
	return cmd
}

// withArguments makes the body of a command, which runs in the player's language.
func (a *app) withArguments(do func(args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		if err := a.chooseLanguage(); err != nil {
			return err
		}
		return do(args)
	}
}

func (a *app) withoutArguments(do func() error) func(*cobra.Command, []string) error {
	return a.withArguments(func(args []string) error {
		if len(args) == 0 {
			return do()
		}
		if day, err := game.ParseDay(args[0]); err == nil && a.flags.daily.typed == today {
			return usageError(a.text.Usage.DayNeedsEquals.With(day))
		}
		return usageError(a.text.Usage.Stray.With(args[0]))
	})
}

// refuseUnknownHelpTopics makes "help nonsense" an error. By itself, cobra
// prints the main help and succeeds.
func refuseUnknownHelpTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, _ := root.Find(args)
		return mistake(cobra.NoArgs(topic, rest))
	}
}
