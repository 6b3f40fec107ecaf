package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"bridgegame/internal/game"
)

// Ledger adds up games as they are read, and keeps none of them.
type Ledger struct {
	sum     Stats
	dailies Dailies
	best    map[class]int
	wins    map[int]int // by attempts
}

// NewLedger returns a ledger with no game in it.
func NewLedger() *Ledger {
	return &Ledger{dailies: Dailies{}, best: map[class]int{}, wins: map[int]int{}}
}

// Add counts a game or a run, given the times of its first and its last action.
func (l *Ledger) Add(g game.Playable, started, played time.Time) {
	p, origin := playOf(g, started, played), g.Origin()
	switch {
	case origin.Kind == game.Memory && p.Over:
		l.sum.Memory.Runs++
	case origin.Kind == game.Memory:
		l.sum.Memory.Unfinished++
	case p.Won:
		l.sum.Won++
	case p.Over:
		l.sum.Lost++
	default:
		l.sum.Unfinished++
	}
	switch origin.Source {
	case game.Random:
		l.addUnseen(origin.Kind, p)
	case game.Daily:
		l.dailies.Note(g, started, played) // An earlier play may yet come.
	case game.Shared, game.Practice: // The player may have known the bridge.
	}
}

func (l *Ledger) addUnseen(kind game.Kind, p Play) {
	l.sum.Guesses += p.tally.Guesses
	l.sum.RightGuesses += p.tally.Guesses - p.tally.WrongGuesses
	l.sum.Slips += p.tally.Slips
	switch {
	case !p.Won:
	case kind == game.Memory:
		l.sum.Memory.Best = max(l.sum.Memory.Best, p.Score)
	default:
		l.wins[p.Attempts]++
		if best, ok := l.best[p.class]; !ok || p.Attempts < best {
			l.best[p.class] = p.Attempts
		}
	}
}

// Total returns the sum. It is called once, after the last Add.
func (l *Ledger) Total(today game.Day) Stats {
	sum, memory := &l.sum, &l.sum.Memory
	sum.Best, sum.Wins, memory.DailyScores = []Best{}, []Wins{}, []Score{} // JSON would write nil as null.
	for origin, p := range l.dailies {
		l.addUnseen(origin.Kind, p)
		if origin.Kind == game.Memory && p.Over {
			memory.DailyScores = append(memory.DailyScores, Score{origin.Day, p.Score})
		}
	}
	slices.SortFunc(memory.DailyScores, func(a, b Score) int { return cmp.Compare(a.Day, b.Day) })
	memory.DailyScores = memory.DailyScores[max(len(memory.DailyScores)-ChartDays, 0):]

	sum.Games = sum.Won + sum.Lost
	sum.DailyStreak, sum.Today = l.dailies.Streak(game.Plain, today), l.dailies.first(game.Plain, today)
	memory.DailyStreak, memory.Today = l.dailies.Streak(game.Memory, today), l.dailies.first(game.Memory, today)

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
