// Package cli turns a command line into a game, and how it went into an exit
// code. No other package of the game reads the environment or the clock.
package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/text"
)

// app is one run of the program.
type app struct {
	System
	text     *text.Table
	farewell string // a last line for standard error, after any error
}

func newApp(sys System) *app {
	// Until a command has chosen the language, errors are in the language of
	// the help and of the flag parser.
	english, _ := text.For(text.English)
	return &app{System: sys, text: english}
}

// Commands returns the definitions of the commands, from which the man pages
// and the completion scripts are made.
func Commands() *cobra.Command { return newApp(RealSystem()).rootCommand() }

// Run carries out a command line, given without the program's name.
func Run(args []string, sys System) ExitCode {
	// Left set, this makes cobra refuse to run after a double click on Windows.
	cobra.MousetrapHelpText = ""

	// Cobra ignores errors when it prints help. The buffer keeps them.
	out := bufio.NewWriter(sys.Stdout)
	a := newApp(sys)
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetOut(out)
	root.SetErr(sys.Stderr)

	cmd, err := root.ExecuteC()
	if flushErr := out.Flush(); flushErr != nil {
		err = a.explain(&console.WriteError{Cause: flushErr})
	}
	code := a.exit(cmd, err)
	if a.farewell != "" {
		a.tell(a.farewell)
	}
	return code
}
