package tui

import (
	"strconv"

	"bridgegame/internal/game"
)

const offeredLength, maxDigits = 10, 2

// field is one of the settings of a new bridge.
type field int

const (
	lengthField field = iota
	retryField
	livesField
	fields
)

// picker is where the player sets up a new bridge.
type picker struct {
	focus   field
	length  number
	retry   game.RetryRule
	lives   number
	refused bool // Enter was pressed on a length that is none
}

func newPicker(rules game.Rules) picker {
	p := picker{length: number{least: game.MinLength, most: game.MaxLength}, retry: rules.Retry, lives: number{least: game.Unlimited, most: game.MaxLives}}
	p.length.set(offeredLength)
	p.lives.set(rules.Lives)
	return p
}

// press takes left, right, backspace or a digit.
func (p *picker) press(key keyName) {
	p.refused = false
	switch {
	case p.focus == livesField:
		p.lives.press(key)
	case p.focus == retryField && (key == "left" || key == "right"):
		p.retry = map[game.RetryRule]game.RetryRule{game.Stay: game.Restart, game.Restart: game.Stay}[p.retry]
	default:
		p.focus = lengthField
		p.length.press(key)
	}
}

func (p *picker) moveTo(f field) {
	p.focus, p.length.typing = f%fields, false
	p.lives.set(p.lives.value)
}

// confirm returns what is picked. If the length is none, the next digit starts a new one.
func (p *picker) confirm() (length int, _ game.Rules, ok bool) {
	length, err := game.ParseLength(p.length.digits)
	p.moveTo(lengthField)
	p.refused = err != nil
	return length, game.Rules{Retry: p.retry, Lives: p.lives.value}, err == nil
}

// number is a field in which a number is stepped through, or typed.
type number struct {
	least, most int
	digits      string
	value       int  // the last that was in range
	typing      bool // a digit adds to the others, and does not replace them
}

func (n *number) set(value int) {
	n.value = min(max(value, n.least), n.most)
	n.digits, n.typing = strconv.Itoa(n.value), false
}

func (n *number) press(key keyName) {
	switch {
	case key == "right":
		n.set(n.value + 1)
	case key == "left":
		n.set(n.value - 1)
	case key == "backspace":
		n.edit(n.digits[:max(len(n.digits)-1, 0)])
	case n.typing && len(n.digits) < maxDigits:
		n.edit(n.digits + string(key))
	default: // A third digit starts a new number, so that 100 is not taken for 10.
		n.edit(string(key))
	}
}

func (n *number) edit(digits string) {
	n.digits, n.typing = digits, true
	if value, _ := strconv.Atoi(digits); n.least <= value && value <= n.most {
		n.value = value
	}
}
