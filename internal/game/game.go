// Package game holds the rules of the bridge game.
//
// A game is a bridge, its rules and a list of actions; all else follows from
// those three. The package does no I/O, reads no clock and holds no sentence
// for a player, so every front end gets the same answers from it.
package game

import "slices"

// State says what a game is waiting for, or how it ended.
type State int

// A game starts out Walking, and ends as Won or Lost.
const (
	Walking State = iota // waits for MoveUp or MoveDown
	Fallen               // waits for Retry or Quit
	Won
	Lost
)

// Step is one cell of the board: the side that was picked, and whether it held.
type Step struct {
	Side Side
	Held bool
}

// Game is one crossing of one bridge, with all its attempts.
type Game struct {
	setup    Setup
	actions  []Action
	watchers []func()
	state    State
	last     Event
	crossed  int
	furthest int
	retries  int
	tally    Tally
}

// Dealer starts a game on a new random bridge. With it a front end can ask the
// player for a length, and need know nothing else about how games are set up.
type Dealer func(length int) (*Game, error)

// New returns a game with the player on the near bank. It is the one way to
// make a game, and refuses a setup that breaks the rules with ErrBadSetup.
func New(setup Setup) (*Game, error) {
	if !setup.valid() {
		return nil, ErrBadSetup
	}
	return &Game{setup: setup}, nil
}

// Replay returns the game that some actions lead to. It goes through Play, so a
// saved game cannot disagree with the rules. It fails with ErrBadSetup or
// ErrNotAllowed.
func Replay(setup Setup, actions Actions) (*Game, error) {
	g, err := New(setup)
	if err != nil {
		return nil, err
	}
	g.actions = make([]Action, 0, len(actions))
	if err := playAll(g, actions); err != nil {
		return nil, err
	}
	return g, nil
}

// Watch makes Play call f after each action that it accepts, and after earlier watchers.
// That is before a front end can show the result, so it is the place to save a game.
func (g *Game) Watch(f func()) { g.watchers = append(g.watchers, f) }

// Choices returns the two actions that the game is waiting for, or none when
// it is over.
func (g *Game) Choices() []Action {
	switch g.state {
	case Walking:
		return []Action{MoveUp, MoveDown}
	case Fallen:
		return []Action{Retry, Quit}
	default:
		return nil
	}
}

// Play applies one action, in constant time. It refuses an action that is not
// among the Choices with ErrNotAllowed, and then changes nothing.
func (g *Game) Play(a Action) error {
	if !slices.Contains(g.Choices(), a) {
		return ErrNotAllowed
	}
	switch a {
	case Retry:
		g.retry()
	case Quit:
		g.state, g.last = Lost, GaveUp
	default:
		g.move(Side(a))
	}
	g.actions = append(g.actions, a)
	for _, watcher := range g.watchers {
		watcher()
	}
	return nil
}

func (g *Game) move(side Side) {
	held := side == g.setup.Bridge.safe(g.crossed)
	g.tally.count(g.crossed, held)
	if held {
		g.crossed++
		g.furthest = max(g.furthest, g.crossed)
	}
	left, limited := g.Lives()
	switch {
	case g.crossed == g.Len():
		g.state, g.last = Won, Arrived
	case held:
		g.last = Held
	case limited && left == 0:
		g.state, g.last = Lost, Fell
	default:
		g.state, g.last = Fallen, Fell
	}
}

func (g *Game) retry() {
	g.retries++
	g.state, g.last = Walking, Retried
	if g.setup.Rules.Retry == Restart {
		g.crossed = 0
	}
}

// Setup returns what the game was started with.
func (g *Game) Setup() Setup { return g.setup }

// Origin returns where the bridge came from.
func (g *Game) Origin() Origin { return Origin{Plain, g.setup.Source, g.setup.Day} }

// Recipe returns the bridge and the rules.
func (g *Game) Recipe() Recipe { return Recipe{Bridge: g.setup.Bridge, Rules: g.setup.Rules} }

// Status returns how the game stands.
func (g *Game) Status() Status {
	lives, limited := g.Lives()
	return Status{
		Won: g.state == Won, Length: g.Len(), Cell: g.crossed + 1, OnBridge: true, Fell: g.Fell(), Lives: lives, Limited: limited,
		Attempts: g.Attempts(), Furthest: g.furthest, Tally: g.tally,
	}
}

// Actions returns every action so far.
func (g *Game) Actions() Actions { return Actions(g.actions) }

// Len returns the number of cells in the bridge.
func (g *Game) Len() int { return g.setup.Bridge.Len() }

// State returns what the game is waiting for, or how it ended.
func (g *Game) State() State { return g.state }

// Last returns what the latest action did.
func (g *Game) Last() Event { return g.last }

// Over reports whether the game is won or lost.
func (g *Game) Over() bool { return g.state == Won || g.state == Lost }

// Fell reports whether the board ends in a fall, as a lost game's always does.
func (g *Game) Fell() bool { return g.state == Fallen || g.state == Lost }

// Attempts returns 1 plus the number of retries.
func (g *Game) Attempts() int { return 1 + g.retries }

// Crossed returns the number of cells between the player and the near bank.
func (g *Game) Crossed() int { return g.crossed }

// Retracing reports whether a restart has put the player before a cell that
// they have seen, and must now recall.
func (g *Game) Retracing() bool {
	return g.setup.Rules.Retry == Restart && g.crossed < g.tally.Guesses
}

// Lives returns the lives left, if the rules limit them.
func (g *Game) Lives() (left int, limited bool) {
	if g.setup.Rules.Lives == Unlimited {
		return 0, false
	}
	return g.setup.Rules.Lives - g.tally.Falls(), true
}

// Tally returns the count of guesses and slips so far.
func (g *Game) Tally() Tally { return g.tally }

// Steps returns the board: the cells crossed, then the fall if there is one.
// It never shows a cell that a retry has taken back.
func (g *Game) Steps() []Step {
	steps := make([]Step, g.crossed, g.crossed+1)
	for cell := range steps {
		steps[cell] = Step{Side: g.setup.Bridge.safe(cell), Held: true}
	}
	if g.Fell() {
		steps = append(steps, Step{Side: g.setup.Bridge.safe(g.crossed).Other()})
	}
	return steps
}
