package console

import (
	"cmp"
	"io"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// Options are all that a dialogue needs from outside.
type Options struct {
	In    io.Reader
	Out   io.Writer
	Text  *text.Table
	Today game.Day

	Describe bool // say each board in a sentence
	Summary  bool // follow the final block with the summary

	// IsOnScreen is set if a player reads the output, and no script.
	IsOnScreen bool

	// Notices takes what is said beside the dialogue, whose own lines are fixed.
	// It is nil if no player is there to read it.
	Notices io.Writer
	// Warning returns a line while something is wrong. It is told once.
	Warning func() string
}

// Play holds the dialogue of a round that has been dealt already, and waits for no input after
// its end. It fails with ErrInputEnded, ErrLineTooLong, a *ReadError or a *WriteError.
func Play(o Options, round stats.Round) error {
	return hold(o, func(d *dialogue) error {
		d.follow(round)
		if g, isAGame := round.Game.(*game.Game); isAGame {
			d.introduce(d.text.Dialogue.Greeting)
			d.showWhereItStopped(g)
			return d.cross(g)
		}
		d.introduce(d.text.Run.Greeting)
		return d.run(round.Game.(*game.Run))
	})
}

// hold holds a dialogue, and prints what is left of it, whether or not it has failed.
func hold(o Options, talk func(*dialogue) error) error {
	d := newDialogue(o)
	err := talk(d)
	if err == nil {
		d.conclude()
	}
	return cmp.Or(d.streams.flush(), err)
}
