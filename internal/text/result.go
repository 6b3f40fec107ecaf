package text

import (
	"cmp"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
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

// SummaryBlock returns the lines that may follow the dialogue's final block, above the line to
// share. Scripts rely on them.
func (t *Table) SummaryBlock(g *game.Game) []string {
	lines := []string{"", t.Summary.Slips.With(g.Tally().Slips)}
	if g.State() == game.Won {
		lines = append(lines, t.Summary.Luck.With(g.Tally().Luck()))
	}
	return lines
}

// Scores returns the slips of a finished game for the full screen, and if wanted the luck of a win.
func (t *Table) Scores(g *game.Game, withLuck bool) []string {
	lines := []string{t.Summary.Slips.With(g.Tally().Slips)}
	switch beaten := g.Tally().Luck().Percent(); {
	case !withLuck || g.State() != game.Won:
		return lines
	case beaten == 0:
		return append(lines, t.Summary.BeatsNone)
	default:
		return append(lines, t.Summary.Beats.With(beaten))
	}
}

// Share is the text to share: a line of two halves, below a row that only a daily bridge has.
type Share struct{ Row, Boast, Command string }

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
	return Share{Boast: result + " (" + details + "):", Command: PlayCommand(p, front)}
}

// ShareOnScreen returns what the full screen and the statistics offer. A daily bridge has
// a row of the lives that were kept and lost, with the streak unless that is 0.
func (t *Table) ShareOnScreen(p game.Playable, standing stats.Standing, streak int) Share {
	share := t.ShareToAll(p, FullScreen, standing)
	if isDailyBridge(p) {
		// Both marks are two columns wide in every terminal, and differ in shape as well as in colour.
		const kept, lost = "💚", "💔"
		lives := p.Status().Lives
		if !p.Status().Won { // Whoever gives up keeps none.
			lives = 0
		}
		share.Row = strings.Repeat(kept, lives) + strings.Repeat(lost, game.DailyLives-lives) + when(streak > 0, " "+t.Home.Streak.With(streak))
	}
	return share
}

// ShareToAll is Share, but for a daily bridge it gives the outcome alone. Every reader
// crosses that bridge too, and how far a lost game got would give sides away.
func (t *Table) ShareToAll(p game.Playable, front FrontEnd, standing stats.Standing) Share {
	share := t.Share(p, front, standing)
	if isDailyBridge(p) {
		share.Boast = t.Summary.Share.With(t.outcome(p)) + when(standing == stats.Replay, " ("+t.Summary.Replay+")") + ":"
	}
	return share
}

func isDailyBridge(p game.Playable) bool {
	return p.Origin().Kind == game.Plain && p.Origin().Source == game.Daily
}

// ToCopy sets the text to share apart from what is printed above it.
func (t *Table) ToCopy(s Share) []string {
	return append([]string{"", t.Summary.Copy}, s.Within(UsualWidth)...)
}

// Within returns the text as it is printed. Where a window would break its line, perhaps inside
// the command, it is broken before the command.
func (s Share) Within(width int) []string {
	line := Flow([]string{s.Boast, s.Command}, " ", width)
	if s.Row == "" {
		return line
	}
	return append(Flow([]string{s.Row}, "", width), line...)
}

// marksOf returns a mark for each success and each fall, such as "OOXO".
func marksOf(successes []bool) string {
	return string(pick.Each(successes, func(held bool) byte { return mark(game.Step{Side: game.Up, Held: held}, game.Up) }))
}

func (t *Table) outcome(p game.Playable) string {
	if p.Status().Won {
		return t.Result.Won
	}
	return t.Result.Lost
}
