package cli

import (
	"fmt"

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
	root.PersistentFlags().String(string(flagLang), "", "`language`: ko or en (default $"+languageVariable+", else ko)")
	flagLang.offer(root, string(text.Korean), string(text.English))
	addGameFlags(root)
	addDialogueFlags(root)
	root.Flags().Bool(string(flagVersion), false, "print the version")
	root.RunE = a.action(func(cmd *cobra.Command) error {
		if flagVersion.isOn(cmd) {
			_, _ = fmt.Fprintln(cmd.OutOrStdout(), "bridgegame", versionLine()) // Run reports a failed write.
			return nil
		}
		return a.play(cmd, dialogue)
	})
	root.AddCommand(a.tuiCommand(), a.resumeCommand(), a.statsCommand())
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
		RunE: a.action(func(cmd *cobra.Command) error {
			return a.play(cmd, fullScreen)
		}),
	}
	addGameFlags(cmd)
	// These two are known, so that they get a better answer than "unknown flag".
	addDialogueFlags(cmd)
	cmd.Flag(string(flagSummary)).Hidden = true
	cmd.Flag(string(flagDescribe)).Hidden = true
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
		RunE: a.action(a.resume),
	}
	cmd.Flags().Bool(string(flagTUI), false, "go on in full screen")
	addDialogueFlags(cmd)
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
		RunE: a.action(a.stats),
	}
	cmd.Flags().Bool(string(flagJSON), false, "print one JSON object")
	return cmd
}

// action gives a command what all share: its language, and no stray arguments.
func (a *app) action(do func(*cobra.Command) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := a.chooseLanguage(cmd); err != nil {
			return err
		}
		if len(args) > 0 {
			return a.strayArgument(cmd, args[0])
		}
		return do(cmd)
	}
}

func (a *app) strayArgument(cmd *cobra.Command, arg string) error {
	if daily, _ := flagDaily.value(cmd); daily == today {
		if day, err := game.ParseDay(arg); err == nil {
			return usageError(a.text.Usage.DayNeedsEquals.With(day))
		}
	}
	return usageError(a.text.Usage.Stray.With(arg))
}
