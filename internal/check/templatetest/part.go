// Package templatetest tells whether a solution would pass the template's own test, without
// which the course gives zero. A stand-in does what that test does and tells what came, and
// this package judges that. Of ordinary play it knows only the verdict that it is handed.
package templatetest

import (
	"net/url"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// Part is one of the things that the test does.
type Part struct {
	name string // by which a stand-in knows it
	// The test gives these numbers in place of draws, and types these answers.
	numbers, answers []string
	Words            func(*words.TemplateTest) words.TestPart
}

// If the first fails, so do the three that the test asks.
var (
	Loading = &Part{
		name:  "loading",
		Words: func(t *words.TemplateTest) words.TestPart { return t.Loading },
	}
	MakesBridge = &Part{
		name: "bridge", numbers: []string{"1", "0", "0"},
		Words: func(t *words.TemplateTest) words.TestPart { return t.MakesBridge },
	}
	Wins = &Part{
		name: "win", numbers: []string{"1", "0", "1"}, answers: []string{"3", "U", "D", "U"},
		Words: func(t *words.TemplateTest) words.TestPart { return t.Wins },
	}
	Refuses = &Part{
		name: "refusal", answers: []string{"a"},
		Words: func(t *words.TemplateTest) words.TestPart { return t.Refuses },
	}
)

// Bits answer a draw that escapes the test. They must not give the test's bridge by chance.
func Bits() string { return strings.Repeat("0", 99) + "1" }

// Arguments tells a stand-in some parts, in the order in which they are to run.
func Arguments(parts ...*Part) (args []string) {
	for _, p := range parts {
		args = append(args, p.name+":"+strings.Join(p.numbers, ",")+":"+strings.Join(p.answers, ","))
	}
	return args
}

// A stand-in tells how the test goes by these events.
const (
	asks        transcript.EventKind = "asks"         // the detail is the part that begins
	hasAsked    transcript.EventKind = "has-asked"    // what follows is too late for that part
	takesNumber transcript.EventKind = "takes-number" // of those that the test gives in place of draws
	captures    transcript.EventKind = "captures"     // the detail is a piece of the output that the test sees
	returns     transcript.EventKind = "returns"      // the detail is the bridge
	throws      transcript.EventKind = "throws"       // the detail is the error
	notStrict   transcript.EventKind = "not-strict"   // the detail is why a file is no strict code
	lacks       transcript.EventKind = "lacks"        // the detail is a file or a declaration
	isAModule   transcript.EventKind = "is-a-module"  // no stand-in is needed to tell this
)

// OfAModule returns how the test goes for a solution in ES modules, which it cannot require.
func OfAModule() transcript.Reply {
	return transcript.Reply{Ending: transcript.Exited, Events: []transcript.Event{{Kind: isAModule}}}
}

// in returns the part's share of a run of the whole test, if the stand-in got as far as asking it.
// Only the part in which the run broke off has its ending.
func (p *Part) in(run transcript.Reply) (_ transcript.Reply, wasAsked bool) {
	from := slices.IndexFunc(run.Events, func(e transcript.Event) bool { return e.Kind == asks && e.Detail == p.name })
	if from < 0 {
		return transcript.Reply{}, false
	}
	events := run.Events[from+1:]
	if end := slices.IndexFunc(events, func(e transcript.Event) bool { return e.Kind == hasAsked }); end >= 0 {
		return transcript.Reply{Events: events[:end]}, true
	}
	return transcript.Reply{Events: events, Ending: run.Ending}, true
}

// captured returns what the test has seen of the output, in pieces of a line at most.
func captured(r transcript.Reply) (pieces []string) {
	for _, e := range r.Told(captures) {
		piece, _ := url.PathUnescape(e.Detail) // A stand-in has escaped it.
		pieces = append(pieces, piece)
	}
	return pieces
}

// bridge returns the sides that the part's numbers stand for.
func (p *Part) bridge() string {
	return strings.NewReplacer("1", "U", "0", "D").Replace(strings.Join(p.numbers, ""))
}

// wants returns what a part that plays looks for: the mark of a refusal, or the final block
// of its win. The rows are those of that block's board.
func (p *Part) wants() (texts, rows []string) {
	if p == Refuses {
		return []string{transcript.ErrorMark}, nil
	}
	bridge, _ := game.ParseBridge(p.bridge())
	setup := game.Setup{Bridge: bridge, Rules: game.DefaultRules(), Source: game.Practice}
	won, _ := game.Replay(setup, game.Actions(p.bridge())) // These moves keep the rules.
	rows = strings.Split(text.Board(won), "\n")
	return slices.Concat([]string{transcript.Heading.Sentence()}, rows, transcript.Contract().Verdict(won)), rows
}

// missingFrom returns the texts that the part looks for in some output, and does not find.
// Two rows that are not in their order are both missing.
func (p *Part) missingFrom(output string) []string {
	texts, rows := p.wants()
	areSwapped := len(rows) == 2 && strings.Index(output, rows[0]) > strings.Index(output, rows[1])
	return slices.DeleteFunc(texts, func(s string) bool {
		isMisplaced := areSwapped && slices.Contains(rows, s)
		return strings.Contains(output, s) && !isMisplaced
	})
}
