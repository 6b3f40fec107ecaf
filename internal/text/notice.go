package text

import (
	"slices"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// Opening returns what a player must know of a daily before its first move.
func (t *Table) Opening(r stats.Round) (lines []string) {
	standing := r.Standing()
	if r.Resumed && (standing == stats.Counting || standing == stats.OffDay) {
		lines = append(lines, t.Daily.GoingOn)
	}
	switch {
	case standing == stats.Replay:
		return append(lines, t.Daily.Replay)
	case standing == stats.OffDay:
		return append(lines, t.Daily.OffDay)
	case r.Outlook().IsLeftBehind:
		return append(lines, t.Daily.LeftBehind)
	default:
		return lines
	}
}

// Overtaken says that a daily has become a replay since the player was told how it stood.
func (t *Table) Overtaken(told stats.Standing, r stats.Round) []string {
	if told == stats.Replay || r.Standing() != stats.Replay {
		return nil
	}
	return []string{t.Daily.BegunElsewhere}
}

// Closing returns what follows the result of a daily.
func (t *Table) Closing(r stats.Round, front FrontEnd) (lines []string) {
	outlook, next := r.Outlook(), t.Daily.Tomorrow
	switch {
	case outlook.Standing == stats.Ordinary:
		return nil
	case outlook.TodayIsOpen:
		next = t.Daily.Ready
	case outlook.TomorrowIsDone:
		next = t.Daily.DayAfter
	}
	if outlook.Result == stats.OutOfLuck {
		lines = append(lines, t.Daily.OutOfLuck)
	}
	switch {
	case outlook.Stake.Days > 0: // The streak as it stands would seem to have been lost.
		return slices.Concat(lines, []string{next}, t.Stake(outlook.Stake, front))
	case outlook.Streak > 0:
		return append(lines, t.Daily.Streak.With(outlook.Streak)+" "+next)
	case outlook.Result == stats.Lost && outlook.RisksStreak:
		return append(lines, t.Daily.StreakEnded+" "+next)
	default:
		return append(lines, t.Daily.NoStreak+" "+next)
	}
}

// Stake says that finishing yesterday's daily keeps a streak, or nothing if none is at stake. Printed
// lines give the command that goes on with it too. The full screen has an entry for it at home.
func (t *Table) Stake(s stats.Stake, front FrontEnd) []string {
	if s.Days == 0 {
		return nil
	}
	sentence := t.Daily.KeepByBridge
	if s.Yesterday.Origin().Kind == game.Memory {
		sentence = t.Daily.KeepByRun
	}
	if front == FullScreen {
		return []string{sentence.With(s.Days)}
	}
	if front == Lines && s.Yesterday.Origin().Kind == game.Memory { // Lines would leave its path in view.
		front = FullScreen
	}
	return []string{sentence.With(s.Days), t.Own(PlayCommand(s.Yesterday, front))}
}

// DailyTitle names a daily with its date.
func (t *Table) DailyTitle(origin game.Origin, today game.Day) string {
	title, otherDays := t.Daily.Bridge, t.Daily.OtherDaysBridge
	if origin.Kind == game.Memory {
		title, otherDays = t.Daily.Run, t.Daily.OtherDaysRun
	}
	if origin.Day != today {
		title = otherDays
	}
	return title.With(t.date(origin.Day, today))
}

// date writes a day as people do, who leave out the year if it is this one.
func (t *Table) date(day, today game.Day) string {
	if day.Time().Year() == today.Time().Year() {
		return day.Time().Format(t.Daily.Date)
	}
	return day.Time().Format(t.Daily.DateWithYear)
}

// Introduction says beside the dialogue what the full screen would show before the first
// move: which daily it is, its rules, and how a resumed game stands.
func (t *Table) Introduction(r stats.Round, today game.Day) (lines []string) {
	say, origin, s := &t.Sentence, r.Game.Origin(), r.Game.Status()
	rules, attempt := t.Daily.RunRules.With(game.MinLength, game.RunLives), ""
	if origin.Kind == game.Plain {
		rules, attempt = t.Daily.Rules.With(game.DailyLength, game.DailyLives)+" "+t.Screen.WillRestart, say.Attempt.With(s.Attempts)+" "
	}
	if origin.Source == game.Daily {
		lines = append(lines, t.DailyTitle(origin, today), rules)
	}
	lines = append(lines, t.Opening(r)...)
	lives := say.NoLimit
	if s.Limited {
		lives = say.Lives.With(s.Lives)
	}
	if r.Resumed && s.OnBridge { // Between bridges, the dialogue itself says it.
		lines = append(lines, t.Position(s)+" "+attempt+lives)
	}
	return lines
}
