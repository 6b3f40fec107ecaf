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

// Playable is a *Game or a *Run. It is all that saving needs to know of either.
type Playable interface {
	Origin() Origin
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
