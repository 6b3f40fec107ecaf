package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// minWidth shows the player with two cells on either side, and any whole path.
const minWidth = game.MaxLength

func (m *model) View() tea.View {
	content, fits := m.content()
	if !fits && m.width > 0 { // At 0, the size has not arrived yet.
		content = strings.Join(text.Flow([]string{m.text.Screen.TooSmall}, "", m.width), "\n")
	}
	view := tea.NewView(content)
	view.AltScreen, view.Cursor = true, m.restingCursor(content)
	if !m.screen.isForReading() {
		view.MouseMode = tea.MouseModeCellMotion
	}
	return view
}

// restingCursor returns a place with room for the letters that an input method is composing,
// which a terminal draws at the cursor. That is below the page, or else at the start of its last row.
func (m *model) restingCursor(content string) *tea.Cursor {
	if below := strings.Count(content, "\n") + 1; below < m.height {
		return tea.NewCursor(m.width/2, below)
	}
	return tea.NewCursor(0, max(m.height-1, 0))
}

func (m *model) isTooSmall() bool {
	_, fits := m.content()
	return !fits && m.width > 0
}

func (m *model) content() (_ string, fits bool) {
	if m.width < minWidth {
		return "", false
	}
	p := &page{width: m.width}
	p.write(detail, strong, m.screen.title()...)
	p.gap()
	m.screen.draw(p)
	for _, line := range m.opening {
		p.write(notice, strong, text.Printable(line))
	}
	if m.confirming {
		p.write(essential, bad, m.text.Daily.Confirm)
	}
	p.gap()
	var hints []string
	for _, b := range m.bindings() {
		hint := b.hint.String()
		if slices.Contains(b.keys, m.picked) {
			hint = player.on(hint)
		}
		hints = append(hints, hint)
	}
	p.write(essential, plain, hints...)
	if m.scriptHint != "" {
		p.write(notice, bad, m.scriptHint)
	}
	if warning := m.options.Warning(); warning != "" {
		p.write(notice, bad, text.Printable(warning))
	}
	return p.fit(m.height)
}

// roundTitle returns a title, or in its place that of a daily.
func (m *model) roundTitle(title string) []string {
	if origin := m.round.Game.Origin(); origin.Source == game.Daily {
		return []string{m.text.DailyTitle(origin, m.today)}
	}
	return []string{title}
}

// drawSharing ends a result with the streak of a daily, and the text to share.
func (m *model) drawSharing(p *page) {
	for _, line := range m.text.Closing(m.round, text.FullScreen) {
		p.write(notice, strong, line)
	}
	share := m.share(m.round)
	if share.Row != "" {
		p.write(extra, plain, share.Row)
		share.Row = ""
	}
	for _, line := range share.Within(p.width) {
		p.add(notice, line)
	}
}

func (m *model) share(r stats.Round) text.Share {
	return m.text.ShareOnScreen(r.Game, r.Standing(), r.StreakToShare())
}

// ranks returns those of a round's status line and lanes.
func (m *model) ranks(status rank) (_, lanes rank) {
	if m.round.Game.Over() {
		return detail, recap
	}
	return status, essential
}
