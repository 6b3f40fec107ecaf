package cli

import (
	"github.com/spf13/cobra"

	"bridgegame/internal/console"
	"bridgegame/internal/game"
)

func (a *app) play(cmd *cobra.Command) error {
	p, err := a.readPlan(cmd)
	if err != nil {
		return err
	}
	o := console.Options{In: a.Stdin, Out: a.Stdout, Text: a.text}
	o.Deal = func(length int) *game.Game {
		return game.New(game.Setup{Bridge: game.RandomBridge(length, a.Draw), Rules: p.Rules})
	}
	if p.hasBridge {
		o.Game = game.New(p.Setup)
	}
	return a.explain(console.Play(o))
}
