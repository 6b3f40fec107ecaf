package console

import (
	"bufio"
	"cmp"
	"fmt"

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
	warned  bool
	round   stats.Round
	told    stats.Standing // how the round stands, as far as the player knows
}

func newDialogue(o Options) *dialogue {
	s := &streams{in: o.In, out: bufio.NewWriter(o.Out)}
	return &dialogue{options: o, text: o.Text, streams: s, lines: newLineReader(s)}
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

func (d *dialogue) askAction(prompt string, choices []game.Action) (game.Action, error) {
	return ask(d, prompt, func(answer string) (game.Action, error) {
		return parseAction(answer, choices[0], choices[1], &d.text.Refusal)
	})
}

func (d *dialogue) say(lines ...string) { d.streams.write(lines) }

// notice says lines beside the dialogue, after all that has been said in it.
func (d *dialogue) notice(lines ...string) {
	if d.options.Notices == nil {
		return
	}
	for _, line := range lines {
		_ = d.streams.flush() // The buffer keeps an error for the next flush.
		_, _ = fmt.Fprintln(d.options.Notices, line)
	}
}

// warn follows each action with what it has brought to light: a save that failed, or another window.
func (d *dialogue) warn() {
	d.notice(d.text.Overtaken(d.told, d.round)...)
	d.told = d.round.Standing()
	if warning := d.options.Warning(); warning != "" && !d.warned {
		d.warned = true
		d.notice(warning)
	}
}

// end prints what is left, and returns why the dialogue failed, if it did.
func (d *dialogue) end(err error) error { return cmp.Or(d.streams.flush(), err) }
