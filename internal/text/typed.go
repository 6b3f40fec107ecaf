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

// HasOtherScript reports whether the keyboard was left in any script but Latin.
func HasOtherScript(typed string) bool {
	return strings.ContainsFunc(Clean(typed), func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsMark(r)) && !unicode.In(r, unicode.Latin, unicode.Inherited)
	})
}

// IsDash recognises what chats and phones make of a hyphen.
func IsDash(r rune) bool { return unicode.Is(unicode.Dash, r) }

// Unquote returns a code or a date without the punctuation of the sentence that
// it was copied from, and with plain hyphens.
func Unquote(typed string) string {
	typed = strings.TrimFunc(typed, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Map(func(r rune) rune {
		if IsDash(r) {
			return '-'
		}
		return r
	}, typed)
}
