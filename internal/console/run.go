package console

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// run plays a memory run by ear. What has been said cannot be hidden from the
// eye, so it has no boards.
func (d *dialogue) run(r *game.Run) error {
	for !r.Over() {
		turn := d.betweenBridges
		if r.Walking() {
			turn = d.walk
		}
		if err := turn(r); err != nil {
			return err
		}
	}
	d.say(d.text.Run.Score.With(r.Score()))
	return nil
}

func (d *dialogue) betweenBridges(r *game.Run) error {
	d.say(d.text.Run.Next.With(r.Len(), r.Lives()))
	if r.Score() == 0 { // Once a bridge has been crossed, Q wins the day.
		d.warnOfQuitting()
	}
	action, err := d.askAction(d.text.Run.AskShow, r.Choices())
	if err != nil {
		return err
	}
	if err := r.Play(action); err != nil {
		return err
	}
	if r.Last() == game.Shown {
		d.say(d.text.Run.Path.With(d.text.Sides(r.Path())), "")
	}
	return nil
}

// walk plays the sides of one answer, up to a fall or the far bank.
func (d *dialogue) walk(r *game.Run) error {
	moves, err := ask(d, d.text.Run.AskMoves, func(answer string) (game.Actions, error) {
		return parseMoves(answer, &d.text.Refusal)
	})
	for i := 0; err == nil && i < len(moves) && r.Walking(); i++ {
		err = r.Play(game.Action(moves[i]))
	}
	if err != nil {
		return err
	}
	d.say(d.text.DescribeRun(r))
	if r.Last() == game.Fell {
		d.say(d.text.Run.PathWas.With(d.text.Sides(r.Path())))
	}
	d.say("")
	return nil
}

// parseMoves refuses a whole answer for its first letter that is not a move, so
// that a slip of the finger plays nothing. Sides may be set apart by spaces or commas.
func parseMoves(answer string, why *text.Refusal) (game.Actions, error) {
	sides := strings.FieldsFunc(answer, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	answer = cmp.Or(strings.Join(sides, ""), answer)
	rest := strings.TrimLeft(answer, game.MoveUp.String()+game.MoveDown.String())
	if rest == "" && answer != "" {
		return game.Actions(answer), nil
	}
	_, size := utf8.DecodeRuneInString(rest)
	_, err := parseAction(rest[:size], game.MoveUp, game.MoveDown, why)
	return "", err
}
