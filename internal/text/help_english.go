package text

import "bridgegame/internal/game"

func englishHelp() *Help {
	return &Help{
		Usage: "Usage:", Examples: "Examples:", Commands: "Available Commands:", Flags: "Flags:",
		FlagsWord: "[flags]", CommandWord: "[command]",
		More:          "Use \"%s [command] --help\" for more information about a command.",
		OtherLanguage: "한국어 도움말: bridgegame --help --lang ko",
		Root: Command{
			Short: "The bridge-crossing game",
			Long: Lengths(`Cross a bridge of %d to %d cells. In each cell one side holds: answer U for up
or D for down. After a fall, answer R to retry or Q to quit.`),
			Example: `  bridgegame tui                 play in full screen
  bridgegame                     play line by line, in Korean
  bridgegame --lang en           play in English
  bridgegame --daily --summary   play and share today's bridge
  bridgegame --code 9BR30V       play a friend's bridge
  bridgegame check               check your own solution, in its folder`,
		},
		TUI: Command{
			Short: "Play in full screen",
			Long: `Play in full screen, with the arrow keys. The keys that work are on the screen.
Unless a flag says what to play, it opens on the home screen.`,
			Example: `  bridgegame tui
  bridgegame tui --daily --lang en   today's bridge
  bridgegame tui --memory            see the path, and walk it from memory`,
		},
		Resume: Command{
			Short: "Go on with an unfinished game",
			Long: `Go on with the most recently played unfinished game that is not open elsewhere,
under its own rules. Either front end can finish a game that the other began.`,
			Example: `  bridgegame resume
  bridgegame resume --tui --lang en`,
		},
		Stats: Command{
			Short: "Show your record",
			Long: `Show wins, losses, bests and daily streaks. Games are saved in
$BRIDGEGAME_HOME, else in the folder bridgegame in your data folder.`,
			Example: `  bridgegame stats
  bridgegame stats --json`,
		},
		Check: Command{
			Short: "Play your own solution, and name its faults",
			Long: `Play a solution of the bridge assignment, written in any language, and name its
faults. With no COMMAND, it checks a folder made from the assignment's
JavaScript, Java or Kotlin template: FOLDER, or else this one or one above it.
A fresh clone is enough. All from COMMAND on belongs to the command.

The report ends with the one thing to fix first: its game, and where they are
known its place and cause. The rest is told in short, unless --verbose.
In a template's folder it ends with the grounds for zero that it has found, and
--assignment adds the requirements on the source, such as on length.

The solution runs with your own rights, in no sandbox: check only code that you
trust. The exit code is 0 if no check failed or was skipped, and 1 if one did.`,
			Example: `  bridgegame check --assignment
  bridgegame check --assignment --verbose ../java-bridge
  bridgegame check --retry restart python3 main.py
  bridgegame check --strict --json java -cp out bridge.Application`,
		},
		Completion: Command{
			Short: "Print a completion script for your shell",
			Long: `Print a completion script. Bash needs the package bash-completion, and zsh needs
"autoload -U compinit; compinit" before it.`,
			Example: `  source <(bridgegame completion bash)
  source <(bridgegame completion zsh)
  bridgegame completion fish | source`,
		},
		Help: "Help about any command",
		Flag: Flags{
			Length:        Lengths("play a random bridge of N cells, %d to %d"),
			Bridge:        "practise on the bridge with these sides, such as UDDU",
			Code:          "play the bridge or the run that a friend's code stands for",
			Daily:         "play today's bridge or run, or that of a date, as YYYY-MM-DD",
			Memory:        "play a memory run; line by line, it needs --describe",
			Retry:         "the rule after a fall: stay (default) or restart",
			Lives:         Form[int]("lose after N falls, 1 to %d (default unlimited)").With(game.MaxLives),
			NoSave:        "keep no record of the game",
			Summary:       "end with slips, luck and a line to share",
			Describe:      "say each board in a sentence, for screen readers",
			DescribeStats: "give the figures as sentences, for screen readers",
			TUI:           "go on in full screen",
			JSON:          "print one JSON object",
			DemandRetry:   "demand one retry rule: stay or restart",
			Strict:        "fail on empty lines and line ends too",
			Assignment:    "fail on a broken rule too, and check the source",
			Verbose:       "give every check a row, and every finding in full",
			Timeout:       "how long to wait for each reply (default %v)",
			Lang:          "ko or en (default $BRIDGEGAME_LANG, else ko)",
			Version:       "print the version",
			Help:          "show this help",
		},
	}
}
