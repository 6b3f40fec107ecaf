package tui

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/text"
)

// statistics is the page of "bridgegame stats", which scrolls.
type statistics struct {
	model *model
	top   int
}

func (s *statistics) title() []string    { return []string{s.model.text.Home.Stats} }
func (s *statistics) isForReading() bool { return true }

func (s *statistics) lines() (lines []string) {
	t, r := s.model.text, s.model.figures.latest
	switch {
	case r == nil:
		return []string{t.Home.Loading}
	case r.stats.Empty():
		return []string{t.Home.NoGames}
	}
	for _, line := range append(t.StatsPage(r.stats), r.warnings...) {
		lines = append(lines, strings.Split(ansi.Hardwrap(text.Printable(line), s.model.width, true), "\n")...)
	}
	return lines
}

// rows leaves room for the title, the keys and a hint.
func (s *statistics) rows() int { return max(s.model.height-7, 1) }

func (s *statistics) hidden(lines []string) int { return max(len(lines)-s.rows(), 0) }

func (s *statistics) bindings() (keys []binding) {
	m := s.model
	if hidden := s.hidden(s.lines()); hidden > 0 {
		scroll := func(key keyName) { s.top = min(max(s.top+map[keyName]int{"up": -1, "down": +1}[key], 0), hidden) }
		keys = append(keys, binding{m.text.Keys.Scroll, scroll, []keyName{"up", "down"}})
	}
	home := m.homeKey()
	home.keys = append(home.keys, "enter")
	return append(keys, home, m.leaveKey())
}

func (s *statistics) draw(p *page) {
	lines, width := s.lines(), 0
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	top := min(s.top, s.hidden(lines))
	bottom := min(top+s.rows(), len(lines))
	for _, line := range lines[top:bottom] {
		p.addLeft(essential, line, width)
	}
	if s.hidden(lines) > 0 {
		p.write(detail, faint, fmt.Sprintf("%d-%d / %d", top+1, bottom, len(lines)))
	}
}
