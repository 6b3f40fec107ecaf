package text

import "bridgegame/internal/game"

// Board draws the cells walked so far, the upper row first, with no line end
// after the lower one:
//
//	[ O |   | X ]
//	[   | O |   ]
func Board(g *game.Game) string {
	steps := g.Steps()
	board := make([]byte, 0, 2*(4*game.MaxLength+2))
	board = appendRow(board, steps, game.Up)
	board = append(board, '\n')
	return string(appendRow(board, steps, game.Down))
}

func appendRow(row []byte, steps []game.Step, side game.Side) []byte {
	row = append(row, "[ "...)
	for cell, step := range steps {
		if cell > 0 {
			row = append(row, " | "...)
		}
		row = append(row, mark(step, side))
	}
	return append(row, " ]"...)
}

func mark(step game.Step, side game.Side) byte {
	switch {
	case step.Side != side:
		return ' '
	case step.Held:
		return 'O'
	default:
		return 'X'
	}
}

// Describe tells the last step of the board in a sentence, for a screen reader,
// which skips the spaces and bars.
func (t *Table) Describe(g *game.Game) string { return t.describe(g.Len(), g.Steps()) }

func (t *Table) describe(length int, steps []game.Step) string {
	if len(steps) == 0 {
		return t.Sentence.NearBank.With(length)
	}
	last := steps[len(steps)-1]
	side, result := t.Sentence.Down, t.Sentence.Fell
	if last.Side == game.Up {
		side = t.Sentence.Up
	}
	if last.Held {
		result = t.Sentence.Held
	}
	return t.Sentence.Position.With(length, len(steps)) + ", " + side + ": " + result
}

// Position says where the player is.
func (t *Table) Position(s game.Status) string {
	if s.Fell {
		return t.Sentence.Fallen.With(s.Length, s.Cell)
	}
	return t.Sentence.Standing.With(s.Length, s.Cell)
}
