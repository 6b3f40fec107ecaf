package tui

import "bridgegame/internal/game"

// keyName is a key as Bubble Tea spells it, such as "u", "up" or "space".
type keyName string

// binding is what some keys do, and the hint that the screen shows for them.
type binding struct {
	hint string
	do   func(pressed keyName)
	keys []keyName
}

func bind(hint string, do func(), keys ...keyName) binding {
	return binding{hint, func(keyName) { do() }, keys}
}

// bindings returns the keys that work now. Both the handling of a key and the
// line of hints come from it, so they cannot disagree.
func (m *model) bindings() []binding {
	hint := &m.text.Keys
	playing := func(a game.Action) func() { return func() { m.play(a) } }
	leave := bind(hint.Leave, m.leave, "q", "Q")
	switch {
	case m.game == nil:
		return []binding{
			{hint.Length, m.picker.press, []keyName{
				"up", "down", "left", "right", "backspace", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
			}},
			bind(hint.Start, m.start, "enter"),
			leave,
		}
	case m.game.State() == game.Walking:
		return []binding{
			bind(hint.Up, playing(game.MoveUp), "up", "u", "U"),
			bind(hint.Down, playing(game.MoveDown), "down", "d", "D"),
			leave,
		}
	case m.game.State() == game.Fallen:
		return []binding{
			bind(hint.Retry, playing(game.Retry), "r", "R", "space"),
			bind(hint.GiveUp, playing(game.Quit), "q", "Q"),
			{hint: hint.Escape}, // Esc is never rebound, so press handles it.
		}
	default:
		return []binding{bind(hint.Next, m.nextBridge, "n", "N"), leave}
	}
}
