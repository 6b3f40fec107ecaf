package cli

import (
	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/game"
	"bridgegame/internal/tui"
)

// frontEnd plays g or, if that is nil, asks for a length and deals a game.
type frontEnd func(g *game.Game, deal game.Dealer) error

// play starts the game that the flags describe.
func (a *app) play(cmd *cobra.Command, front frontEnd) error {
	setup, err := a.readPlan(cmd)
	if err != nil {
		return err
	}
	var g *game.Game
	if setup.Bridge.Len() > 0 {
		g = game.New(setup)
	}
	return front(g, func(length int) *game.Game {
		return game.New(game.RandomSetup(length, setup.Rules, a.Draw))
	})
}

func (a *app) dialogue(cmd *cobra.Command) frontEnd {
	return func(g *game.Game, deal game.Dealer) error {
		return a.explain(console.Play(console.Options{
			In: a.Stdin, Out: a.Stdout, Text: a.text, Game: g, Deal: deal,
			Describe: flagDescribe.isOn(cmd), Summary: flagSummary.isOn(cmd),
		}))
	}
}

func (a *app) fullScreen(g *game.Game, deal game.Dealer) error {
	if !a.stdinIsTerminal() || !a.stdoutIsTerminal() || a.Getenv("TERM") == "dumb" {
		return usageError(a.text.Usage.NoScreen.With("bridgegame"))
	}
	signal, err := tui.Play(tui.Options{
		In: a.Stdin, Out: a.Stdout, Text: a.text, Game: g, Deal: deal,
		Colour: a.Getenv("NO_COLOR") == "",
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
