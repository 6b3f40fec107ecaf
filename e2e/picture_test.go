//go:build unix

package e2e

import (
	"fmt"
	"html"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	columns, dx, dy        = 80, 9, 19
	background, foreground = "#1c2128", "#e0e4e9"
)

// With -update, this remakes the pictures in the READMEs: the home screen above
// a report.
func TestPictures(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"en", "ko"} {
		u := newUser(t, "BRIDGEGAME_LANG="+lang)
		home := u.tui()
		home.waitForFigures()
		home.settle(`Enter` + whole)
		learner := withTheTemplatesClasses(t, "end(outcome) {", "end(outcome, steps, bridge, attempts) {", `\n게임 성공`, `게임 성공`)
		report := learner.open(learner.command("sh", "-c", "echo '$ bridgegame check --assignment'; bridgegame check --assignment --lang "+lang+" 2>/dev/null | tail -n +3"))
		report.wait()

		const homeRows, gap = 23, 10
		reportRows := strings.Count(report.screen(), "\n") + 1
		golden(t, "../docs/screen."+lang+".svg", fmt.Sprintf(
			`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15"`+
				` font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace">`+"\n%s%s</svg>\n",
			(columns+2)*dx, (homeRows+reportRows)*dy+gap, home.picture(homeRows, 0), report.picture(reportRows, homeRows*dy+gap)))
	}
}

// picture draws the first rows of the screen as a panel of SVG. Each word is
// stretched to its columns, so that they line up in any reader's font.
func (t *terminal) picture(rows, top int) string {
	palette := map[ansi.Color]string{ansi.Red: "#ff7b72", ansi.Green: "#6fdd8b", ansi.Yellow: "#d9a94a", ansi.Cyan: "#56c8d8"}

	t.mu.Lock()
	defer t.mu.Unlock()
	var svg strings.Builder
	fmt.Fprintf(&svg, `<rect y="%d" width="100%%" height="%d" rx="8" fill="%s"/>`+"\n", top, rows*dy, background)
	fmt.Fprintf(&svg, `<g transform="translate(%d %d)">`+"\n", dx, top+dy/2)
	for y := range rows {
		for x := 0; x < columns; {
			first := t.emulator.CellAt(x, y)
			from, word := x, first.Content
			for x += max(first.Width, 1); x < columns && joins(first, t.emulator.CellAt(x, y)); x++ {
				word += t.emulator.CellAt(x, y).Content
			}
			fill, looks := foreground, ""
			if colour, ok := palette[first.Style.Fg]; ok {
				fill = colour
			}
			if first.Style.Attrs&uv.AttrReverse != 0 {
				fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" fill="%s" shape-rendering="crispEdges"/>`+"\n",
					from*dx, y*dy, (x-from)*dx, dy, fill)
				fill = background
			}
			if first.Style.Attrs&uv.AttrBold != 0 {
				looks = ` font-weight="bold"`
			} else if first.Style.Attrs&uv.AttrFaint != 0 {
				looks = ` opacity="0.55"`
			}
			if strings.TrimSpace(word) != "" {
				fmt.Fprintf(&svg, `<text x="%d" y="%d" textLength="%d" fill="%s"%s>%s</text>`+"\n",
					from*dx, y*dy+14, (x-from)*dx, fill, looks, html.EscapeString(word))
			}
		}
	}
	return svg.String() + "</g>\n"
}

// joins reports whether two cells can be drawn as part of one word.
func joins(a, b *uv.Cell) bool {
	return a.Width == 1 && b.Width == 1 && a.Style.Equal(&b.Style) && (a.Content == " ") == (b.Content == " ")
}
