package tui

import "github.com/charmbracelet/x/ansi"

// ink is a way to draw text. The colours are from the terminal's own palette,
// which suits its background, and none carries a meaning alone.
type ink string

// An ink's value is its parameters in the escape code "select graphic rendition".
const (
	plain  ink = ""
	strong ink = "1"      // bold
	faint  ink = "2"      // dim
	player ink = "1;7"    // bold, in reverse
	good   ink = "1;32"   // bold green
	star   ink = "1;7;32" // bold green, in reverse
	bad    ink = "1;31"   // bold red
	grass  ink = "32"     // green
	wood   ink = "33"     // yellow or brown
	water  ink = "36"     // cyan
)

func (i ink) on(s string) string {
	if i == plain {
		return s
	}
	return "\x1b[" + string(i) + "m" + s + ansi.ResetStyle
}
