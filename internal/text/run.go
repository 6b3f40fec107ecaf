package text

import (
	"strings"

	"bridgegame/internal/game"
)

// marksOf returns one mark for each bridge of a run that has ended, such as "OOXO".
func marksOf(crossings []bool) string {
	var marks []byte
	for _, crossed := range crossings {
		marks = append(marks, mark(game.Step{Side: game.Up, Held: crossed}, game.Up))
	}
	return string(marks)
}

// DescribeRun is Describe for the bridge that a run is on.
func (t *Table) DescribeRun(r *game.Run) string { return t.describe(r.Board()) }

// Sides says a path in words.
func (t *Table) Sides(path []game.Step) string {
	words := make([]string, len(path))
	for i, step := range path {
		words[i] = t.Run.Down
		if step.Side == game.Up {
			words[i] = t.Run.Up
		}
	}
	return strings.Join(words, ", ")
}
