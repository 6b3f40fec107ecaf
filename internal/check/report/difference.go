package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// comparison shows what was expected and what came.
func (r Report) comparison(f diagnosis.Fault) []string {
	say, expected, came := &r.Say.Report, f.Expected, r.head(transcript.Texts(f.Came), replyLines)
	switch {
	case f.Flaw.DueCame: // The right prompt came, as the excerpt shows.
		return nil
	case len(expected) == 0:
		return indent(came)
	}
	shown, hidden := r.spelt(came), []string(nil)
	wordingIsFree := strings.HasPrefix(expected[0], transcript.ErrorMark)
	if !wordingIsFree {
		shown, hidden = r.pointAt(expected, came)
	}
	column := max(ansi.StringWidth(say.Expected), ansi.StringWidth(say.Came)) + 1
	return slices.Concat(text.Labelled(say.Expected, column, r.spelt(expected)), text.Labelled(say.Came, column, shown), hidden)
}

// spelt names what would not be seen: empty lines, or none at all.
func (r Report) spelt(lines []string) []string {
	if len(lines) == 0 {
		return []string{r.Say.Report.Nothing}
	}
	return pick.Each(lines, func(line string) string { return cmp.Or(line, r.Say.Report.EmptyLine) })
}

// pointAt shows what came. If its first wrong line looks like the right one, it points
// at the first difference, and names the characters if the eye cannot tell them apart:
//
//	[ O ㅣ O ]
//	    ^
func (r Report) pointAt(expected, came []string) (lines, hidden []string) {
	lines, at := r.spelt(came), transcript.FirstDifference(expected, came)
	if at == min(len(expected), len(came)) {
		return lines, nil
	}
	isExtraOrMissing := slices.Contains(came, expected[at]) || slices.Contains(expected, came[at])
	if isExtraOrMissing || !transcript.LookAlike(expected[at], came[at]) {
		return lines, nil
	}
	want, got := []rune(expected[at]), []rune(came[at])
	column := transcript.FirstDifference(want, got)
	pointer := strings.Repeat(" ", ansi.StringWidth(text.Printable(string(got[:column])))) + "^"
	return slices.Insert(lines, at+1, pointer), wrap(r.hiddenDifference(expected[at], came[at]))
}

// hiddenDifference names the first characters in which two lines differ, if the eye
// cannot tell them apart. Otherwise it returns nothing.
func (r Report) hiddenDifference(expected, came string) string {
	want, got := []rune(expected), []rune(came)
	column := transcript.FirstDifference(want, got)
	if !transcript.LookAlike(expected, came) || !deceivesTheEye(want[column:], got[column:]) {
		return ""
	}
	return r.Say.Report.Difference.With(r.name(want[column:]), r.name(got[column:]))
}

// deceivesTheEye reports whether the first character that came could be taken for the
// one that was wanted, or for nothing.
func deceivesTheEye(want, got []rune) bool {
	if len(got) == 0 {
		return false
	}
	isSyllable := '가' <= got[0] && got[0] <= '힣'
	isOfAnotherScript := got[0] > unicode.MaxASCII && !isSyllable
	if isOfAnotherScript || strings.TrimSpace(string(got)) == "" {
		return true
	}
	return len(want) > 0 && slices.ContainsFunc([]string{"O0o", "Xx", "|lI1"}, func(alike string) bool {
		return strings.ContainsRune(alike, want[0]) && strings.ContainsRune(alike, got[0])
	})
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
