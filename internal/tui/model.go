package tui

import (
	"syscall"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// screen is the home screen, a game, a run or the statistics.
type screen interface {
	title() []string
	draw(*page)
	// bindings returns the keys that work now. Both the handling of a key and
	// the line of hints come from it, so they cannot disagree.
	bindings() []binding
	// isForReading reports whether the mouse is left to the terminal, for
	// selecting text. Otherwise the wheel would arrive as arrows, and play.
	isForReading() bool
}

// exit is why a Bubble Tea program ends. As a message, it asks for that.
type exit int

const (
	staying exit = iota
	leaving
	suspending
)

// model is what the screens share.
type model struct {
	options Options
	text    *text.Table
	screen  screen

	round       stats.Round // that is being played
	finished    stats.Round // the last that was played to its end
	opening     []string    // said until the round's next action
	confirming  bool        // the player has been asked whether to give up
	otherScript bool        // it was typed since the last key that worked
	picker      picker
	figures     figures
	ticking     bool

	width, height int

	exit   exit
	signal syscall.Signal
}

func newModel(o Options) *model {
	return &model{options: o, text: o.Text, picker: newPicker()}
}

// Init starts again whatever the program before this one had under way.
func (m *model) Init() tea.Cmd {
	m.exit, m.ticking = staying, false
	m.figures.restart()
	m.readClock()
	return m.commands()
}

// Update has no case for the mouse, so it moves nothing.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.exit != staying { // The rest of a burst still arrives after tea.Quit.
		return m, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.KeyPressMsg:
		m.press(msg)
	case exit:
		m.end(msg)
	case reading:
		m.figures.take(msg)
	case tick:
		m.ticking = false
		m.readClock()
	}
	if m.exit != staying {
		return m, tea.Quit
	}
	return m, m.commands()
}

// commands starts what the screen is waiting for, unless that is under way.
func (m *model) commands() tea.Cmd {
	return tea.Batch(m.figures.load(m.options.Records), m.nextTick())
}

func (m *model) end(why exit) {
	if why != suspending || terminal.CanSuspend() {
		m.exit = why
	}
}

func (m *model) leave() { m.end(leaving) }

// open begins a new game, if it could be made.
func (m *model) open(g game.Playable, err error) {
	if err == nil {
		m.take(m.options.Open(g))
	}
}

// take begins a round. One that cannot be had leaves the screen as it is, and says why.
func (m *model) take(round stats.Round, err error) {
	if err != nil {
		m.opening = []string{err.Error()}
		return
	}
	m.begin(round)
}

func (m *model) begin(round stats.Round) {
	if r, ok := m.finished.Game.(*game.Run); ok && m.finished.Unseen() { // It may not have been saved.
		m.figures.best = max(m.figures.best, r.Score())
	}
	m.round, m.opening = round, m.text.Opening(round)
	switch g := round.Game.(type) {
	case *game.Game:
		m.screen = &crossing{m, g}
	case *game.Run:
		m.screen = &memory{model: m, run: g}
		if !m.figures.knowsBest && !m.figures.loading {
			m.figures.want()
		}
	}
}

func (m *model) play(a game.Action) {
	m.opening, m.confirming = nil, false
	if m.round.Game.Play(a) == nil && m.round.Game.Over() {
		m.finished = m.round
	}
}

// giveUp asks first, where it would cost the day's one play.
func (m *model) giveUp() {
	if m.round.Standing == stats.Counting {
		m.confirming = true
	} else {
		m.play(game.Quit)
	}
}

func (m *model) newBridge(length int, rules game.Rules) {
	m.open(game.New(game.RandomSetup(length, rules, m.options.Draw)))
}

func (m *model) newRun() { m.open(game.NewRun(game.RandomRun(m.options.Draw))) }
