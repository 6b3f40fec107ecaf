package tui

import (
	"fmt"
	"maps"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// statistics is the page of "bridgegame stats", which scrolls. It opens at its end, with the streaks.
type statistics struct {
	model *model
	top   int
}

func (s *statistics) title() []string {
	title := []string{s.model.text.Home.Stats}
	if lines := s.lines(); s.hidden(lines) > 0 {
		top, bottom := s.inView(lines)
		title = append(title, fmt.Sprintf("%d-%d / %d", top+1, bottom, len(lines)))
	}
	return title
}

func (s *statistics) isForReading() bool { return true }

func (s *statistics) lines() (lines []string) {
	t, r := s.model.text, s.model.figures.latest
	switch {
	case r == nil:
		return []string{t.Home.Loading}
	case r.Stats.Empty():
		return []string{t.Home.NoGames}
	}
	width := max(s.model.width, minWidth)
	for _, line := range append(t.StatsPage(r.Stats, text.FullScreen, width), r.Warnings...) {
		lines = append(lines, text.Flow([]string{text.Printable(line)}, "", width)...)
	}
	return lines
}

// rows leaves room for the keys, and for the title and two gaps, which give way to a notice.
func (s *statistics) rows() int {
	hint := &s.model.text.Keys
	hints := []string{hint.Scroll.String(), hint.Back.String(), hint.Leave.String()}
	return max(s.model.height-3-len(sideBySide(hints, max(s.model.width, minWidth))), 1)
}

func (s *statistics) hidden(lines []string) int { return max(len(lines)-s.rows(), 0) }

// inView returns the bounds of the lines that are shown.
func (s *statistics) inView(lines []string) (top, bottom int) {
	top = min(s.top, s.hidden(lines))
	return top, min(top+s.rows(), len(lines))
}

func (s *statistics) bindings() (keys []binding) {
	m := s.model
	if hidden := s.hidden(s.lines()); hidden > 0 {
		steps := map[keyName]int{"up": -1, "down": +1, "pgup": -s.rows(), "pgdown": +s.rows()}
		scroll := func(key keyName) { s.top = min(max(min(s.top, hidden)+steps[key], 0), hidden) }
		keys = append(keys, binding{m.text.Keys.Scroll, scroll, slices.Collect(maps.Keys(steps))})
	}
	return append(keys, bind(m.text.Keys.Back, m.goHome, "enter", "h"), m.leaveKey())
}

func (s *statistics) draw(p *page) {
	lines := s.lines()
	width := slices.Max(pick.Each(lines, ansi.StringWidth))
	top, bottom := s.inView(lines)
	for _, line := range lines[top:bottom] {
		p.addLeft(essential, line, width)
	}
}
