package console

import (
	"bufio"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// dialogue says lines and asks questions.
type dialogue struct {
	options Options
	text    *text.Table
	streams *streams
	lines   *lineReader
	board   func(*game.Game) string // draws it, or says it in a sentence
	round   stats.Round
}

func newDialogue(o Options) *dialogue {
	s := &streams{in: o.In, out: bufio.NewWriter(o.Out)}
	d := &dialogue{options: o, text: o.Text, streams: s, lines: newLineReader(s), board: text.Board}
	if o.Describe {
		d.board = o.Text.Describe
	}
	return d
}

// ask repeats a prompt until parse accepts an answer. An error of parse is the
// sentence that refuses one.
func ask[Answer int | game.Action | game.Actions](d *dialogue, prompt string, parse func(string) (Answer, error)) (none Answer, _ error) {
	for {
		d.say(prompt)
		line, err := d.lines.next()
		if err != nil {
			return none, err
		}
		answer, refusal := parse(text.Clean(line))
		if refusal == nil {
			return answer, nil
		}
		d.say(text.ErrorPrefix + refusal.Error())
	}
}

func (d *dialogue) askLength() (int, error) {
	return ask(d, d.text.Dialogue.AskLength, func(answer string) (int, error) {
		return parseLength(answer, &d.text.Refusal)
	})
}

func (d *dialogue) askAction(prompt string, choices []game.Action) (game.Action, error) {
	return ask(d, prompt, func(answer string) (game.Action, error) {
		return parseAction(answer, choices[0], choices[1], &d.text.Refusal)
	})
}

func (d *dialogue) say(lines ...string) { d.streams.write(lines) }
