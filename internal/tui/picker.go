package tui

import (
	"strconv"

	"bridgegame/internal/game"
)

const (
	offeredLength = 10
	maxDigits     = 3 // one more than a length has, so that 100 is not taken for 10
)

// picker is the field in which the player picks a length.
type picker struct {
	field   string
	length  int  // the last good length that the field held
	typing  bool // a digit adds to the field, and does not replace it
	refused bool // Enter was pressed on a field that is no length
}

func newPicker() picker { return pickerAt(offeredLength) }

func pickerAt(length int) picker {
	length = min(max(length, game.MinLength), game.MaxLength)
	return picker{field: strconv.Itoa(length), length: length}
}

// press takes left, right, backspace or a digit.
func (p *picker) press(key keyName) {
	switch key {
	case "right":
		*p = pickerAt(p.length + 1)
	case "left":
		*p = pickerAt(p.length - 1)
	case "backspace":
		p.edit(p.field[:max(len(p.field)-1, 0)])
	default:
		if !p.typing {
			p.field = ""
		}
		if len(p.field) < maxDigits {
			p.edit(p.field + string(key))
		}
	}
}

func (p *picker) edit(field string) {
	p.field, p.typing, p.refused = field, true, false
	if length, err := game.ParseLength(field); err == nil {
		p.length = length
	}
}

// confirm returns the length in the field. If it is none, the next digit starts
// a new number.
func (p *picker) confirm() (length int, ok bool) {
	length, err := game.ParseLength(p.field)
	p.typing, p.refused = false, err != nil
	return length, err == nil
}
