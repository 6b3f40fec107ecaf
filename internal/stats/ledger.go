package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"bridgegame/internal/game"
)

// Ledger adds up games as they are read, and keeps none but the dailies that matter.
type Ledger struct {
	sum     Stats
	dailies Dailies
	best    map[class]int
	wins    map[int]int // by attempts
}

// class is what must be equal for two games' attempts to compare.
type class struct {
	length int
	retry  game.RetryRule
}

// NewLedger returns a ledger with no game in it.
func NewLedger() *Ledger {
	return &Ledger{dailies: Dailies{}, best: map[class]int{}, wins: map[int]int{}}
}

// Add counts a game or a run, given the times of its first and its last action.
func (l *Ledger) Add(g game.Playable, started, played time.Time) {
	origin := g.Origin()
	switch {
	case origin.Kind == game.Memory && g.Over():
		l.sum.Memory.Runs++
	case origin.Kind == game.Memory:
		l.sum.Memory.Unfinished++
	case g.Status().Won:
		l.sum.Won++
	case g.Over():
		l.sum.Lost++
	default:
		l.sum.Unfinished++
	}
	if origin.Source == game.Daily {
		l.dailies.Note(g, started, played)
	}
	// Any play of a daily may turn out a replay, so Total adds the first ones.
	if isUnseen(origin.Source, true) {
		l.addUnseen(g, started)
	}
}

func (l *Ledger) addUnseen(g game.Playable, started time.Time) {
	s, memory := g.Status(), &l.sum.Memory
	l.sum.Guesses += s.Tally.Guesses
	l.sum.RightGuesses += s.Tally.Guesses - s.Tally.WrongGuesses
	l.sum.Slips += s.Tally.Slips
	switch class := (class{s.Length, g.Recipe().Rules.Retry}); {
	case !s.Won:
	case g.Origin().Kind == game.Plain:
		l.wins[s.Attempts]++
		if best, ok := l.best[class]; !ok || s.Attempts < best {
			l.best[class] = s.Attempts
		}
	case s.Score > memory.Best:
		memory.Best, memory.bestStarted, memory.secondBest = s.Score, started, memory.Best
	default:
		memory.secondBest = max(memory.secondBest, s.Score)
	}
}

// Total returns the sum. It is called once, after the last Add.
func (l *Ledger) Total(today game.Day) Stats {
	sum, memory := &l.sum, &l.sum.Memory
	sum.Best, sum.Wins, memory.DailyScores = []Best{}, []Wins{}, []Score{} // JSON would write nil as null.
	for origin, plays := range l.dailies {
		l.addUnseen(plays.First.Game, plays.First.Started)
		scored := plays.First
		if plays.Deciding.IsOver() {
			scored = plays.Deciding
		}
		if origin.Kind == game.Memory && scored.IsOver() {
			memory.DailyScores = append(memory.DailyScores, Score{origin.Day, scored.Game.Status().Score})
		}
	}
	slices.SortFunc(memory.DailyScores, func(a, b Score) int { return cmp.Compare(a.Day, b.Day) })
	memory.DailyScores = memory.DailyScores[max(len(memory.DailyScores)-ChartDays, 0):]

	sum.Games = sum.Won + sum.Lost
	sum.Habit, memory.Habit = l.dailies.habit(game.Plain, today), l.dailies.habit(game.Memory, today)

	for class, attempts := range l.best {
		sum.Best = append(sum.Best, Best{class.length, class.retry, attempts})
	}
	slices.SortFunc(sum.Best, func(a, b Best) int {
		return cmp.Or(cmp.Compare(a.Length, b.Length), cmp.Compare(a.Retry, b.Retry))
	})
	for _, attempts := range slices.Sorted(maps.Keys(l.wins)) {
		sum.Wins = append(sum.Wins, Wins{attempts, l.wins[attempts]})
	}
	return *sum
}
