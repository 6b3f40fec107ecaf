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
func (t *Table) Closing(r stats.Round, front FrontEnd) []string {
	if r.Standing == stats.Ordinary {
		return nil
	}
	outlook, next := r.Outlook(), t.Daily.Tomorrow
	if outlook.TodayIsOpen {
		next = t.Daily.Ready
	}
	hasJustLost := r.Standing == stats.Counting && !r.Game.Status().Won
	switch {
	case outlook.Stake.Days > 0: // The streak as it stands would seem to have been lost.
		return append([]string{next}, t.Stake(outlook.Stake, front)...)
	case outlook.Streak > 0:
		return []string{t.Daily.Streak.With(outlook.Streak) + " " + next}
	case hasJustLost, !outlook.TodayIsOpen:
		return []string{t.Daily.StreakEnded + " " + next}
	default:
		return []string{t.Daily.NoStreak + " " + next}
	}
}

// Stake says that finishing yesterday's daily keeps a streak, and gives the command that
// goes on with it. It says nothing if no streak is at stake.
func (t *Table) Stake(s stats.Stake, front FrontEnd) []string {
	if s.Days == 0 {
		return nil
	}
	sentence := t.Daily.KeepByBridge
	if s.Yesterday.Origin().Kind == game.Memory {
		sentence = t.Daily.KeepByRun
	}
	return []string{sentence.With(s.Days), playCommand(s.Yesterday, front)}
}

// SpokenOpening says, before the first move, what a sighted player would see: the
// rules of a daily, and how a resumed game stands.
func (t *Table) SpokenOpening(r stats.Round) (lines []string) {
	say, origin, s := &t.Sentence, r.Game.Origin(), r.Game.Status()
	rules, attempt := t.Daily.RunRules.With(game.MinLength, game.RunLives), ""
	if origin.Kind == game.Plain {
		rules, attempt = t.Daily.Rules.With(game.DailyLength, game.DailyLives), say.Attempt.With(s.Attempts)+" "
	}
	if origin.Source == game.Daily {
		lines = append(lines, rules)
	}
	lives := say.NoLimit
	if s.Limited {
		lives = say.Lives.With(s.Lives)
	}
	if r.Resumed && s.OnBridge { // Between bridges, the dialogue itself says it.
		lines = append(lines, t.Position(s)+" "+attempt+lives)
	}
	return lines
}
