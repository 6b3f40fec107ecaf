package tui

import (
	"cmp"
	"slices"
	"strings"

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
const labelWidth, menuWidth = 24, 60

// home is the screen on which the full screen opens.
type home struct {
	model      *model
	chosen     choice
	unfinished bool // a guess, until the figures come
	isSettled  bool // The player, or the game that they left, has chosen the entry.
}

type entry struct {
	choice       choice
	label, about string
	start        func()
}

func (m *model) goHome() {
	m.options.Close()
	unfinished := m.options.Records != nil && m.options.Records.HasUnfinished()
	h := &home{model: m, unfinished: unfinished}
	h.chosen, h.isSettled = m.wayBack()
	m.screen, m.opening = h, nil
	m.figures.want()
	h.suggest()
}

// suggest chooses what the player has most likely come for, so that one key plays: a game
// in progress, or else today's daily while it is open. Until the figures come, it guesses.
func (h *home) suggest() {
	m := h.model
	unfinished, isDailyOpen := h.unfinished, true
	if f := m.figures.latest; f != nil {
		unfinished, isDailyOpen = f.Resumable != nil, !f.Stats.HasFinishedToday()
	}
	switch {
	case h.isSettled:
		return
	case m.options.Rules != game.DefaultRules(): // The command line has asked for a new bridge's rules.
		h.chosen = chooseNew
	case unfinished:
		h.chosen = chooseResume
	case isDailyOpen:
		h.chosen = chooseDaily
	default:
		h.chosen = chooseNew
	}
	h.isSettled = m.figures.latest != nil // From then on, the entry does not move under the player.
}

// wayBack returns the entry that goes on with the game on the screen. For one that was
// not begun, or is not saved, that is the entry which starts its kind.
func (m *model) wayBack() (_ choice, hasGame bool) {
	r := m.round
	if r.Game == nil || m.screen != m.playing || r.Game.Over() {
		return chooseNew, false
	}
	origin := r.Game.Origin()
	isTodays := origin.Source == game.Daily && origin.Day == m.today
	isSaved := m.options.Records != nil && r.Started != nil && r.Game.Actions() != "" && m.options.Warning() == ""
	// The entry of a daily goes on with the play that counts, but not with a replay.
	needsResuming := !isTodays || r.Standing() == stats.Replay
	switch {
	case isSaved && needsResuming:
		return chooseResume, true
	case isTodays && origin.Kind == game.Memory:
		return chooseDailyRun, true
	case isTodays:
		return chooseDaily, true
	case origin.Kind == game.Memory:
		return chooseRun, true
	default:
		return chooseNew, true
	}
}

func (h *home) entries() []entry {
	m, say := h.model, &h.model.text.Home
	today := func() game.Day { return game.DayOf(m.options.Now()) }
	entries := []entry{
		{chooseNew, say.New, h.aboutField(), h.newBridge},
		{chooseDaily, say.Daily, say.AboutDaily, func() { m.open(game.NewDaily(game.Plain, today()), nil) }},
		{chooseRun, say.Run, say.AboutRun, m.newRun},
		{chooseDailyRun, say.DailyRun, say.AboutDailyRun, func() { m.open(game.NewDaily(game.Memory, today()), nil) }},
	}
	records, unfinished := m.options.Records, h.unfinished
	aboutResume := say.AboutResume
	if f := m.figures.latest; f != nil {
		unfinished = f.Resumable != nil
		for c, first := range map[choice]game.Playable{chooseDaily: f.Stats.Today, chooseDailyRun: f.Stats.Memory.Today} {
			if first != nil && first.Over() {
				entries[c].about = say.AboutFinished
			}
		}
		if unfinished && f.Resumable.Origin().Source == game.Daily {
			aboutResume = m.text.DailyTitle(f.Resumable.Origin(), m.today) + ": " + aboutResume
		}
	}
	if unfinished || h.chosen == chooseResume { // An entry does not vanish from under the player.
		entries = append(entries, entry{chooseResume, say.Resume, aboutResume, func() { m.take(records.Resume()) }})
	}
	if records != nil {
		entries = append(entries, entry{chooseStats, say.Stats, say.AboutStats, func() { m.screen = &statistics{model: m} }})
	}
	return entries
}

func (h *home) choose(c choice) { h.chosen, h.isSettled, h.model.opening = c, true, nil }

func (h *home) newBridge() {
	if length, rules, ok := h.model.picker.confirm(); ok {
		h.model.newBridge(length, rules)
	}
}

func (h *home) aboutField() string {
	switch say, p := &h.model.text.Home, &h.model.picker; {
	case p.focus == lengthField:
		return say.AboutNew
	case p.focus == livesField:
		return say.AboutLives
	case p.retry == game.Stay:
		return say.AboutStay
	default:
		return say.AboutRestart
	}
}

func (h *home) title() []string    { return []string{h.model.text.Screen.Title} }
func (h *home) isForReading() bool { return false }

func (h *home) bindings() []binding {
	m, hint, entries := h.model, &h.model.text.Keys, h.entries()
	at := slices.IndexFunc(entries, func(e entry) bool { return e.choice == h.chosen })
	choose := func(key keyName) {
		step := map[keyName]int{"up": -1, "down": +1}[key]
		h.choose(entries[min(max(at+step, 0), len(entries)-1)].choice)
		m.picker.moveTo(lengthField)
	}
	nextField := func() {
		h.choose(chooseNew)
		m.picker.moveTo(m.picker.focus + 1)
	}
	set := func(key keyName) {
		h.choose(chooseNew)
		m.picker.press(key)
	}
	return []binding{
		{hint.Choose, choose, []keyName{"up", "down"}},
		{hint.Set, set, []keyName{"left", "right", "backspace", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}},
		bind(hint.Rules, nextField, "space", "tab"),
		bind(hint.Start, entries[at].start, "enter"),
		bind(hint.Escape, m.leave, "q", "esc"), // The row has no room to name Q.
	}
}

func (h *home) draw(p *page) {
	m := h.model
	cells := map[choice]int{chooseDaily: game.DailyLength, chooseRun: game.MinLength, chooseDailyRun: game.MinLength}
	p.scene(picture{cells: cmp.Or(cells[h.chosen], m.picker.length.value), asking: true}, scenery)
	p.gap()
	var about string
	for _, e := range h.entries() {
		label, rank := "  "+e.label, notice
		if e.choice == h.chosen {
			label, rank, about = strong.on("> "+e.label), essential, e.about
		}
		standing := h.standing(e.choice, p.width)
		row := text.Pad(label+" ", min(labelWidth, p.width-ansi.StringWidth(standing))) + standing
		p.addLeft(rank, row, menuWidth)
	}
	switch {
	case h.chosen == chooseNew && m.picker.refused:
		p.write(essential, bad, m.text.Refusal.OutOfRange)
	case len(m.opening) == 0:
		p.write(detail, faint, about)
	}
	if f := m.figures.latest; f != nil {
		for _, stake := range []stats.Stake{f.Stats.Stake, f.Stats.Memory.Stake} {
			p.write(notice, strong, m.text.Stake(stake, text.FullScreen)...)
		}
	}
}

// standing returns what is shown beside an entry.
func (h *home) standing(c choice, width int) string {
	m, f := h.model, h.model.figures.latest
	switch {
	case c == chooseNew:
		return h.settings(width)
	case f == nil:
		return ""
	case c == chooseDaily:
		return h.daily(f.Stats.Habit)
	case c == chooseDailyRun:
		return h.daily(f.Stats.Memory.Habit)
	case c == chooseRun && f.Stats.Memory.Best > 0:
		return m.text.Run.Best.With(f.Stats.Memory.Best)
	case c == chooseResume && f.Resumable != nil:
		s := f.Resumable.Status()
		position := m.text.Home.Position.With(s.Length, s.Cell)
		if f.Resumable.Origin().Kind == game.Memory {
			return m.text.Home.Run + ", " + position
		}
		return position
	default:
		return ""
	}
}

// settings shows the fields of a new bridge, or in a narrow window the one in focus.
func (h *home) settings(width int) string {
	t, p := h.model.text, &h.model.picker
	shown := [fields]string{p.length.digits, t.Stats.Rule(p.retry), t.Screen.NoLimit}
	if p.lives.value != game.Unlimited {
		shown[livesField] = t.Screen.Lives.With(p.lives.value)
	}
	shown[p.focus] = "<" + player.on(" "+shown[p.focus]+" ") + ">"
	if all := strings.Join(shown[:], "  "); ansi.StringWidth("> "+t.Home.New+" "+all) <= width {
		return all
	}
	return shown[p.focus]
}

func (h *home) daily(habit stats.Habit) string {
	say := &h.model.text.Home
	var standing string
	switch first := habit.Today; {
	case first == nil:
		standing = say.NotPlayed
	case !first.Over():
		standing = say.UnderWay
	case first.Origin().Kind == game.Memory:
		standing = say.Score.With(first.Status().Score)
	case first.Status().Won:
		standing = say.Won.With(first.Status().Attempts)
	default:
		standing = h.model.text.Result.Lost
	}
	if habit.DailyStreak > 0 && habit.Stake.Days == 0 { // A streak that is at stake has a sentence of its own.
		standing += ", " + say.Streak.With(habit.DailyStreak)
	}
	return standing
}
