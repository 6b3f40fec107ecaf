package text

import (
	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// Opening returns what a player must know of a daily before its first move.
func (t *Table) Opening(r stats.Round) (lines []string) {
	if r.Resumed && (r.Standing == stats.Counting || r.Standing == stats.OffDay) {
		lines = append(lines, t.Daily.GoingOn)
	}
	switch r.Standing {
	case stats.Replay:
		return append(lines, t.Daily.Replay)
	case stats.OffDay:
		return append(lines, t.Daily.OffDay)
	default:
		return lines
	}
}

// Closing returns what follows the result of a daily.
func (t *Table) Closing(r stats.Round) []string {
	if r.Standing == stats.Ordinary {
		return nil
	}
	return []string{t.Daily.Streak.With(r.Streak()) + " " + t.Daily.Tomorrow}
}

// Bearings says, before the first move, what a sighted player would see: the
// rules of a daily, and how a resumed game stands.
func (t *Table) Bearings(r stats.Round) (lines []string) {
	say, isDaily := &t.Sentence, r.Game.Origin().Source == game.Daily
	var rules, position string
	switch g := r.Game.(type) {
	case *game.Game:
		lives := say.NoLimit
		if left, limited := g.Lives(); limited {
			lives = say.Lives.With(left)
		}
		rules = t.Daily.Rules.With(game.DailyLength, game.DailyLives)
		position = t.Position(g) + " " + say.Attempt.With(g.Attempts()) + " " + lives
	case *game.Run:
		rules = t.Daily.RunRules.With(game.MinLength, game.RunLives)
		if length, steps := g.Board(); g.Walking() { // Between bridges, the dialogue itself says it.
			position = say.Standing.With(length, len(steps)+1) + " " + say.Lives.With(g.Lives())
		}
	}
	if isDaily {
		lines = append(lines, rules)
	}
	if r.Resumed && position != "" {
		lines = append(lines, position)
	}
	return lines
}
