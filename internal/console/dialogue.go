// Package console plays the game as a dialogue of lines, which is the same in
// a terminal and in a pipe.
package console

import (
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

// Ask asks for a length, and then plays the game that deal starts.
func Ask(o Options, deal game.Dealer) error {
	d := newDialogue(o)
	d.say(d.text.Dialogue.Greeting, "")
	length, err := ask(d, d.text.Dialogue.AskLength, func(answer string) (int, error) {
		return parseLength(answer, &d.text.Refusal)
	})
	if err != nil {
		return d.end(err)
	}
	g, err := deal(length)
	if err != nil {
		return d.end(err)
	}
	d.say("")
	d.round.Game = g
	return d.end(d.conclude(d.cross(g)))
}

// Play holds the dialogue until the round is over, and waits for no input after
// that. It fails with ErrInputEnded, ErrLineTooLong, a *ReadError or a
// *WriteError.
func Play(o Options, round stats.Round) (err error) {
	d := newDialogue(o)
	switch g := round.Game.(type) {
	case *game.Game:
		d.open(d.text.Dialogue.Greeting, round)
		if len(g.Steps()) > 0 { // A resumed game shows where it stopped.
			d.showPosition(g)
		}
		err = d.cross(g)
	case *game.Run:
		d.open(d.text.Run.Greeting, round)
		err = d.run(g)
	}
	return d.end(d.conclude(err))
}

func (d *dialogue) open(greeting string, round stats.Round) {
	d.round, d.told = round, round.Standing()
	d.say(greeting, "")
	d.notice(d.text.Introduction(round, d.options.Today)...)
}

// sendsBack reports whether a fall leads to the first cell, by a rule that the player did not choose.
func sendsBack(p game.Playable) bool {
	return p.Origin().Source == game.Daily && p.Recipe().Rules.Retry == game.Restart
}

func (d *dialogue) cross(g *game.Game) error {
	for !g.Over() {
		prompt := d.text.Dialogue.AskMove
		if g.State() == game.Fallen {
			prompt = d.text.Dialogue.AskCommand
			d.warnOfQuitting()
		}
		action, err := d.askAction(prompt, g.Choices())
		if err != nil {
			return err
		}
		if err := g.Play(action); err != nil {
			return err
		}
		d.warn()
		if g.Last().IsStep() {
			d.showPosition(g)
		}
		if g.State() == game.Fallen && sendsBack(g) {
			d.notice(d.text.Screen.Restarts)
		} else if g.Last() == game.Retried && d.options.Describe {
			d.notice(d.text.Position(g.Status()))
		}
	}
	d.say(d.text.FinalBlock(g, d.board(g))...)
	if d.options.Summary {
		d.say(d.text.SummaryBlock(g)...)
	}
	return nil
}

// warnOfQuitting comes before a prompt at which Q loses the game. The dialogue's lines
// are fixed, so it cannot ask whether the player means that, as the full screen does.
func (d *dialogue) warnOfQuitting() {
	if outlook := d.round.Outlook(); outlook.RisksStreak {
		d.notice(d.text.Daily.QuitEnds)
	} else if outlook.Standing == stats.Counting {
		d.notice(d.text.Daily.QuitGivesUp)
	}
}

func (d *dialogue) showPosition(g *game.Game) {
	d.say(d.board(g), "")
	if left, limited := g.Lives(); limited && g.Fell() {
		d.say(d.text.Dialogue.LivesLeft.With(left))
	}
}

func (d *dialogue) board(g *game.Game) string {
	if d.options.Describe {
		return d.text.Describe(g)
	}
	return text.Board(g)
}
