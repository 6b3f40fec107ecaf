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
	args     []string
	flags    flags
	text     *text.Table
	help     *text.Help
	zone     zone
	out      *bufio.Writer // for all but games; it keeps an error for Run to report
	farewell []string      // last lines for standard error, after any error
}

func newApp(args []string, sys System) *app {
	a := &app{sys: sys, args: mend(args), flags: newFlags(), out: bufio.NewWriter(sys.Stdout)}
	// Until a command has chosen the game's language, all is in that of the help.
	a.text, _ = text.For(a.helpLanguage())
	a.help = a.text.Help()
	return a
}

// Commands returns the definitions of the commands, from which the man pages
// are made.
func Commands() *cobra.Command { return newApp([]string{"--lang=en"}, RealSystem()).rootCommand() }

// Run carries out a command line, given without the program's name.
func Run(args []string, sys System) ExitCode {
	// Left set, this makes cobra refuse to run after a double click on Windows.
	cobra.MousetrapHelpText = ""

	a := newApp(args, sys)
	root := a.rootCommand()
	root.SetArgs(a.args)
	root.SetOut(a.out)
	root.SetErr(sys.Stderr)

	cmd, err := root.ExecuteC()
	if flushErr := a.out.Flush(); flushErr != nil {
		err = a.explain(&console.WriteError{Cause: flushErr})
	}
	code := a.exit(cmd.CommandPath(), err)
	a.tell(a.farewell...)
	if code <= exitUsage && sys.OwnsWindow() && sys.IsTerminal(Stdin) {
		a.tell("", a.text.Dialogue.PressEnter)
		_, _ = bufio.NewReader(sys.Stdin).ReadString('\n')
	}
	return code
}

// print writes lines on standard output.
func (a *app) print(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.out, line)
	}
}

// tell writes lines on standard error, as text whatever a flag or a file is
// called. If that fails, there is nowhere left to say so.
func (a *app) tell(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.sys.Stderr, text.Printable(line))
	}
}
