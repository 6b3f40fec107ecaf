package transcript

import (
	"net/url"
	"slices"
	"strings"
)

// TestPart is one of the things that the template's own test does. A stand-in knows it by this word.
type TestPart string

// If the first fails, so do the three that the test asks.
const (
	Loading     TestPart = "loading"
	MakesBridge TestPart = "bridge"
	Wins        TestPart = "win"
	Refuses     TestPart = "refusal"
)

// Inputs returns the numbers that the test gives in a part in place of draws, and its answers.
func (p TestPart) Inputs() (numbers, answers []string) {
	switch p {
	case MakesBridge:
		return []string{"1", "0", "0"}, nil
	case Wins:
		return []string{"1", "0", "1"}, []string{"3", "U", "D", "U"}
	case Refuses:
		return nil, []string{"a"}
	default:
		return nil, nil
	}
}

// Bridge returns the sides that the part's numbers stand for.
func (p TestPart) Bridge() string {
	numbers, _ := p.Inputs()
	return strings.NewReplacer("1", "U", "0", "D").Replace(strings.Join(numbers, ""))
}

// Part returns the events of one part, if a stand-in got as far as asking it. The reply
// is that of a start which asks them all, and only the part in which it broke off has its ending.
func (r Reply) Part(part TestPart) (_ Reply, wasAsked bool) {
	from := slices.IndexFunc(r.Events, func(e Event) bool { return e.Kind == Asks && TestPart(e.Detail) == part })
	if from < 0 {
		return Reply{}, false
	}
	events := r.Events[from+1:]
	if end := slices.IndexFunc(events, func(e Event) bool { return e.Kind == HasAsked }); end >= 0 {
		return Reply{Events: events[:end]}, true
	}
	return Reply{Events: events, Ending: r.Ending}, true
}

// Captured returns what the test has seen of the output, in pieces of a line at most.
func (r Reply) Captured() (pieces []string) {
	for _, e := range r.Told(Captures) {
		piece, _ := url.PathUnescape(e.Detail) // A stand-in has escaped it.
		pieces = append(pieces, piece)
	}
	return pieces
}
