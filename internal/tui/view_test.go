package tui

import (
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/text"
)

func TestEveryWindowShowsTheGameOrSaysItIsTooSmall(t *testing.T) {
	lanes := regexp.MustCompile(`\]\[|\*  [.*]`) // cells, or a path in a narrow window
	for _, lang := range []text.Language{text.Korean, text.English} {
		for _, keys := range []string{"", "99\r", "3\r", "20\ruuuuuuuuuㅕ", "20\ruuuudq", "20\r" + strings.Repeat("u", 20),
			"~↓↓↓↓\r", "\t\t", toDaily + "dq", toRun + " ", toDailyRun + " u", toDailyRun + " u u uu"} {
			m := newRig(lang).after(keys)
			for width := 1; width <= 120; width += 1 + width/40 {
				for _, height := range []int{1, 2, 6, 11, 17, 24, 50} {
					m.Update(tea.WindowSizeMsg{Width: width, Height: height})
					screen := m.shown()
					tooSmall := strings.Join(strings.Fields(screen), "") == strings.ReplaceAll(m.text.Screen.TooSmall, " ", "")
					if tooSmall && (width < minWidth || height < 17) {
						continue
					}
					rows := strings.Split(screen, "\n")
					fits := len(rows) <= height && strings.Contains(screen, "Esc]")
					for _, row := range rows {
						fits = fits && ansi.StringWidth(row) <= width
					}
					shows := m.round.Game == nil || strings.ContainsAny(screen, "@X*")
					if m.round.Game != nil && m.round.Game.Over() { // In a short window, its lanes give way to its words.
						shows = height < 24 || shows && lanes.MatchString(screen)
					}
					if !fits || !shows {
						t.Fatalf("keys %q at %d by %d:\n%s", keys, width, height, screen)
					}
				}
			}
		}
	}
}
