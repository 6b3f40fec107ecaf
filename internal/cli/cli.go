// Package cli turns a command line into a game, and how it went into an exit
// code. No other package of the game reads the environment or the clock.
package cli

import (
	"bufio"
	"fmt"

	"bridgegame/internal/check"
	"bridgegame/internal/cmdline"
	"bridgegame/internal/console"
	"bridgegame/internal/text"
)

// app is one run of the program.
type app struct {
	sys      System
	flags    cmdline.Flags
	text     *text.Table
	zone     zone
	out      *bufio.Writer // for all but games; it keeps an error for Run to report
	farewell []string      // last lines for standard error, after any error
}

// Run carries out a command line, given without the program's name.
func Run(args []string, sys System) ExitCode {
	out := bufio.NewWriter(sys.Stdout)
	request, err := cmdline.Parse(args, cmdline.Setting{
		Variable: sys.Getenv(cmdline.LanguageVariable), Locale: sys.locale(), Out: out, Err: sys.Stderr,
		IsFolder: check.NamesFolder, IsCommand: check.NamesCommand,
	})
	a := &app{sys: sys, flags: request.Flags, text: request.Text, out: out}
	switch request.Command {
	case cmdline.Play:
		err = a.play()
	case cmdline.Resume:
		err = a.resume()
	case cmdline.Stats:
		err = a.stats()
	case cmdline.Check:
		err = a.check(request.Args, request.Dashes)
	case cmdline.Nothing:
	}
	if flushErr := out.Flush(); flushErr != nil {
		err = a.explain(&console.WriteError{Cause: flushErr})
	}
	code := a.exit(request.Path, err)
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
