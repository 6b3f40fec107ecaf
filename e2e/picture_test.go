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

// With -update, this remakes the pictures in the READMEs.
func TestPictures(t *testing.T) {
	for _, lang := range []string{"en", "ko"} {
		// A picture of a daily would give its bridge away, so this is a practice one.
		term := newUser(t).tui("--bridge", longBridge[:12], "--retry", "restart", "--lives", "10", "--lang", lang)
		term.press("uur"+"uddudr"+longBridge[:7], "7/12")
		term.settle(`U/` + whole)
		golden(t, "../docs/screen."+lang+".svg", term.picture(19))
	}
}

// picture draws the first rows of the screen as SVG. Each word is stretched to
// its columns, so that they line up in any reader's font.
func (t *terminal) picture(rows int) string {
	const columns, dx, dy = 80, 9, 19
	const background, foreground = "#1c2128", "#e0e4e9"
	palette := map[ansi.Color]string{ansi.Red: "#ff7b72", ansi.Green: "#6fdd8b", ansi.Yellow: "#d9a94a", ansi.Cyan: "#56c8d8"}

	t.mu.Lock()
	defer t.mu.Unlock()
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-size="15"`+
		` font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace">`+"\n", columns*dx, rows*dy)
	fmt.Fprintf(&svg, `<rect width="100%%" height="100%%" rx="8" fill="%s"/>`+"\n", background)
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
	return svg.String() + "</svg>\n"
}

// joins reports whether two cells can be drawn as part of one word.
func joins(a, b *uv.Cell) bool {
	return a.Width == 1 && b.Width == 1 && a.Style.Equal(&b.Style) && (a.Content == " ") == (b.Content == " ")
}
