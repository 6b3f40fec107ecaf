package cli

import (
	"errors"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/tui"
)

// frontEnd is a way to play.
type frontEnd int

const (
	dialogue frontEnd = iota
	fullScreen
)

// run hands the keeper's games to a front end.
func (a *app) run(cmd *cobra.Command, front frontEnd, k *keeper) (err error) {
	defer k.close()
	if front == fullScreen {
		err = a.runFullScreen(k)
	} else {
		err = a.runDialogue(cmd, k)
	}
	if k.resumable() {
		a.farewell = a.text.Records.Resume.With(resumeLine(cmd, front))
	}
	return err
}

// resumeLine returns the command that goes on in the same manner. A saved game
// does not hold the manner, which is the player's and not the game's.
func resumeLine(cmd *cobra.Command, front frontEnd) string {
	words := []string{"bridgegame", "resume"}
	if front == fullScreen {
		words = append(words, flagTUI.String())
	}
	for _, f := range []flag{flagDescribe, flagSummary} {
		if f.isOn(cmd) {
			words = append(words, f.String())
		}
	}
	if lang, given := flagLang.value(cmd); given {
		words = append(words, flagLang.String(), lang)
	}
	return strings.Join(words, " ")
}

func (a *app) runDialogue(cmd *cobra.Command, k *keeper) error {
	in := a.Stdin
	if k.saving { // Otherwise there is nothing to say, and Ctrl-C may simply kill.
		var stop func()
		in, stop = catchInterrupt(in)
		defer stop()
	}
	k.warn = a.tell
	err := console.Play(console.Options{
		In: in, Out: a.Stdout, Text: a.text, Game: k.game, Deal: k.deal,
		Describe: flagDescribe.isOn(cmd), Summary: flagSummary.isOn(cmd),
	})
	if !errors.Is(err, errInterrupted) {
		return a.explain(err)
	}
	if writesTerminal(a.Stderr) {
		a.tell("") // The terminal has echoed ^C with no line end.
	}
	return endedBy(syscall.SIGINT)
}

func (a *app) runFullScreen(k *keeper) error {
	signal, err := tui.Play(tui.Options{
		In: a.Stdin, Out: a.Stdout, Text: a.text, Game: k.game, Deal: k.deal,
		Colour:  a.Getenv("NO_COLOR") == "",
		Warning: func() string { return k.warning },
	})
	switch {
	case signal != 0:
		return endedBy(signal)
	case err != nil:
		return failure(a.text.Failure.Screen.With(err))
	default:
		return nil
	}
}
