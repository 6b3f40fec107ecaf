package tui

import (
	"slices"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// model is what is on the screen. Its game is nil while a length is picked.
type model struct {
	options  Options
	text     *text.Table
	game     *game.Game
	picker   picker
	finished *game.Game // the last game that was played to its end
	hangul   bool       // Hangul was typed since the last key that worked

	width, height int

	leaving bool
	signal  syscall.Signal
}

func newModel(o Options) *model {
	return &model{options: o, text: o.Text, game: o.Game, picker: newPicker()}
}

func (m *model) Init() tea.Cmd { return nil }

// Update has no case for a paste, so pasted text moves nothing.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.leaving { // The rest of a burst still arrives after tea.Quit.
		return m, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case syscall.Signal:
		m.leaveBy(msg)
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+z" && canSuspend() {
			return m, tea.Suspend
		}
		m.press(msg)
	}
	if m.leaving {
		return m, tea.Quit
	}
	return m, nil
}

func (m *model) press(msg tea.KeyPressMsg) {
	name := keyName(text.Clean(msg.String()))
	switch {
	case name == "ctrl+c":
		m.leaveBy(syscall.SIGINT)
	case msg.Code == tea.KeyEscape: // Two in quick succession arrive as alt+esc.
		m.leave()
	case text.HasHangul(msg.Text):
		// An input method holds each letter back until the next key, so taking
		// ㅕ for U would move the player one key late.
		m.hangul = true
	default:
		for _, b := range m.bindings() {
			if slices.Contains(b.keys, name) {
				m.hangul = false
				b.do(name)
				return
			}
		}
	}
}

func (m *model) play(a game.Action) {
	if m.game.Play(a) == nil && m.game.Over() {
		m.finished = m.game
	}
}

func (m *model) start() {
	if length, ok := m.picker.confirm(); ok {
		m.deal(length)
	}
}

func (m *model) nextBridge() { m.deal(m.game.Len()) }

func (m *model) deal(length int) {
	if g, err := m.options.Deal(length); err == nil {
		m.game = g
	}
}

func (m *model) leave() { m.leaving = true }

func (m *model) leaveBy(signal syscall.Signal) { m.leaving, m.signal = true, signal }
