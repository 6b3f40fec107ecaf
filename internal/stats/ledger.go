package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"bridgegame/internal/game"
)

// kind is what must be equal for two games' attempts to compare.
type kind struct {
	length int
	retry  game.RetryRule
}

// play is the little that the statistics need of a game.
type play struct {
	kind
	started     time.Time
	tally       game.Tally
	attempts    int
	won         bool
	wonOnItsDay bool
}

// Ledger adds up games as they are read, and keeps none of them.
type Ledger struct {
	sum     Stats
	dailies map[game.Day]play // the earliest play of each so far
	best    map[kind]int
	wins    map[int]int // by attempts
}

// NewLedger returns a ledger with no game in it.
func NewLedger() *Ledger {
	return &Ledger{dailies: map[game.Day]play{}, best: map[kind]int{}, wins: map[int]int{}}
}

// Add counts a game, given the times of its first and its last action.
func (l *Ledger) Add(g *game.Game, started, played time.Time) {
	setup := g.Setup()
	p := play{kind: kind{g.Len(), setup.Rules.Retry}, started: started, tally: g.Tally(), attempts: g.Attempts()}
	switch g.State() {
	case game.Won:
		l.sum.Won++
		p.won = true
	case game.Lost:
		l.sum.Lost++
	default:
		l.sum.Unfinished++
	}

	switch setup.Source {
	case game.Random:
		l.addUnseen(p)
	case game.Daily:
		p.wonOnItsDay = p.won && game.DayOf(played) == setup.Day
		// The history is in order of finishing, so an earlier play may yet come.
		if first, ok := l.dailies[setup.Day]; !ok || p.started.Before(first.started) {
			l.dailies[setup.Day] = p
		}
	case game.Shared, game.Practice: // The player may have known the bridge.
	}
}

func (l *Ledger) addUnseen(p play) {
	l.sum.Guesses += p.tally.Guesses
	l.sum.RightGuesses += p.tally.Guesses - p.tally.WrongGuesses
	l.sum.Slips += p.tally.Slips
	if !p.won {
		return
	}
	l.wins[p.attempts]++
	if best, ok := l.best[p.kind]; !ok || p.attempts < best {
		l.best[p.kind] = p.attempts
	}
}

// Total returns the sum. It is called once, after the last Add.
func (l *Ledger) Total(today game.Day) Stats {
	for _, p := range l.dailies {
		l.addUnseen(p)
	}
	l.sum.Games = l.sum.Won + l.sum.Lost

	day := today
	if !l.dailies[day].wonOnItsDay {
		day = day.Previous()
	}
	for ; l.dailies[day].wonOnItsDay; day = day.Previous() {
		l.sum.DailyStreak++
	}

	l.sum.Best, l.sum.Wins = []Best{}, []Wins{} // JSON would write nil as null.
	for k, attempts := range l.best {
		l.sum.Best = append(l.sum.Best, Best{k.length, k.retry, attempts})
	}
	slices.SortFunc(l.sum.Best, func(a, b Best) int {
		return cmp.Or(cmp.Compare(a.Length, b.Length), cmp.Compare(a.Retry, b.Retry))
	})
	for _, attempts := range slices.Sorted(maps.Keys(l.wins)) {
		l.sum.Wins = append(l.sum.Wins, Wins{attempts, l.wins[attempts]})
	}
	return l.sum
}
