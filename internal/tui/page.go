package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// rank says how readily a row is left out of a short window.
type rank int

const (
	essential rank = iota
	notice
	extra // the row above a line to share, which can do without it
	recap // the lanes of a result, whose words matter more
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

func (p *page) add(rank rank, line string) { p.addLeft(rank, line, ansi.StringWidth(line)) }

// addLeft adds a row at the left of a centred block, cut to the page.
func (p *page) addLeft(rank rank, line string, block int) {
	indent := max(p.width-block, 0) / 2
	p.rows = append(p.rows, row{ansi.Truncate(strings.Repeat(" ", indent)+line, p.width, ""), rank})
}

// scene adds a picture. Its lanes have the given rank, and the rest is scenery.
func (p *page) scene(pic picture, lanes rank) {
	for y, line := range drawScene(pic, p.width) {
		if y < upperLane || y > lowerLane {
			p.add(scenery, line)
		} else {
			p.add(lanes, line)
		}
	}
}

func (p *page) gap() { p.rows = append(p.rows, row{"", spacing}) }

// write adds phrases side by side, on as many rows as they need.
func (p *page) write(rank rank, ink ink, phrases ...string) {
	for _, line := range sideBySide(phrases, p.width) {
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
	margin := strings.Repeat("\n", max(height-max(usualHeight, len(p.rows)), 0)/2)
	return margin + strings.Join(pick.Each(p.rows, func(r row) string { return r.text }), "\n"), true
}

// sideBySide sets phrases apart in as few rows as a width allows.
func sideBySide(phrases []string, width int) []string { return text.Flow(phrases, "   ", width) }
