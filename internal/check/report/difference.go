package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// spelt names what would not be seen: empty lines, or none at all.
func (r Report) spelt(lines []string) []string {
	if len(lines) == 0 {
		return []string{r.Say.Report.Nothing}
	}
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i] = cmp.Or(lines[i], r.Say.Report.EmptyLine)
	}
	return lines
}

// pointAt shows what came. If its first wrong line looks like the right one, it
// points at the first difference and names the two characters:
//
//	[ O ㅣ O ]
//	    ^
func (r Report) pointAt(expected, came []string) []string {
	lines := r.spelt(came)
	at := 0
	for at < min(len(expected), len(came)) && expected[at] == came[at] {
		at++
	}
	if at == min(len(expected), len(came)) || !transcript.LookAlike(expected[at], came[at]) ||
		slices.Contains(came, expected[at]) || slices.Contains(expected, came[at]) { // A whole line is extra or missing.
		return indent(lines)
	}
	want, got, column := []rune(expected[at]), []rune(came[at]), 0
	for column < min(len(want), len(got)) && want[column] == got[column] {
		column++
	}
	pointer := strings.Repeat(" ", ansi.StringWidth(text.Printable(string(got[:column])))) + "^"
	difference := r.Say.Report.Difference.With(r.name(want[column:]), r.name(got[column:]))
	return append(indent(slices.Insert(lines, at+1, pointer)), wrap(difference)...)
}

// name names the first of some characters.
func (r Report) name(rest []rune) string {
	say := &r.Say.Characters
	if len(rest) == 0 {
		return say.LineEnd
	}
	sort := say.Symbol
	switch c := rest[0]; {
	case c == ' ':
		return say.Space
	case !unicode.IsGraphic(c) || unicode.IsSpace(c):
		sort = say.Invisible
	case transcript.Decomposed(string(rest[:min(len(rest), 2)])):
		sort = say.Decomposed
	case text.HasHangul(string(c)):
		sort = say.Hangul
	case text.Clean(string(c)) != string(c):
		sort = say.FullWidth
	case unicode.IsDigit(c):
		sort = say.Digit
	case unicode.IsUpper(c):
		sort = say.Capital
	case unicode.IsLower(c):
		sort = say.Small
	}
	return fmt.Sprintf("%s '%c' (%U)", sort, rest[0], rest[0])
}
