package game

import "errors"

// ErrNotAllowed reports an action that the game is not waiting for.
var ErrNotAllowed = errors.New("the game is not waiting for this action")

// Action is one decision of the player.
type Action byte

// An action's value is the letter that a player types for it.
const (
	MoveUp          = Action(Up)
	MoveDown        = Action(Down)
	Retry    Action = 'R'
	Quit     Action = 'Q'
	Show     Action = 'S' // in a memory run alone
)

// String returns the action's letter.
func (a Action) String() string { return string(rune(a)) }

// Actions is a list of actions written as their letters, such as "UDRU".
type Actions string

// Event is what an action did.
type Event int

// Before the first action, the last event is Began.
const (
	Began   Event = iota
	Held          // a cell held, and there are more
	Arrived       // the last cell held
	Fell
	Retried
	GaveUp
	Shown // the path of a memory run
)

// IsStep reports whether the event put a mark on the board.
func (e Event) IsStep() bool { return e == Held || e == Arrived || e == Fell }
