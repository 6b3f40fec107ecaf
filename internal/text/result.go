package text

import (
	"cmp"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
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
func (t *Table) SummaryBlock(g *game.Game, share Share) []string {
	lines := []string{"", t.Summary.Slips.With(g.Tally().Slips)}
	if g.State() == game.Won {
		lines = append(lines, t.Summary.Luck.With(g.Tally().Luck()))
	}
	return append(lines, share.String())
}

// Share is the line to share. Neither half gives away a cell.
type Share struct{ Boast, Command string }

func (s Share) String() string { return s.Boast + " " + s.Command }

// Share returns the line of a finished game or run, which opens a front end.
func (t *Table) Share(p game.Playable, front FrontEnd, standing stats.Standing) Share {
	var result, details string
	switch g := p.(type) {
	case *game.Game:
		result = t.Summary.Share.With(t.outcome(g))
		details = t.Summary.Cells.With(g.Furthest(), g.Len()) + ", " + t.Summary.Counts.With(g.Attempts(), g.Tally().Slips)
	case *game.Run:
		result, details = t.Run.Share.With(g.Score()), cmp.Or(marksOf(g), "-")
	}
	details += when(standing == stats.Replay, ", "+t.Summary.Replay)
	return Share{result + " (" + details + "):", playCommand(p, front)}
}

func (t *Table) outcome(g *game.Game) string {
	if g.State() == game.Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
