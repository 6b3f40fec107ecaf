package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// UsualWidth is the number of columns that a terminal is taken to have.
const UsualWidth = 80

// Flow packs phrases into lines. A phrase too wide for a line is broken between
// its words; ansi.Wrap would also break it at the hyphens of a flag or a date.
func Flow(phrases []string, gap string, width int) []string {
	var lines []string
	for _, phrase := range phrases {
		last := len(lines) - 1
		switch {
		case last >= 0 && ansi.StringWidth(lines[last]+gap+phrase) <= width:
			lines[last] += gap + phrase
		case ansi.StringWidth(phrase) <= width:
			lines = append(lines, phrase)
		case strings.Contains(phrase, " "):
			lines = append(lines, Flow(strings.Fields(phrase), " ", width)...)
		default:
			lines = append(lines, strings.Split(ansi.Hardwrap(phrase, width, false), "\n")...)
		}
	}
	return lines
}

// Pad fills a line with spaces up to a width, counting Hangul as two columns.
func Pad(s string, width int) string {
	return s + strings.Repeat(" ", max(width-ansi.StringWidth(s), 0))
}

// Labelled puts a label before the first of some lines, and has them all begin at one column.
func Labelled(label string, column int, lines []string) (shown []string) {
	for _, line := range lines {
		shown, label = append(shown, Pad(label, column)+line), ""
	}
	return shown
}

// Printable spells out what a terminal would obey and not show, such as an
// escape character or a line end, in text that comes from outside the program.
func Printable(s string) string {
	var safe strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if unicode.IsGraphic(r) && (r != utf8.RuneError || size > 1) {
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return safe.String()
}

// Clip makes one line of someone else's program fit to be shown.
func Clip(line string) string {
	const longest = 200 // bytes
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "..."
	}
	return strings.ReplaceAll(line, "\t", "    ")
}
