package tui

import (
	"cmp"
	"slices"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// keyName is a key as Bubble Tea spells it, in lower case: "u", "up", "space".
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
		m.otherScript = true
	default:
		if b, ok := m.bindingOf(name); ok {
			m.otherScript = false
			b.do(name)
		}
	}
}

func (m *model) bindings() []binding {
	if !m.confirming {
		return m.screen.bindings()
	}
	return []binding{
		bind(m.text.Keys.Confirm, m.action(game.Quit), "y"), // Not Q, which may have been pressed twice.
		bind(m.text.Keys.Cancel, func() { m.confirming = false }, "n", "r", "s", "space"),
		m.escapeKey(),
	}
}

func (m *model) bindingOf(name keyName) (binding, bool) {
	for _, b := range m.bindings() {
		if slices.Contains(b.keys, name) {
			return b, true
		}
	}
	return binding{}, false
}

// scriptHint offers only keys that work on this screen.
func (m *model) scriptHint() string {
	if m.confirming { // Space answers no there, and the player may have meant Y.
		return m.text.Screen.Switch
	}
	if _, ok := m.bindingOf("up"); ok {
		return m.text.Screen.SwitchOrArrows
	}
	if _, ok := m.bindingOf("space"); ok {
		return m.text.Screen.SwitchOrSpace
	}
	return m.text.Screen.Switch
}

func (m *model) action(a game.Action) func() { return func() { m.play(a) } }

func (m *model) leaveKey() binding { return bind(m.text.Keys.Leave, m.leave, "q") }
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

// resultKeys follow a result, after the one that starts the next game.
func (m *model) resultKeys(next binding) []binding {
	keys := []binding{next, m.homeKey(), m.leaveKey()}
	if replay := m.replay; replay != nil {
		return append([]binding{bind(m.text.Keys.Replay, func() { m.begin(*replay) }, "r", "space")}, keys...)
	}
	return keys
}
