package game

import "fmt"

// Tally tells luck from skill. The first step on a cell is a guess, and shows
// its safe side whether it holds or not. A later fall there is a slip.
type Tally struct {
	Guesses      int
	WrongGuesses int
	Slips        int
}

// count needs no set of cells seen: they are reached in order, so the guessed
// ones are always the first few.
func (t *Tally) count(cell int, held bool) {
	switch {
	case cell == t.Guesses:
		t.Guesses++
		if !held {
			t.WrongGuesses++
		}
	case !held:
		t.Slips++
	}
}

// Falls returns the number of falls of both kinds.
func (t Tally) Falls() int { return t.WrongGuesses + t.Slips }

// Luck returns the chance that as many coin tosses would be wrong more often
// than the guesses were. It sums the binomial in integers and rounds down, so
// it never claims 100%.
func (t Tally) Luck() Chance {
	n := t.Guesses
	worse, ways := 0, 1 // ways is "n choose wrong"
	for wrong := 1; wrong <= n; wrong++ {
		ways = ways * (n - wrong + 1) / wrong
		if wrong > t.WrongGuesses {
			worse += ways
		}
	}
	return Chance(worse * 1000 / (1 << n))
}

// Chance is a probability in tenths of a percent.
type Chance int

// String returns the chance as a percentage, such as "87.5%".
func (c Chance) String() string { return fmt.Sprintf("%d.%d%%", c/10, c%10) }

// Percent returns the chance in whole percent, rounded down.
func (c Chance) Percent() int { return int(c) / 10 }
