package text

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Clean returns what a player meant by what they typed: it drops the white
// space around it, and makes plain the full-width forms of a Korean keyboard.
func Clean(typed string) string {
	return strings.Map(plain, strings.TrimSpace(typed))
}

func plain(r rune) rune {
	if r <= unicode.MaxASCII { // The usual answer need not page in the table.
		return r
	}
	return cmp.Or(width.LookupRune(r).Folded(), r)
}

// HasHangul reports whether the keyboard was left in Hangul for any of typed.
func HasHangul(typed string) bool {
	return strings.ContainsFunc(typed, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}
