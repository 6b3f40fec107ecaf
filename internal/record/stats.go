package record

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"bridgegame/internal/game"
)

// Stats is what the saved games add up to. Programs rely on its JSON keys.
type Stats struct {
	Games       int `json:"games"` // won plus lost
	Won         int `json:"won"`
	Lost        int `json:"lost"`
	Unfinished  int `json:"unfinished"`
	Damaged     int `json:"damaged"`
	DailyStreak int `json:"daily_streak"`

	// The rest count only bridges that the player cannot have known: random
	// ones, and each daily at its first play.
	Guesses      int    `json:"first_guesses"`
	RightGuesses int    `json:"first_guesses_right"`
	Slips        int    `json:"slips"`
	Best         []Best `json:"best"`
	Wins         []Wins `json:"wins_by_attempts"`
}

// Best is the fewest attempts in which one kind of bridge was won.
type Best struct {
	Length   int            `json:"length"`
	Retry    game.RetryRule `json:"retry"`
	Attempts int            `json:"attempts"`
}

// Wins is how many games were won in one number of attempts.
type Wins struct {
	Attempts int `json:"attempts"`
	Games    int `json:"games"`
}

// Stats counts every saved game once, and reports what it skips. It changes
// nothing on disk, and keeps only the id of each game that it has read.
func (f Folder) Stats(today game.Day, report func(Problem)) Stats {
	c := counter{seen: map[id]bool{}, dailies: map[game.Day]play{}, best: map[kind]int{}, wins: map[int]int{}}
	skip := func(p Problem) {
		if !errors.Is(p.Err, ErrNewer) {
			c.Damaged++
		}
		report(p)
	}

	// Loose games are read first and counted last. One that finishes meanwhile
	// is then met at least once, and in its final state.
	looseGames := f.looseGames(skip)
	err := f.eachLine(func(number int, line []byte) {
		if e, err := decodeFinished(line); err != nil {
			skip(Problem{f.history(), number, err})
		} else {
			c.add(e)
		}
	})
	reportFile(skip, f.history(), err)
	for _, l := range looseGames {
		c.add(l.entry)
	}
	return c.total(today)
}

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

type counter struct {
	Stats
	seen    map[id]bool
	dailies map[game.Day]play // the earliest play of each so far
	best    map[kind]int
	wins    map[int]int // by attempts
}

func (c *counter) add(e entry) {
	if c.seen[e.id] {
		return
	}
	c.seen[e.id] = true

	g, setup := e.game, e.game.Setup()
	p := play{kind: kind{g.Len(), setup.Rules.Retry}, started: e.started, tally: g.Tally(), attempts: g.Attempts()}
	switch g.State() {
	case game.Won:
		c.Won++
		p.won = true
	case game.Lost:
		c.Lost++
	default:
		c.Unfinished++
	}

	switch setup.Source {
	case game.Random:
		c.addUnseen(p)
	case game.Daily:
		p.wonOnItsDay = p.won && game.DayOf(e.played) == setup.Day
		// The history is in order of finishing, so an earlier play may yet come.
		if first, ok := c.dailies[setup.Day]; !ok || p.started.Before(first.started) {
			c.dailies[setup.Day] = p
		}
	case game.Shared, game.Practice: // The player may have known the bridge.
	}
}

func (c *counter) addUnseen(p play) {
	c.Guesses += p.tally.Guesses
	c.RightGuesses += p.tally.Guesses - p.tally.WrongGuesses
	c.Slips += p.tally.Slips
	if !p.won {
		return
	}
	c.wins[p.attempts]++
	if best, ok := c.best[p.kind]; !ok || p.attempts < best {
		c.best[p.kind] = p.attempts
	}
}

func (c *counter) total(today game.Day) Stats {
	for _, p := range c.dailies {
		c.addUnseen(p)
	}
	c.Games = c.Won + c.Lost

	day := today
	if !c.dailies[day].wonOnItsDay {
		day = day.Before()
	}
	for ; c.dailies[day].wonOnItsDay; day = day.Before() {
		c.DailyStreak++
	}

	c.Best, c.Wins = []Best{}, []Wins{} // JSON would write nil as null.
	for k, attempts := range c.best {
		c.Best = append(c.Best, Best{k.length, k.retry, attempts})
	}
	slices.SortFunc(c.Best, func(a, b Best) int {
		return cmp.Or(cmp.Compare(a.Length, b.Length), cmp.Compare(a.Retry, b.Retry))
	})
	for _, attempts := range slices.Sorted(maps.Keys(c.wins)) {
		c.Wins = append(c.Wins, Wins{attempts, c.wins[attempts]})
	}
	return c.Stats
}
