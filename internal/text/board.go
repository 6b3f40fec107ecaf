package text

import (
	"strings"

	"bridgegame/internal/game"
)

// Board draws the cells walked so far, the upper row first, with no line end
// after the lower one:
//
//	[ O |   | X ]
//	[   | O |   ]
func Board(g *game.Game) string {
	steps := g.Steps()
	return row(steps, game.Up) + "\n" + row(steps, game.Down)
}

func row(steps []game.Step, side game.Side) string {
	marks := make([]string, len(steps))
	for cell, step := range steps {
		switch {
		case step.Side != side:
			marks[cell] = " "
		case step.Held:
			marks[cell] = "O"
		default:
			marks[cell] = "X"
		}
	}
	return "[ " + strings.Join(marks, " | ") + " ]"
}

// Describe tells the last step of the board in a sentence, for a screen reader,
// which skips the spaces and bars. The board must not be empty.
func (t *Table) Describe(g *game.Game) string {
	steps := g.Steps()
	last := steps[len(steps)-1]
	side, result := t.Sentence.Down, t.Sentence.Fell
	if last.Side == game.Up {
		side = t.Sentence.Up
	}
	if last.Held {
		result = t.Sentence.Held
	}
	return t.Sentence.Position.With(g.Len(), len(steps)) + ", " + side + ": " + result
}
