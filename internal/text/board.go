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
