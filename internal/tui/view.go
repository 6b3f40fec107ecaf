package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// minWidth shows the player with two cells on either side.
const minWidth = 20

func (m *model) View() tea.View {
	view := tea.NewView(m.screen())
	view.AltScreen = true
	return view
}

func (m *model) screen() string {
	if m.width == 0 { // The size has not arrived yet.
		return ""
	}
	if m.width >= minWidth {
		if screen, fits := m.page().fit(m.height); fits {
			return screen
		}
	}
	return strings.Join(text.Flow([]string{m.text.Screen.TooSmall}, "", m.width), "\n")
}

func (m *model) page() *page {
	p := &page{width: m.width}
	p.write(detail, strong, m.title()...)
	p.gap()
	if m.game == nil {
		m.showPicker(p)
	} else {
		m.showGame(p)
	}
	p.gap()
	var hints []string
	for _, b := range m.bindings() {
		hints = append(hints, b.hint)
	}
	p.write(essential, plain, hints...)
	if m.hangul {
		p.write(notice, bad, m.text.Screen.Hangul)
	}
	if warning := m.options.Warning(); warning != "" {
		p.write(notice, bad, warning)
	}
	return p
}

func (m *model) title() []string {
	title := []string{m.text.Screen.Title}
	if m.game != nil && m.game.Setup().Source == game.Daily {
		title = append(title, m.text.Screen.Daily.With(m.game.Setup().Day))
	}
	return title
}

func (m *model) showPicker(p *page) {
	p.write(essential, plain, m.text.Screen.PickLength)
	for _, line := range drawScene(m.picker.length, nil, game.Walking, p.width) {
		p.add(scenery, line)
	}
	p.gap()
	p.add(essential, "< "+player.on(" "+m.picker.field+" ")+" >")
	if m.picker.refused {
		p.write(essential, bad, m.text.Refusal.OutOfRange)
	}
}

func (m *model) showGame(p *page) {
	g, say := m.game, &m.text.Screen
	lives := say.NoLimit
	if left, limited := g.Lives(); limited {
		lives = say.Lives.With(left)
	}
	p.write(essential, plain, say.Crossed.With(g.Crossed(), g.Len()), say.Attempt.With(g.Attempts()), lives)
	for y, line := range drawScene(g.Len(), g.Steps(), g.State(), p.width) {
		if y < upperLane || y > lowerLane {
			p.add(scenery, line)
		} else {
			p.add(essential, line)
		}
	}
	p.gap()
	switch {
	case g.Over():
		m.showResult(p)
	case g.Fell():
		p.write(essential, bad, say.Fell)
	case g.Retracing():
		p.write(essential, strong, say.Recall)
	default:
		p.write(essential, strong, say.Choose)
	}
}

func (m *model) showResult(p *page) {
	ink := bad
	if m.game.State() == game.Won {
		ink = good
	}
	p.write(essential, ink, append([]string{m.text.Result.Heading}, m.text.Verdict(m.game)...)...)
	for _, score := range m.text.Scores(m.game) {
		p.write(detail, plain, score)
	}
	boast, command := m.text.Share(m.game)
	for _, line := range text.Flow([]string{boast, command}, " ", p.width) {
		p.add(detail, line)
	}
}
