package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Clean returns what a player meant by what they typed: it drops the white
// space around it, and makes plain the full-width forms of a Korean keyboard.
func Clean(typed string) string {
	return width.Fold.String(strings.TrimSpace(typed))
}

// HasHangul reports whether the keyboard was left in Hangul for any of typed.
func HasHangul(typed string) bool {
	return strings.ContainsFunc(typed, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}
