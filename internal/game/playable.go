package game

// Kind tells the two things that can be played apart.
type Kind int

// A Game is Plain, and a Run is Memory.
const (
	Plain Kind = iota
	Memory
)

// Origin says what is played, and where it came from. Two plays of one daily
// have the same Origin.
type Origin struct {
	Kind   Kind
	Source Source
	Day    Day // for a Daily alone
}

// Recipe is what makes the same bridges again: a game's Bridge and Rules, or a run's Key.
type Recipe struct {
	Bridge Bridge
	Rules  Rules
	Key    Key
}

// Status is how a game or a run stands.
type Status struct {
	Won      bool // a run: it has ended with a score above 0
	Length   int  // of the bridge that the player is on, or else is before
	Cell     int  // that the player is before or has fallen on, from 1
	OnBridge bool // a run is not, between two
	Fell     bool // and has not got up again
	Lives    int  // that are left, if Limited
	Limited  bool

	Attempts int // of a game, as are the next two
	Furthest int // the most cells crossed in any attempt
	Tally    Tally

	Score     int    // of a run, as are the Crossings
	Crossings []bool // for each bridge that has ended, whether it was crossed
}

// Playable is a *Game or a *Run. Only a front end needs to know which.
type Playable interface {
	Origin() Origin
	Recipe() Recipe
	Status() Status
	Choices() []Action
	Play(Action) error
	Actions() Actions
	Over() bool
	Watch(func())
}

func playAll(p Playable, actions Actions) error {
	for i := range len(actions) {
		if err := p.Play(Action(actions[i])); err != nil {
			return err
		}
	}
	return nil
}
