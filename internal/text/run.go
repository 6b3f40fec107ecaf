package text

import (
	"strings"

	"bridgegame/internal/game"
)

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
