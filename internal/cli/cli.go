// Package cli turns a command line into a game, and how it went into an exit
// code. No other package of the game reads the environment or the clock.
package cli

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/text"
)

// app is one run of the program.
type app struct {
	sys      System
	flags    flags
	text     *text.Table
	out      *bufio.Writer // for all but games; it keeps an error for Run to report
	farewell []string      // last lines for standard error, after any error
}

func newApp(sys System) *app {
	// Until a command has chosen the language, errors are in the language of
	// the help and of the flag parser.
	english, _ := text.For(text.English)
	return &app{sys: sys, flags: newFlags(), text: english, out: bufio.NewWriter(sys.Stdout)}
}

// Commands returns the definitions of the commands, from which the man pages
// and the completion scripts are made.
func Commands() *cobra.Command { return newApp(RealSystem()).rootCommand() }

// Run carries out a command line, given without the program's name.
func Run(args []string, sys System) ExitCode {
	// Left set, this makes cobra refuse to run after a double click on Windows.
	cobra.MousetrapHelpText = ""

	a := newApp(sys)
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetOut(a.out)
	root.SetErr(sys.Stderr)

	cmd, err := root.ExecuteC()
	if flushErr := a.out.Flush(); flushErr != nil {
		err = a.explain(&console.WriteError{Cause: flushErr})
	}
	code := a.exit(cmd.CommandPath(), err)
	a.tell(a.farewell...)
	return code
}

// print writes lines on standard output.
func (a *app) print(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.out, line)
	}
}

// tell writes lines on standard error. If that fails, there is nowhere left to
// say so.
func (a *app) tell(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.sys.Stderr, line)
	}
}
