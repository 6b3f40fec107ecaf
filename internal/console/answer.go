package console

import (
	"errors"
	"strings"
	"unicode"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// parseLength judges a cleaned answer to the length prompt. Its error is the
// sentence for the player.
func parseLength(answer string, why *text.Refusal) (int, error) {
	length, err := game.ParseLength(answer)
	switch {
	case err == nil:
		return length, nil
	case answer == "":
		return 0, errors.New(why.BlankLength)
	case errors.Is(err, game.ErrOutOfRange):
		return 0, errors.New(why.OutOfRange)
	default:
		return 0, errors.New(why.NotDigits)
	}
}

// parseAction judges a cleaned answer that should name one of two actions. Its
// error is the sentence for the player, and the first cause that fits wins.
func parseAction(answer string, a, b game.Action, why *text.Refusal) (game.Action, error) {
	var cause text.Form2[game.Action, game.Action]
	switch {
	case answer == a.String():
		return a, nil
	case answer == b.String():
		return b, nil
	case answer == "":
		cause = why.Blank
	case strings.EqualFold(answer, a.String()), strings.EqualFold(answer, b.String()):
		cause = why.LowerCase
	case text.HasHangul(answer):
		cause = why.Hangul
	case !strings.ContainsFunc(answer, unicode.IsLetter):
		cause = why.NoLetter
	default:
		cause = why.OtherLetter
	}
	return 0, errors.New(cause.With(a, b))
}
