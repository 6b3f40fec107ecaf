package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// rank says how readily a row is left out of a short window.
type rank int

const (
	essential rank = iota
	notice
	detail
	scenery
	spacing
)

// usualHeight is the height of the tallest ordinary page. Every page starts
// where that one would if centred, so the bridge stays put as the text changes.
const usualHeight = 22

// page collects centred rows, and then fits them to a window.
type page struct {
	width int
	rows  []row
}

type row struct {
	text string
	rank rank
}

func (p *page) add(rank rank, text string) {
	indent := max(p.width-ansi.StringWidth(text), 0) / 2
	p.rows = append(p.rows, row{strings.Repeat(" ", indent) + text, rank})
}

func (p *page) gap() { p.rows = append(p.rows, row{"", spacing}) }

// write adds phrases side by side, on as many rows as they need.
func (p *page) write(rank rank, ink ink, phrases ...string) {
	for _, line := range flow(phrases, "   ", p.width) {
		p.add(rank, ink.on(line))
	}
}

// fit leaves out rows, a rank at a time, until the rest fit the height. It
// fails if the essential ones do not.
func (p *page) fit(height int) (string, bool) {
	for least := spacing; len(p.rows) > height; least-- {
		if least == essential {
			return "", false
		}
		p.rows = slices.DeleteFunc(p.rows, func(r row) bool { return r.rank == least })
	}
	lines := make([]string, max(height-max(usualHeight, len(p.rows)), 0)/2)
	for _, r := range p.rows {
		lines = append(lines, r.text)
	}
	return strings.Join(lines, "\n"), true
}

// flow packs phrases into lines. A phrase too wide for a line is broken between
// its words; ansi.Wrap would also break it at the hyphens of a flag or a date.
func flow(phrases []string, gap string, width int) []string {
	var lines []string
	for _, phrase := range phrases {
		last := len(lines) - 1
		switch {
		case last >= 0 && ansi.StringWidth(lines[last]+gap+phrase) <= width:
			lines[last] += gap + phrase
		case ansi.StringWidth(phrase) <= width:
			lines = append(lines, phrase)
		case strings.Contains(phrase, " "):
			lines = append(lines, flow(strings.Fields(phrase), " ", width)...)
		default:
			lines = append(lines, strings.Split(ansi.Hardwrap(phrase, width, false), "\n")...)
		}
	}
	return lines
}
