// Package console plays the game as a dialogue of lines, which is the same in
// a terminal and in a pipe.
//
// This file is the assignment's game. All that is said beside it, of dailies, of saving and to a
// screen reader, is in remarks.go, which a first reading can leave out.
package console

import (
	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// Ask greets, asks for a length, and then plays the game that deal starts.
func Ask(o Options, deal game.Dealer) error {
	return hold(o, func(d *dialogue) error {
		d.say(d.text.Dialogue.Greeting, "")
		length, err := d.askLength()
		if err != nil {
			return err
		}
		g, err := deal(length)
		if err != nil {
			return err
		}
		d.say("")
		d.follow(stats.Round{Game: g})
		return d.cross(g)
	})
}

// cross asks, plays and shows, until the bridge is crossed or the player quits.
func (d *dialogue) cross(g *game.Game) error {
	for !g.Over() {
		prompt := d.text.Dialogue.AskMove
		if g.State() == game.Fallen {
			prompt = d.text.Dialogue.AskCommand
		}
		action, err := d.askAction(prompt, g.Choices())
		if err != nil {
			return err
		}
		if err := g.Play(action); err != nil {
			return err
		}
		if g.Last().IsStep() {
			d.say(d.board(g), "")
		}
		d.remarkOn(g)
	}
	d.say(d.text.FinalBlock(g, d.board(g))...)
	return nil
}
