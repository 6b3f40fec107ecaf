package tui

import (
	"cmp"
	"slices"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// keyName is a key as Bubble Tea spells it, in lower case: "u", "up", "space".
type keyName string

// binding is what some keys do, and the hint that the screen shows for them.
type binding struct {
	hint text.Hint
	do   func(pressed keyName)
	keys []keyName
}

func bind(hint text.Hint, do func(), keys ...keyName) binding {
	return binding{hint, func(keyName) { do() }, keys}
}

func nameOf(key tea.KeyPressMsg) keyName {
	if key.Mod.Contains(tea.ModCtrl) { // Whatever the layout, and with Caps Lock too.
		return keyName("ctrl+" + strings.ToLower(string(cmp.Or(key.BaseCode, key.Code))))
	}
	return keyName(strings.ToLower(text.Clean(key.String())))
}

func (m *model) press(key tea.KeyPressMsg) {
	switch name := nameOf(key); {
	case name == "ctrl+c":
		m.exit, m.signal = leaving, syscall.SIGINT
	case name == "ctrl+z":
		m.end(suspending)
	case key.Code == tea.KeyEscape: // Two in quick succession arrive as alt+esc.
		m.leave()
	case text.HasOtherScript(key.Text):
		// An input method holds each letter back until the next key, so taking
		// ㅕ for U would move the player one key late.
		m.scriptHint = m.text.Screen.WasOtherScript
		if text.HasHangul(key.Text) {
			m.scriptHint = m.text.Screen.WasHangul
		}
	default:
		b, isBound := m.bindingOf(name)
		// What cannot be seen is not played, but the player can still leave.
		isBlind := m.isTooSmall() && !slices.Contains(b.keys, "esc")
		if isBound && !isBlind {
			m.scriptHint, m.picked = "", ""
			b.do(name)
		}
	}
}

func (m *model) bindings() []binding {
	if !m.confirming {
		return m.withPicking(m.screen.bindings())
	}
	return m.withPicking([]binding{
		bind(m.text.Keys.Confirm, m.action(game.Quit), "y"), // Not Q, which may have been pressed twice.
		bind(m.text.Keys.Cancel, func() { m.confirming = false }, "n", "r", "s", "space"),
		m.escapeKey(),
	})
}

// needsALetter reports whether a keyboard in Hangul has no key for a binding.
func needsALetter(b binding) bool {
	isOtherKey := func(key keyName) bool { return len(key) > 1 }
	return len(b.keys) > 0 && !slices.ContainsFunc(b.keys, isOtherKey)
}

// withPicking lets Left and Right pick among the bindings that need a letter, and Enter
// press the one that is picked. None is at first, so no single key that is held down can
// give up, or skip a result.
func (m *model) withPicking(keys []binding) []binding {
	var letters []keyName
	first := slices.IndexFunc(keys, needsALetter)
	for i, b := range keys {
		if !needsALetter(b) {
			continue
		}
		letters = append(letters, b.keys[0])
		if b.keys[0] == m.picked {
			keys[i].hint.Keys, keys[i].keys = "Enter", append(keys[i].keys, "enter")
		}
	}
	if len(letters) == 0 {
		return keys
	}
	at := slices.Index(letters, m.picked)
	next, previous := letters[(at+1)%len(letters)], letters[(max(at, 0)+len(letters)-1)%len(letters)]
	choose := func(key keyName) { m.picked = map[keyName]keyName{"right": next, "left": previous}[key] }
	hint := m.text.Keys.Pick
	// After a result, picking is the only way on in Hangul. Once something is picked, its own hint names Enter.
	if m.round.Game.Over() && m.picked == "" {
		hint = m.text.Keys.PickAndEnter
	}
	return slices.Insert(keys, first, binding{hint, choose, []keyName{"left", "right"}})
}

func (m *model) bindingOf(name keyName) (binding, bool) {
	return pick.First(m.bindings(), func(b binding) bool { return slices.Contains(b.keys, name) })
}

func (m *model) action(a game.Action) func() { return func() { m.play(a) } }

func (m *model) leaveKey() binding { return bind(m.text.Keys.Leave, m.leave, "q", "esc") }
func (m *model) homeKey() binding  { return bind(m.text.Keys.Home, m.goHome, "h") }

// escapeKey is only a hint: Esc is never rebound, so press handles it.
func (m *model) escapeKey() binding { return binding{hint: m.text.Keys.Escape} }

func (m *model) moveKeys(move func(game.Action)) []binding {
	return []binding{
		bind(m.text.Keys.Up, func() { move(game.MoveUp) }, "up", "u"),
		bind(m.text.Keys.Down, func() { move(game.MoveDown) }, "down", "d"),
		m.homeKey(), m.leaveKey(),
	}
}

// resultKeys follow a result, with the one that starts the next game.
func (m *model) resultKeys(next binding) []binding {
	keys := []binding{next, m.homeKey(), m.leaveKey()}
	if m.round.Game.Origin().Source == game.Daily {
		return slices.Insert(keys, 0, bind(m.text.Keys.Replay, m.replay, "r"))
	}
	return keys
}
