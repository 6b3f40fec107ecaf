package tui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// after returns the model after some keys, on a bridge that is all Up.
func after(lang text.Language, keys string) *model {
	table, _ := text.For(lang)
	m := newModel(Options{Text: table, Warning: func() string { return "" }, Deal: func(length int) (*game.Game, error) {
		return game.New(game.RandomSetup(length, game.Rules{Retry: game.Restart, Lives: 99}, func(int) int { return 1 }))
	}})
	for _, r := range keys {
		key := tea.KeyPressMsg{Code: r, Text: string(r)}
		if r == '\r' {
			key.Text = ""
		}
		m.Update(key)
	}
	return m
}

func TestEveryWindowShowsTheGameOrSaysItIsTooSmall(t *testing.T) {
	for _, lang := range []text.Language{text.Korean, text.English} {
		for _, keys := range []string{"", "99\r", "3\r", "20\ruuuuuuuuuㅕ", "20\ruuuudq", "20\r" + strings.Repeat("u", 20)} {
			m := after(lang, keys)
			for width := 1; width <= 120; width++ {
				for _, height := range []int{1, 2, 6, 11, 17, 24, 50} {
					m.Update(tea.WindowSizeMsg{Width: width, Height: height})
					screen := ansi.Strip(m.screen())
					tooSmall := strings.Join(strings.Fields(screen), "") == strings.ReplaceAll(m.text.Screen.TooSmall, " ", "")
					if tooSmall && (width < minWidth || height < 17) {
						continue
					}
					rows := strings.Split(screen, "\n")
					fits := len(rows) <= height && strings.Contains(screen, "Esc]")
					for _, row := range rows {
						fits = fits && ansi.StringWidth(row) <= width
					}
					if !fits || m.game != nil && !strings.ContainsAny(screen, "@X") {
						t.Fatalf("keys %q at %d by %d:\n%s", keys, width, height, screen)
					}
				}
			}
		}
	}
}
