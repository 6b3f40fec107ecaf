package text

import "bridgegame/internal/game"

// FinalBlock returns the lines that end a game, around its board.
func (t *Table) FinalBlock(g *game.Game, board string) []string {
	return []string{
		t.Result.Heading,
		board,
		"",
		t.Result.Outcome.With(t.outcome(g)),
		t.Result.Attempts.With(g.Attempts()),
	}
}

func (t *Table) outcome(g *game.Game) string {
	if g.State() == game.Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
