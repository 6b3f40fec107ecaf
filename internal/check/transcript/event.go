package transcript

import (
	"bytes"
	"fmt"
	"strings"

	"bridgegame/internal/game"
)

// Event is something that a stand-in saw the solution do.
type Event struct {
	Kind   EventKind
	Detail string
	Draw   Draw   // of an event of the kind Draws
	Frame  string // the solution's own stack frame, as its language prints it
}

// EventKind is the word by which a stand-in names an event.
type EventKind string

// The stand-ins in the package template use these same words.
const (
	Watches      EventKind = "watches" // the first event of every start
	Waits        EventKind = "waits"
	CannotTell   EventKind = "cannot-tell" // from here on, no wait is told
	LeavesOpen   EventKind = "leaves-open"
	Draws        EventKind = "draws"
	ReadsItself  EventKind = "reads-itself"
	PrintsItself EventKind = "prints-itself"
	PrintsError  EventKind = "prints-error" // an error object, and not its message
	CallsExit    EventKind = "calls-exit"
	UsesNewer    EventKind = "uses-newer" // the detail says what
)

// Draw is one call of pickNumberInRange. In JavaScript its numbers need not be whole.
type Draw struct{ Least, Most, Result float64 }

// Side returns the side that the draw stands for, if it is from 0 to 1.
func (d Draw) Side() (side game.Side, ok bool) {
	switch d {
	case Draw{Least: 0, Most: 1, Result: 1}:
		return game.Up, true
	case Draw{Least: 0, Most: 1, Result: 0}:
		return game.Down, true
	default:
		return side, false
	}
}

// A stand-in writes an event into the solution's output, which keeps the two in order.
// It stands between these marks, with a tab between its fields. Terminals ignore it.
const eventStart, eventEnd = "\x1b_" + StandIn + "\t", "\x1b\\"

// CutEvent cuts some output around its first whole event, if it has one.
func CutEvent(printed []byte) (before []byte, e Event, after []byte, found bool) {
	before, rest, _ := bytes.Cut(printed, []byte(eventStart))
	written, after, found := bytes.Cut(rest, []byte(eventEnd))
	if !found {
		return printed, Event{}, nil, false
	}
	return before, parseEvent(string(written)), after, true
}

// parseEvent reads the fields of an event: its kind, its detail and its frame.
func parseEvent(written string) Event {
	kind, rest, _ := strings.Cut(written, "\t")
	detail, frame, _ := strings.Cut(rest, "\t")
	e := Event{Kind: EventKind(kind), Frame: frame}
	if e.Kind == Draws {
		// What is no number stays 0, and such a draw stands for no side.
		_, _ = fmt.Sscan(detail, &e.Draw.Least, &e.Draw.Most, &e.Draw.Result)
	} else {
		e.Detail = detail
	}
	return e
}

// Events returns the events of a kind in some turns.
func Events(turns []Turn, kind EventKind) (events []Event) {
	for _, turn := range turns {
		for _, e := range turn.Events {
			if e.Kind == kind {
				events = append(events, e)
			}
		}
	}
	return events
}

// Draws returns the draws for the bridge. One that is made before the length is known
// counts only if no other follows, since the course's tests load a solution first.
func (t Transcript) Draws() []Event {
	if draws := Events(t.Turns[min(len(t.Turns), 1):], Draws); len(draws) > 0 {
		return draws
	}
	return Events(t.Turns, Draws)
}
