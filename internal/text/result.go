package text

import (
	"cmp"
	"slices"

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
func (t *Table) SummaryBlock(scores []string, share ...string) []string {
	return slices.Concat([]string{""}, scores, share)
}

// Scores returns the slips of a finished game, and if wanted the luck of a win.
func (t *Table) Scores(g *game.Game, withLuck bool) []string {
	lines := []string{t.Summary.Slips.With(g.Tally().Slips)}
	if withLuck && g.State() == game.Won {
		lines = append(lines, t.Summary.Luck.With(g.Tally().Luck()))
	}
	return lines
}

// Share is the line to share. Neither half gives away a cell.
type Share struct{ Boast, Command string }

func (s Share) String() string { return s.Boast + " " + s.Command }

// Share returns the line of a finished game or run, which opens a front end.
func (t *Table) Share(p game.Playable, front FrontEnd, standing stats.Standing) Share {
	s := p.Status()
	result, details := t.Run.Share.With(s.Score), cmp.Or(marksOf(s.Crossings), "-")
	if p.Origin().Kind == game.Plain {
		result = t.Summary.Share.With(t.outcome(p))
		details = t.Summary.Cells.With(s.Furthest, s.Length) + ", " + t.Summary.Counts.With(s.Attempts, s.Tally.Slips)
	}
	details += when(standing == stats.Replay, ", "+t.Summary.Replay)
	return Share{result + " (" + details + "):", playCommand(p, front)}
}

// Lines returns the line as it is printed. Where a terminal would break it, perhaps inside
// the command, it is broken before the command.
func (s Share) Lines() []string {
	const usualWidth = 80
	return s.Within(usualWidth)
}

// Within is Lines for a screen whose width is known.
func (s Share) Within(width int) []string { return Flow([]string{s.Boast, s.Command}, " ", width) }

// DailyRow returns the row to share above the line of a finished daily bridge: how each
// first guess went, which gives away no side, and the streak unless that is 0.
func (t *Table) DailyRow(g *game.Game, streak int) string {
	return marksOf(g.FirstGuesses()) + when(streak > 0, " "+t.Home.Streak.With(streak))
}

// marksOf returns a mark for each success and each fall, such as "OOXO".
func marksOf(successes []bool) string {
	var marks []byte
	for _, held := range successes {
		marks = append(marks, mark(game.Step{Side: game.Up, Held: held}, game.Up))
	}
	return string(marks)
}

func (t *Table) outcome(p game.Playable) string {
	if p.Status().Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
