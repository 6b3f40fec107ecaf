package text

import (
	"bridgegame/internal/game"
)

// FinalBlock returns the lines that end a game, around its board.
func (t *Table) FinalBlock(g *game.Game, board string) []string {
	return append([]string{t.Result.Heading, board, ""}, t.Verdict(g)...)
}

// Verdict returns the outcome and the attempts of a finished game.
func (t *Table) Verdict(g *game.Game) []string {
	return []string{t.Result.Outcome.With(t.outcome(g)), t.Result.Attempts.With(g.Attempts())}
}

// SummaryBlock returns the lines that may follow the final block.
func (t *Table) SummaryBlock(g *game.Game) []string {
	boast, command := t.Share(g)
	lines := append([]string{""}, t.Scores(g)...)
	return append(lines, boast+" "+command)
}

// Scores returns the slips and, for a won game, the luck.
func (t *Table) Scores(g *game.Game) []string {
	lines := []string{t.Summary.Slips.With(g.Tally().Slips)}
	if g.State() == game.Won {
		lines = append(lines, t.Summary.Luck.With(g.Tally().Luck()))
	}
	return lines
}

// Share returns the two halves of the line to share. Neither gives away a cell.
func (t *Table) Share(g *game.Game) (boast, command string) {
	cells := t.Summary.Cells.With(g.Furthest(), g.Len())
	counts := t.Summary.Counts.With(g.Attempts(), g.Tally().Slips)
	return t.Summary.Share.With(t.outcome(g)) + " (" + cells + ", " + counts + "):", playCommand(g.Setup())
}

func (t *Table) outcome(g *game.Game) string {
	if g.State() == game.Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
