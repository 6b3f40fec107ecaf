package transcript

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// Event is something that a stand-in saw the solution do.
type Event struct {
	Kind   EventKind
	Detail string
	Draw   Draw // of an event of the kind Draws
	// Frames are the calls that led to it, one a line, as its language prints them.
	Frames string
	// Callers are the solution's own among those frames. The driver fills them in.
	Callers Stack
	// Row is how many line ends came before it in its reply, on its stream.
	Row int
}

// EventKind is the word by which a stand-in names an event.
type EventKind string

// The stand-ins in the package template use the words below. These first ones say how the game goes.
const (
	Watches    EventKind = "watches" // the first event of every start
	Waits      EventKind = "waits"
	CannotTell EventKind = "cannot-tell" // from here on, no wait is told
	LeavesOpen EventKind = "leaves-open"
	RunsAway   EventKind = "runs-away" // the stand-in ends an endless loop; the detail is the kind of its calls
)

// These are the calls that every game makes.
const (
	Prints EventKind = "prints"
	Warns  EventKind = "warns" // it prints on standard error
	Reads  EventKind = "reads" // in JavaScript, that prints the prompt too
	Draws  EventKind = "draws"
	Loads  EventKind = "loads" // Node loads the file that is its one frame; the detail is its whole path
)

// These break a rule of the assignment.
const (
	ReadsItself  EventKind = "reads-itself"
	PrintsItself EventKind = "prints-itself"
	CallsExit    EventKind = "calls-exit"
	UsesNewer    EventKind = "uses-newer"   // the detail says what
	HasNewer     EventKind = "has-newer"    // a file has such syntax, which matters only if it is loaded
	MayBeNewer   EventKind = "may-be-newer" // that cannot be told of the file in its frame, or of any
)

// These are no fault, but may be the cause of one.
const (
	AsksAgain    EventKind = "asks-again"    // while a question is open; the detail is the prompt that is lost
	ClosesEarly  EventKind = "closes-early"  // while a question is open
	Closes       EventKind = "closes"        // while none is
	AsksClosed   EventKind = "asks-closed"   // after the reader was closed
	RequiresBack EventKind = "requires-back" // the detail is a file that is still loading
	LacksEntry   EventKind = "lacks-entry"   // the main file does not offer the game under its due name
	LacksMain    EventKind = "lacks-main"    // the main class has no method that Java can start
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
	}
	return side, false
}

// A stand-in writes an event into the solution's output, which keeps the two in order.
// It stands between these marks, with a tab between its fields. Terminals ignore it.
const eventStart, eventEnd = "\x1b_standin\t", "\x1b\\"

// CutEvent cuts some output around its first whole event, if it has one.
func CutEvent(printed []byte) (before []byte, e Event, after []byte, found bool) {
	before, rest, _ := bytes.Cut(printed, []byte(eventStart))
	written, after, found := bytes.Cut(rest, []byte(eventEnd))
	if !found {
		return printed, Event{}, nil, false
	}
	return before, ParseEvent(string(written)), after, true
}

// ParseEvent reads the fields of an event: its kind, its detail and its frames.
func ParseEvent(written string) Event {
	kind, rest, _ := strings.Cut(written, "\t")
	detail, frames, _ := strings.Cut(rest, "\t")
	e := Event{Kind: EventKind(kind), Frames: strings.ReplaceAll(frames, "\t", "\n")}
	if e.Kind == Draws {
		// What is no number stays 0, and such a draw stands for no side.
		_, _ = fmt.Sscan(detail, &e.Draw.Least, &e.Draw.Most, &e.Draw.Result)
	} else {
		e.Detail = detail
	}
	return e
}

// Events returns the events of a kind in some turns.
func Events(turns []Turn, kind EventKind) []Event {
	return slices.Concat(pick.Each(turns, func(turn Turn) []Event { return turn.Told(kind) })...)
}

// Told returns the reply's events of some kinds.
func (r Reply) Told(kinds ...EventKind) []Event {
	return pick.All(r.Events, func(e Event) bool { return slices.Contains(kinds, e.Kind) })
}

// Loaded returns the solution's own files among some events of the kind Loads.
func Loaded(loads []Event) []string {
	own := pick.All(loads, func(e Event) bool { return len(e.Callers) > 0 })
	return pick.Each(own, func(e Event) string { return e.Callers[0].File })
}

// LastCall returns the reply's latest call of some kinds that the solution is known to have made, or an empty event.
func (r Reply) LastCall(kinds ...EventKind) Event {
	for _, e := range slices.Backward(r.Told(kinds...)) {
		if len(e.Callers) > 0 {
			return e
		}
	}
	return Event{}
}

// printerOf returns who printed a row of standard output. That is the first call on
// the row, or else the latest one above it, whose text runs over several rows.
func printerOf(row int, calls []Event) (printer Stack) {
	for _, e := range calls {
		if e.Row == row {
			return e.Callers
		} else if e.Row < row {
			printer = e.Callers
		}
	}
	return printer
}

// Length returns the length that was typed, and in which turn. Both are 0 if none was.
func (t Transcript) Length() (cells, turn int) {
	for i, turn := range t.Turns {
		if cells, err := game.ParseLength(turn.Typed); err == nil {
			return cells, i
		}
	}
	return 0, 0
}

// GivenBridge returns the safe sides that the draws stand for, as far as there were draws for the length.
func (t Transcript) GivenBridge() (sides string) {
	cells, from := t.Length()
	draws := Events(t.Turns[from:], Draws)
	if len(draws) == 0 {
		draws = t.Draws()
	}
	for _, e := range draws[:min(len(draws), cells)] {
		side, ok := e.Draw.Side()
		if !ok {
			return ""
		}
		sides += string(side)
	}
	return sides
}

// Draws returns the draws for the bridge. One that is made before the length is known
// counts only if no other follows, since the course's tests load a solution first.
func (t Transcript) Draws() []Event {
	if draws := Events(t.Turns[min(len(t.Turns), 1):], Draws); len(draws) > 0 {
		return draws
	}
	return Events(t.Turns, Draws)
}
