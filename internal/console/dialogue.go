// Package console plays the game as a dialogue of lines, which is the same in
// a terminal and in a pipe.
package console

import (
	"bufio"
	"cmp"
	"io"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// Options are all that a dialogue needs from outside.
type Options struct {
	In   io.Reader
	Out  io.Writer
	Text *text.Table

	// Game is the game to play. If it is nil, the player is asked for a length
	// and Deal starts one.
	Game *game.Game
	Deal game.Dealer

	Describe bool // say each board in a sentence
	Summary  bool // follow the final block with the summary
}

// Play holds the dialogue until the game is over, and waits for no input after
// that. It fails with ErrInputEnded, ErrLineTooLong, a *ReadError or a
// *WriteError.
func Play(o Options) error {
	s := &streams{in: o.In, out: bufio.NewWriter(o.Out)}
	d := dialogue{Options: o, streams: s, lines: newLineReader(s)}
	err := d.run()
	return cmp.Or(s.flush(), err)
}

type dialogue struct {
	Options
	*streams
	lines *lineReader
}

func (d *dialogue) run() error {
	d.say(d.Text.Dialogue.Greeting, "")
	if d.Game == nil {
		if err := d.ask(d.Text.Dialogue.AskLength, d.acceptLength); err != nil {
			return err
		}
	}
	if len(d.Game.Steps()) > 0 { // A resumed game shows where it stopped.
		d.showPosition()
	}
	for !d.Game.Over() {
		prompt := d.Text.Dialogue.AskMove
		if d.Game.State() == game.Fallen {
			prompt = d.Text.Dialogue.AskCommand
		}
		if err := d.ask(prompt, d.acceptAction); err != nil {
			return err
		}
	}
	d.say(d.Text.FinalBlock(d.Game, d.board())...)
	if d.Summary {
		d.say(d.Text.SummaryBlock(d.Game)...)
	}
	return nil
}

// ask repeats a prompt until an answer is accepted.
func (d *dialogue) ask(prompt string, accept func(answer string) error) error {
	for {
		d.say(prompt)
		line, err := d.lines.next()
		if err != nil {
			return err
		}
		refusal := accept(text.Clean(line))
		if refusal == nil {
			return nil
		}
		d.say(text.ErrorPrefix + refusal.Error())
	}
}

func (d *dialogue) acceptLength(answer string) error {
	length, err := parseLength(answer, &d.Text.Refusal)
	if err != nil {
		return err
	}
	d.Game = d.Deal(length)
	d.say("")
	return nil
}

func (d *dialogue) acceptAction(answer string) error {
	choices := d.Game.Choices()
	action, err := parseAction(answer, choices[0], choices[1], &d.Text.Refusal)
	if err != nil {
		return err
	}
	if err := d.Game.Play(action); err != nil {
		return err
	}
	if action == game.MoveUp || action == game.MoveDown {
		d.showPosition()
	}
	return nil
}

func (d *dialogue) showPosition() {
	d.say(d.board(), "")
	if left, limited := d.Game.Lives(); limited && d.Game.Fell() {
		d.say(d.Text.Dialogue.LivesLeft.With(left))
	}
}

func (d *dialogue) board() string {
	if d.Describe {
		return d.Text.Describe(d.Game)
	}
	return text.Board(d.Game)
}
