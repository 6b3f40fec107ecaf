package tui

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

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
	chooseYesterdays
	chooseYesterdaysRun
	chooseResume
	chooseStats
)

// The menu has a fixed width, so that it stays put when the figures come.
const labelWidth, menuWidth = 24, 60

// home is the screen on which the full screen opens.
type home struct {
	model     *model
	chosen    choice
	isSettled bool // The player, or the game that they left, has chosen the entry.
	// These are when two unfinished games began: the one under the cursor, and the one that "Go on" offers.
	followed, offered time.Time
}

type entry struct {
	choice       choice
	label, about string
	standing     string // is shown beside the label
	cells        int    // of the bridge in the picture, unless that is the new one
	start        func()
}

func (m *model) goHome() {
	m.options.Close()
	h := &home{model: m}
	if g := m.round.Game; g != nil && m.screen == m.playing && !g.Over() {
		h.returnFrom(m.round)
	}
	m.screen, m.opening = h, nil
	m.figures.want()
	h.suggest()
}

// returnFrom chooses the entry that goes on with an unfinished round. For one that was
// not begun, or is not saved, that is the entry which starts its kind.
func (h *home) returnFrom(r stats.Round) {
	m, origin := h.model, r.Game.Origin()
	isSaved := m.options.Records != nil && r.Started != nil && r.Game.Actions() != "" && m.options.Warning() == ""
	h.isSettled = true
	if isSaved {
		h.followed = r.Started()
	}
	// The entry of a daily goes on with the play that counts, but not with a replay.
	isTodays := origin.Day == m.today
	needsResuming := !isTodays || r.Standing() == stats.Replay
	switch {
	case isSaved && needsResuming:
		h.chosen = chooseResume
	case isTodays && origin.Kind == game.Memory:
		h.chosen = chooseDailyRun
	case isTodays:
		h.chosen = chooseDaily
	case origin.Kind == game.Memory:
		h.chosen = chooseRun
	}
}

// entries returns those that there are now. The game to go on with stands between the two on
// which home mostly opens.
func (h *home) entries() []entry {
	m, say := h.model, &h.model.text.Home
	f, records := Figures{}, m.options.Records
	if m.figures.latest != nil {
		f = *m.figures.latest
	}
	bridge, run := f.Stats.Habit, f.Stats.Memory.Habit
	todays := func(kind game.Kind) func() {
		return func() { m.open(game.NewDaily(kind, game.DayOf(m.options.Now())), nil) }
	}
	yesterdays := func(kind game.Kind) func() {
		return func() { m.open(game.NewDaily(kind, m.today.Previous()), nil) }
	}
	aboutToday := func(habit stats.Habit, about string) string {
		if habit.HasFinishedToday() {
			return say.AboutFinished
		}
		return about
	}
	left := h.gameAt(chooseResume).Game
	best := ""
	if f.Stats.Memory.Best > 0 {
		best = m.text.Run.Best.With(f.Stats.Memory.Best)
	}
	isLacking := map[choice]bool{
		chooseResume:        left == nil,
		chooseYesterdays:    bridge.Stake.Days == 0,
		chooseYesterdaysRun: run.Stake.Days == 0,
		chooseStats:         records == nil,
	}
	const long, short = game.DailyLength, game.MinLength
	return slices.DeleteFunc([]entry{
		{chooseNew, say.New, h.aboutField(), h.settings(), 0, h.newBridge},
		{chooseResume, say.Resume, say.AboutResume, h.named(left), 0, func() { m.take(records.Resume(h.followed)) }},
		{chooseYesterdays, say.Yesterdays, "", h.position(bridge.Stake.Yesterday), long, yesterdays(game.Plain)},
		{chooseDaily, say.Daily, aboutToday(bridge, say.AboutDaily), h.daily(bridge), long, todays(game.Plain)},
		{chooseRun, say.Run, say.AboutRun, best, short, m.newRun},
		{chooseYesterdaysRun, say.YesterdaysRun, "", h.position(run.Stake.Yesterday), short, yesterdays(game.Memory)},
		{chooseDailyRun, say.DailyRun, aboutToday(run, say.AboutDailyRun), h.daily(run), short, todays(game.Memory)},
		{chooseStats, say.Stats, say.AboutStats, "", 0, func() { m.screen = &statistics{model: m, top: math.MaxInt} }},
	}, func(e entry) bool {
		return isLacking[e.choice] && e.choice != h.chosen // An entry does not vanish from under the player.
	})
}

// chosenAmong returns the place of the entry that is chosen.
func (h *home) chosenAmong(entries []entry) int {
	return slices.IndexFunc(entries, func(e entry) bool { return e.choice == h.chosen })
}

func (h *home) choose(c choice) {
	h.settle(c)
	h.model.opening = nil
}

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
	at := h.chosenAmong(entries)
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
	m, entries := h.model, h.entries()
	chosen := entries[h.chosenAmong(entries)]
	p.scene(picture{cells: cmp.Or(chosen.cells, m.picker.length.value), asking: true}, scenery)
	p.gap()
	for _, e := range entries {
		label, rank := "  "+e.label, notice
		if e.choice == h.chosen {
			label, rank = strong.on("> "+e.label), essential
		}
		room := p.width - max(p.width-menuWidth, 0)/2 - ansi.StringWidth(e.standing)
		p.addLeft(rank, text.Pad(label+" ", min(labelWidth, room))+e.standing, menuWidth)
	}
	switch {
	case h.chosen == chooseNew && m.picker.refused:
		p.write(essential, bad, m.text.Refusal.OutOfRange)
	case len(m.opening) == 0 && chosen.about != "":
		p.write(detail, faint, chosen.about)
	}
	if f := m.figures.latest; f != nil {
		for _, stake := range []stats.Stake{f.Stats.Stake, f.Stats.Memory.Stake} {
			p.write(notice, strong, m.text.Stake(stake, text.FullScreen)...)
		}
	}
}

// named says where an unfinished game stands, and what it is unless it is a plain one.
func (h *home) named(g game.Playable) string {
	switch t := h.model.text; {
	case g != nil && g.Origin().Source == game.Daily:
		return t.DailyTitle(g.Origin(), h.model.today) + ", " + h.position(g)
	case g != nil && g.Origin().Kind == game.Memory:
		return t.Home.Run + ", " + h.position(g)
	default:
		return h.position(g)
	}
}

// position says where an unfinished game stands, if there is one.
func (h *home) position(g game.Playable) string {
	if g == nil {
		return ""
	}
	return h.model.text.Home.Position.With(g.Status().Length, g.Status().Cell)
}

// settings shows the fields of a new bridge, or in a narrow window the one in focus.
func (h *home) settings() string {
	t, p := h.model.text, &h.model.picker
	shown := [fields]string{p.length.digits, t.Stats.Rule(p.retry), t.Screen.NoLimit}
	if p.lives.value != game.Unlimited {
		shown[livesField] = t.Screen.Lives.With(p.lives.value)
	}
	shown[p.focus] = "<" + player.on(" "+shown[p.focus]+" ") + ">"
	if all := strings.Join(shown[:], "  "); ansi.StringWidth("> "+t.Home.New+" "+all) <= h.model.width {
		return all
	}
	return shown[p.focus]
}

func (h *home) daily(habit stats.Habit) string {
	say := &h.model.text.Home
	var standing string
	switch first := habit.Today; {
	case h.model.figures.latest == nil:
		return ""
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
