// Package cli turns a command line into a game, and how it went into an exit
// code. No other package of the game reads the environment or the clock.
package cli

import (
	"bufio"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// System is the world outside the program. A test passes its own.
type System struct {
	Stdin  io.Reader
	Stdout io.Writer
	Stderr io.Writer
	Getenv func(name string) string
	Now    func() time.Time
	Draw   game.Draw
}

// RealSystem returns the world of the running process.
func RealSystem() System {
	return System{
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		Getenv: os.Getenv,
		Now:    time.Now,
		Draw:   rand.IntN,
	}
}

func (s System) stdinIsTerminal() bool {
	file, ok := s.Stdin.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

func (s System) stdoutIsTerminal() bool {
	file, ok := s.Stdout.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

// app is one run of the program.
type app struct {
	System
	text *text.Table
}

func newApp(sys System) *app {
	// Until a command has chosen the language, errors are in the language of
	// the help and of the flag parser.
	english, _ := text.For(text.English)
	return &app{System: sys, text: english}
}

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
	return a.exit(cmd, err)
}
