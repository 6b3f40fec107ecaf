package tui

import (
	"errors"
	"syscall"
	"time"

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

// playScreen is the screen of a game or of a run.
type playScreen interface {
	screen
	// printed returns the result, as it is left on the terminal.
	printed() []string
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

	round      stats.Round    // that is being played
	playing    playScreen     // its screen
	finished   playScreen     // of the last round, if that was played to its end
	isReopened bool           // the result on the screen is that of an earlier play of a daily
	openedAs   stats.Standing // as far as the player has been told
	opening    []string       // said until the round's next action
	isKeptOut  bool           // The opening says that another window has the game that was asked for.
	confirming bool           // the player has been asked whether to give up
	scriptHint string         // said from a letter of another script until a key that works
	picked     keyName        // the letter of the binding that Enter would press
	picker     picker
	today      game.Day
	figures    figures
	ticking    bool

	width, height int

	exit   exit
	signal syscall.Signal
}

func newModel(o Options) *model {
	return &model{options: o, text: o.Text, picker: newPicker(o.Rules), today: game.DayOf(o.Now())}
}

// Init starts again whatever the program before this one had under way.
func (m *model) Init() tea.Cmd {
	m.exit, m.ticking = staying, false
	m.figures.restart()
	m.readClock()
	next := m.readDate()
	return tea.Batch(m.commands(), next)
}

// Update has no case for the mouse, so it moves nothing.
func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.exit != staying { // The rest of a burst still arrives after tea.Quit.
		return m, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
		m.readClock()
	case tea.KeyPressMsg:
		if nameOf(msg) == "ctrl+l" { // Another program may have written over the screen.
			return m, tea.ClearScreen
		}
		m.press(msg)
	case exit:
		m.end(msg)
	case Figures:
		m.figures.take(msg)
		if m.isKeptOut && !msg.IsOneInUse {
			m.opening, m.isKeptOut = nil, false
		}
		if h, isHome := m.screen.(*home); isHome {
			h.suggest()
		}
	case tick:
		m.ticking = false
		m.readClock()
	case dateTick:
		next := m.readDate()
		return m, tea.Batch(m.commands(), next)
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

// dateTick is the message that asks to read the date. One timer until midnight
// would be late after the machine has slept. A screen that is the same is not drawn.
type dateTick struct{}

func (m *model) readDate() tea.Cmd {
	if today := game.DayOf(m.options.Now()); today != m.today {
		m.today = today
		m.figures.want()
		if m.screen == m.playing && m.round.Game.Actions() == "" {
			m.opening = m.text.Opening(m.round) // A daily that was not begun in time no longer counts, and must say so.
		}
	}
	// Home and the statistics follow what another window plays. The old figures stay until the new ones come.
	// A window that only closes changes no record, so one that keeps the player out is looked at each time.
	if records := m.options.Records; records != nil && m.figures.isFresh() {
		isFollowing := m.screen != m.playing && records.HasChanged()
		isKeptOut := m.isKeptOut && len(m.opening) > 0
		m.figures.wanted = isFollowing || isKeptOut
	}
	return tea.Tick(time.Second/2, func(time.Time) tea.Msg { return dateTick{} })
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

// take begins a round, or for a daily that is finished first shows how that went. One
// that cannot be had leaves the screen as it is, and says why.
func (m *model) take(round stats.Round, err error) {
	_, m.isKeptOut = errors.AsType[InUse](err)
	switch {
	case err != nil:
		m.opening = []string{err.Error()}
	case round.First != nil && !round.Resumed:
		m.begin(*round.First)
		m.finished, m.isReopened = m.playing, true
	default:
		m.begin(round)
	}
}

// start opens on a round that the command line names. Today's daily opens as it does from
// home. Whoever names another day means to play it.
func (m *model) start(round stats.Round) {
	if round.Game.Origin().Day == m.today {
		m.take(round, nil)
	} else {
		m.begin(round)
	}
}

func (m *model) begin(round stats.Round) {
	m.figures.best.Note(m.round)
	m.round, m.opening, m.isReopened = round, m.text.Opening(round), false
	m.openedAs = round.Standing()
	if round.Resumed {
		m.finished = nil
	}
	switch g := round.Game.(type) {
	case *game.Game:
		m.playing = &crossing{m, round, g}
	case *game.Run:
		m.playing = &memory{model: m, round: round, run: g}
		if m.figures.isFresh() { // Another window may have set a best since.
			m.figures.want()
		}
	}
	m.screen = m.playing
}

func (m *model) play(a game.Action) {
	m.opening, m.confirming, m.finished = nil, false, nil
	if m.round.Game.Play(a) == nil && m.round.Game.Over() {
		m.finished = m.playing
	}
	m.opening, m.openedAs = m.text.Overtaken(m.openedAs, m.round), m.round.Standing()
	// Before a new best is told, the records are read again: another window may have passed it.
	if _, isNew := m.figures.best.With(m.round); isNew && !m.round.Game.Status().OnBridge {
		m.figures.want()
	}
}

// giveUp asks first, where it would cost the day's one play.
func (m *model) giveUp() {
	if m.round.Standing() == stats.Counting {
		m.confirming = true
	} else {
		m.play(game.Quit)
	}
}

// replay plays the daily on the screen again.
func (m *model) replay() {
	origin := m.round.Game.Origin()
	round, err := m.options.Open(game.NewDaily(origin.Kind, origin.Day))
	round.First = nil // The player has just seen a result.
	m.take(round, err)
}

func (m *model) newBridge(length int, rules game.Rules) {
	m.open(game.New(game.RandomSetup(length, rules, m.options.Draw)))
}

func (m *model) newRun() { m.open(game.NewRun(game.RandomRun(m.options.Draw))) }
