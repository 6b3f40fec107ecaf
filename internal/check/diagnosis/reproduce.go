package diagnosis

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// script is a game as the template's own test plays it.
type script struct {
	draws   []string
	answers []string // each in quotes
	// isWhole is set if the game reaches its final block, and asks nothing after it.
	isWhole bool
}

// reproduce returns the statements that play a game when they are pasted into an empty
// test of the template's ApplicationTest. There are none if no answer was typed, or if
// the solution drew its bridge by itself.
func reproduce(t transcript.Transcript, language source.Language) []string {
	if !t.OnStandIn() || len(t.Turns) < 2 {
		return nil
	}
	showsBoard := slices.ContainsFunc(t.Turns, func(turn transcript.Turn) bool { return len(transcript.Rows(turn.Lines)) > 0 })
	if showsBoard && len(t.Draws()) == 0 {
		return nil
	}
	last := t.Turns[len(t.Turns)-1]
	g := script{isWhole: last.Concludes() && last.Ending != transcript.Waiting}
	for _, turn := range t.Turns[1:] {
		g.answers = append(g.answers, strconv.Quote(turn.Typed))
	}
	for _, e := range neededDraws(t) {
		g.draws = append(g.draws, strconv.FormatFloat(e.Draw.Result, 'f', -1, 64))
	}
	write := map[source.Language]func() []string{source.JavaScript: g.inJavaScript, source.Kotlin: g.inKotlin, source.Java: g.inJava}
	return write[language]()
}

// neededDraws returns the draws that a game makes use of. Of a reply that draws far more
// than any bridge has cells, only as many are kept as the length that was typed.
func neededDraws(t transcript.Transcript) (needed []transcript.Event) {
	turns := t.Turns[1:]
	if len(transcript.Events(turns, transcript.Draws)) == 0 {
		turns = t.Turns // The bridge was drawn before its length was known.
	}
	cells, _ := t.Length()
	for _, turn := range turns {
		draws := turn.Told(transcript.Draws)
		if len(draws) > 2*game.MaxLength {
			draws = draws[:cells]
		}
		needed = append(needed, draws...)
	}
	return needed
}

func list(items []string) string { return strings.Join(items, ", ") }

func (g script) inJavaScript() (statements []string) {
	if len(g.draws) > 0 {
		statements = append(statements, "mockRandoms(["+list(g.draws)+"]);")
	}
	return append(statements, "mockQuestions(["+list(g.answers)+"]);", "new App().play();")
}

func (g script) inJava() []string {
	if len(g.draws) == 0 {
		return []string{"assertSimpleTest(() -> " + g.run() + ");"}
	}
	return []string{"assertRandomNumberInRangeTest(() -> " + g.run() + ", " + list(g.draws) + ");"}
}

func (g script) inKotlin() []string {
	if len(g.draws) == 0 {
		return []string{"assertSimpleTest { " + g.run() + " }"}
	}
	return []string{"assertRandomNumberInRangeTest({ " + g.run() + " }, " + list(g.draws) + ")"}
}

// run returns the call that types the answers in Java and in Kotlin.
func (g script) run() string {
	answers := g.answers
	// The test puts line ends between the answers, so a last empty one needs another after it.
	if empty := strconv.Quote(""); answers[len(answers)-1] == empty {
		answers = append(slices.Clip(answers), empty)
	}
	if !g.isWhole { // This one lets the input end while the game still asks.
		return "runException(" + list(answers) + ")"
	}
	return "run(" + list(answers) + ")"
}
