package text

import (
	"strconv"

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
	return t.Summary.Share.With(t.outcome(g)) + " (" + cells + ", " + counts + "):", commandFor(g.Setup())
}

// commandFor returns the command that plays the same bridge by the same rules.
func commandFor(s game.Setup) string {
	if s.Source == game.Daily {
		return "bridgegame --daily=" + string(s.Day)
	}
	command := "bridgegame --code " + string(s.Bridge.Code())
	if s.Rules.Retry != game.Stay {
		command += " --retry " + string(s.Rules.Retry)
	}
	if s.Rules.Lives != game.Unlimited {
		command += " --lives " + strconv.Itoa(s.Rules.Lives)
	}
	return command
}

func (t *Table) outcome(g *game.Game) string {
	if g.State() == game.Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
