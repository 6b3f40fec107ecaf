package game

import (
	"fmt"
	"slices"
	"time"
)

// RunLives is the number of falls that ends a run.
const RunLives = 3

// Key is what all the bridges of a run follow from: a Code, or a Day.
type Key string

// RunSetup is all that is settled before a run's first action.
type RunSetup struct {
	Key    Key
	Source Source
}

// RandomRun returns a run whose key is the code of a new bridge.
func RandomRun(draw Draw) RunSetup {
	return RunSetup{Key(RandomBridge(MaxLength, draw).Code()), Random}
}

// SharedRun returns the run whose key is a bridge's code.
func SharedRun(b Bridge) RunSetup { return RunSetup{Key(b.Code()), Shared} }

// DailyRun returns the day's run, which is the same for everyone.
func DailyRun(day Day) RunSetup { return RunSetup{Key(day), Daily} }

func (s RunSetup) valid() bool {
	if s.Source == Daily {
		_, err := ParseDay(string(s.Key))
		return err == nil
	}
	b, err := ParseCode(string(s.Key))
	return err == nil && Key(b.Code()) == s.Key && (s.Source == Random || s.Source == Shared)
}

// bridge returns the bridge of a length, after so many falls at that length.
// Shared lines and saved runs rely on it, so it may never change.
func (k Key) bridge(length, falls int) Bridge {
	return hashedBridge(length, fmt.Sprintf("bridgegame/memory/%s/%d/%d", k, length, falls))
}

// Run is a memory run: see the path, walk it from memory, and the next bridge
// is longer. Each bridge is a Game with one life.
type Run struct {
	setup     RunSetup
	actions   []Action
	watchers  []func()
	last      Event
	walk      *Game  // the bridge that is being walked, or else the one before
	crossings []bool // for each bridge that has ended, whether it was crossed
	score     int
	falls     int
	fallsHere int // at the present length
}

// NewRun returns a run that waits before its first bridge. It fails with ErrBadSetup.
func NewRun(setup RunSetup) (*Run, error) {
	if !setup.valid() {
		return nil, ErrBadSetup
	}
	return &Run{setup: setup}, nil
}

// ReplayRun is Replay for a run.
func ReplayRun(setup RunSetup, actions Actions) (*Run, error) {
	r, err := NewRun(setup)
	if err != nil {
		return nil, err
	}
	if err := playAll(r, actions); err != nil {
		return nil, err
	}
	return r, nil
}

// Watch is as for a Game. So Show is saved before any path can appear.
func (r *Run) Watch(f func()) { r.watchers = append(r.watchers, f) }

// Choices returns the two actions that the run is waiting for, or none when it
// is over.
func (r *Run) Choices() []Action {
	switch {
	case r.Over():
		return nil
	case r.Walking():
		return r.walk.Choices()
	default:
		return []Action{Show, Quit}
	}
}

// Play applies one action, or refuses it with ErrNotAllowed and changes nothing.
func (r *Run) Play(a Action) error {
	if !slices.Contains(r.Choices(), a) {
		return ErrNotAllowed
	}
	switch a {
	case Show:
		walk, err := New(Setup{Bridge: r.setup.Key.bridge(r.Len(), r.fallsHere), Rules: Rules{Retry: Stay, Lives: 1}, Source: Practice})
		if err != nil {
			return err
		}
		r.walk, r.last = walk, Shown
	case Quit:
		r.last = GaveUp
	default:
		r.move(Side(a))
	}
	r.actions = append(r.actions, a)
	for _, watcher := range r.watchers {
		watcher()
	}
	return nil
}

func (r *Run) move(side Side) {
	r.walk.move(side)
	if r.last = r.walk.Last(); r.last == Held {
		return
	}
	r.crossings = append(r.crossings, r.last == Arrived)
	if r.last == Arrived {
		r.score, r.fallsHere = r.walk.Len(), 0
	} else {
		r.falls, r.fallsHere = r.falls+1, r.fallsHere+1
	}
}

// Origin returns where the run came from.
func (r *Run) Origin() Origin {
	if r.setup.Source == Daily {
		return Origin{Memory, Daily, Day(r.setup.Key)}
	}
	return Origin{Kind: Memory, Source: r.setup.Source}
}

// Recipe returns the key.
func (r *Run) Recipe() Recipe { return Recipe{Key: r.setup.Key} }

// Status returns how the run stands.
func (r *Run) Status() Status {
	s := Status{
		Won: r.Over() && r.score > 0, Length: r.Len(), Cell: 1, OnBridge: r.Walking(), Lives: r.Lives(), Limited: true,
		Score: r.score, Crossings: slices.Clone(r.crossings),
	}
	if r.Walking() {
		s.Cell += r.walk.Crossed()
	}
	return s
}

// Actions returns every action so far.
func (r *Run) Actions() Actions { return Actions(r.actions) }

// Last returns what the latest action did.
func (r *Run) Last() Event { return r.last }

// Walking reports whether the player is on a bridge, and not between two.
func (r *Run) Walking() bool { return r.last == Shown || r.last == Held }

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.last == GaveUp || r.Lives() == 0 || r.score == MaxLength }

// Len returns the length of the bridge that is being walked, or else of the next.
func (r *Run) Len() int { return min(max(r.score+1, MinLength), MaxLength) }

// Lives returns the lives left.
func (r *Run) Lives() int { return RunLives - r.falls }

// Score returns the longest bridge crossed, or 0.
func (r *Run) Score() int { return r.score }

// Board returns the length and the steps of the bridge that is being walked, or
// else of the one before. Before any, it is the first bridge with no step.
func (r *Run) Board() (length int, steps []Step) {
	if r.walk == nil {
		return r.Len(), nil
	}
	return r.walk.Len(), r.walk.Steps()
}

// Path returns the safe steps of that bridge while the player may see them:
// from Show to the first move, and after a fall. A front end that resumes a run
// does not show a path again.
func (r *Run) Path() []Step {
	if r.last == Shown || r.walk != nil && r.walk.Fell() {
		return r.walk.setup.Bridge.Path()
	}
	return nil
}

// ShowTime returns how long the path may stay in view.
func (r *Run) ShowTime() time.Duration { return time.Second + time.Duration(r.Len())*time.Second/4 }
