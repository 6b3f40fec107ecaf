package tui

import (
	"cmp"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// choice is an entry of the home screen.
type choice int

const (
	chooseNew choice = iota
	chooseDaily
	chooseRun
	chooseDailyRun
	chooseResume
	chooseStats
)

// The menu has a fixed width, so that it stays put when the figures come.
const labelWidth, menuWidth = 24, 52

// home is the screen on which the full screen opens.
type home struct {
	model      *model
	chosen     choice
	unfinished bool // a guess, until the figures come
}

type entry struct {
	choice       choice
	label, about string
	start        func()
}

func (m *model) goHome() {
	m.screen, m.opening = &home{model: m, unfinished: m.options.Records != nil && m.options.Records.HasUnfinished()}, nil
	m.figures.want()
}

func (h *home) entries() []entry {
	m, say := h.model, &h.model.text.Home
	today := func() game.Day { return game.DayOf(m.options.Now()) }
	entries := []entry{
		{chooseNew, say.New, say.AboutNew, h.newBridge},
		{chooseDaily, say.Daily, say.AboutDaily, func() { m.open(game.New(game.DailySetup(today()))) }},
		{chooseRun, say.Run, say.AboutRun, m.newRun},
		{chooseDailyRun, say.DailyRun, say.AboutDailyRun, func() { m.open(game.NewRun(game.DailyRun(today()))) }},
	}
	records, unfinished := m.options.Records, h.unfinished
	if r := m.figures.latest; r != nil {
		unfinished = r.stats.Unfinished+r.stats.Memory.Unfinished > 0
	}
	if unfinished || h.chosen == chooseResume { // An entry does not vanish from under the player.
		entries = append(entries, entry{chooseResume, say.Resume, say.AboutResume, func() { m.take(records.Resume()) }})
	}
	if records != nil {
		entries = append(entries, entry{chooseStats, say.Stats, say.AboutStats, func() { m.screen = &statistics{model: m} }})
	}
	return entries
}

func (h *home) newBridge() {
	if length, ok := h.model.picker.confirm(); ok {
		h.model.newBridge(length, h.model.options.Rules)
	}
}

func (h *home) title() []string    { return []string{h.model.text.Screen.Title} }
func (h *home) isForReading() bool { return false }

func (h *home) bindings() []binding {
	m, hint, entries := h.model, &h.model.text.Keys, h.entries()
	at := slices.IndexFunc(entries, func(e entry) bool { return e.choice == h.chosen })
	choose := func(key keyName) {
		step := map[keyName]int{"up": -1, "down": +1}[key]
		h.chosen, m.opening = entries[min(max(at+step, 0), len(entries)-1)].choice, nil
	}
	setLength := func(key keyName) {
		h.chosen, m.opening = chooseNew, nil
		m.picker.press(key)
	}
	return []binding{
		{hint.Choose, choose, []keyName{"up", "down"}},
		{hint.Length, setLength, []keyName{"left", "right", "backspace", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}},
		bind(hint.Start, entries[at].start, "enter"),
		m.leaveKey(),
	}
}

func (h *home) draw(p *page) {
	m := h.model
	cells := map[choice]int{chooseDaily: game.DailyLength, chooseRun: game.MinLength, chooseDailyRun: game.MinLength}
	p.scene(picture{cells: cmp.Or(cells[h.chosen], m.picker.length), asking: true}, scenery)
	p.gap()
	var about string
	for _, e := range h.entries() {
		label, rank := "  "+e.label, notice
		if e.choice == h.chosen {
			label, rank, about = strong.on("> "+e.label), essential, e.about
		}
		standing := h.standing(e.choice)
		row := text.Pad(label+" ", min(labelWidth, p.width-ansi.StringWidth(standing))) + standing
		p.addLeft(rank, row, menuWidth)
	}
	switch {
	case h.chosen == chooseNew && m.picker.refused:
		p.write(essential, bad, m.text.Refusal.OutOfRange)
	case len(m.opening) == 0:
		p.write(detail, faint, about)
	}
}

// standing returns what is shown beside an entry.
func (h *home) standing(c choice) string {
	m, r := h.model, h.model.figures.latest
	switch {
	case c == chooseNew:
		return "<" + player.on(" "+m.picker.field+" ") + ">"
	case r == nil:
		return ""
	case c == chooseDaily:
		return h.daily(game.Plain, r.stats.Today, r.stats.DailyStreak)
	case c == chooseDailyRun:
		return h.daily(game.Memory, r.stats.Memory.Today, r.stats.Memory.DailyStreak)
	case c == chooseRun && r.stats.Memory.Best > 0:
		return m.text.Run.Best.With(r.stats.Memory.Best)
	default:
		return ""
	}
}

func (h *home) daily(kind game.Kind, first *stats.Play, streak int) string {
	say := &h.model.text.Home
	var standing string
	switch {
	case first == nil:
		standing = say.NotPlayed
	case !first.Over:
		standing = say.UnderWay
	case kind == game.Memory:
		standing = say.Score.With(first.Score)
	case first.Won:
		standing = say.Won.With(first.Attempts)
	default:
		standing = h.model.text.Result.Lost
	}
	return standing + ", " + say.Streak.With(streak)
}
