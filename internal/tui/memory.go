package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

// memory is the screen of a run.
type memory struct {
	model *model
	round stats.Round
	run   *game.Run

	// The path is in view while time is left. A resumed run starts with none.
	hides    time.Time
	left     time.Duration
	isPaused bool // The window is too small to show the path, so its time does not run.
}

// tickTime is how often the time left is drawn.
const tickTime = time.Second / 10

// tick is the message of a timer. It only asks to read the clock, so one that
// outlives its path does no harm, and Ctrl-Z stops no clock.
type tick struct{}

func (m *model) readClock() {
	s, ok := m.screen.(*memory)
	if !ok || s.left == 0 {
		return
	}
	now := m.options.Now()
	if s.isPaused {
		s.hides = now.Add(s.left)
	}
	s.left, s.isPaused = max(s.hides.Sub(now), 0), m.isTooSmall()
}

func (m *model) nextTick() tea.Cmd {
	s, ok := m.screen.(*memory)
	if !ok || s.left == 0 || m.ticking {
		return nil
	}
	m.ticking = true
	return tea.Tick((s.left-1)%tickTime+1, func(time.Time) tea.Msg { return tick{} })
}

func (s *memory) title() []string {
	return s.model.roundTitle(s.model.text.Run.Title)
}

func (s *memory) isForReading() bool { return s.run.Over() }

func (s *memory) bindings() []binding {
	m, hint := s.model, &s.model.text.Keys
	switch {
	case s.run.Over():
		return m.resultKeys(bind(hint.NextRun, m.newRun, "n"))
	case s.run.Walking():
		return m.moveKeys(s.move)
	case s.run.Last() == game.Began: // There is nothing to end yet, or to store.
		return []binding{bind(hint.Show, s.showPath, "space", "s"), m.homeKey(), m.leaveKey()}
	}
	show := hint.Show
	if s.run.Last() == game.Fell { // The path in view is that of the fall.
		show = hint.ShowNext
	}
	return []binding{bind(show, s.showPath, "space", "s"), bind(hint.EndRun, m.giveUp, "q"), m.homeKey(), m.escapeKey()}
}

func (s *memory) showPath() {
	s.model.play(game.Show)
	s.isPaused = false
	s.hides, s.left = s.model.options.Now().Add(s.run.ShowTime()), s.run.ShowTime()
}

func (s *memory) move(a game.Action) {
	s.left = 0
	s.model.play(a)
}

func (s *memory) printed() []string {
	t := s.model.text
	return append([]string{t.Run.Score.With(s.run.Score())}, t.ToCopy(s.model.share(s.round))...)
}

func (s *memory) draw(p *page) {
	r, t, f := s.run, s.model.text, &s.model.figures
	cells, steps := r.Board()
	scene := picture{cells: cells, steps: steps, asking: r.Walking() && s.left == 0}
	if s.left > 0 || !r.Walking() {
		scene.path = r.Path()
	}

	status := []string{t.Run.Length.With(cells), t.Screen.Lives.With(r.Lives())}
	best, isNew := f.best.With(s.round)
	if f.knowsBest && s.round.Unseen() { // Beside a run that cannot set one, a best would only puzzle.
		status = append(status, t.Run.Best.With(best))
	}
	rank, lanes := s.model.ranks(notice)
	p.write(rank, plain, status...)
	p.scene(scene, lanes)
	p.gap()

	var cheer []string
	if isNew && f.isFresh() && !s.model.isReopened {
		cheer = append(cheer, t.Run.NewBest)
	}
	switch {
	case r.Over():
		s.drawResult(p, cheer)
	case s.left > 0:
		s.drawTimeLeft(p)
	case r.Walking():
		p.write(notice, strong, t.Run.Walk)
	case r.Last() == game.Arrived:
		p.write(essential, good, append([]string{t.Run.Crossed.With(r.Len())}, cheer...)...)
	case r.Last() == game.Fell:
		p.write(essential, bad, t.Run.Fell)
	default:
		p.write(essential, strong, t.Run.Ready)
	}
}

// drawTimeLeft needs one row, so the path fits any window that the page before it did.
func (s *memory) drawTimeLeft(p *page) {
	const length = 10
	say := &s.model.text.Run
	full := int((s.left*length + s.run.ShowTime() - 1) / s.run.ShowTime())
	bar := "[" + strings.Repeat("#", full) + strings.Repeat(" ", length-full) + "]"
	clock := bar + " " + say.Seconds.With((s.left + tickTime - 1).Truncate(tickTime).Seconds())
	p.write(essential, strong, sideBySide([]string{clock, say.Look}, p.width)[0])
}

func (s *memory) drawResult(p *page, cheer []string) {
	say := &s.model.text.Run
	switch s.run.Last() {
	case game.Arrived:
		p.write(notice, good, say.Perfect)
	case game.Fell:
		p.write(recap, bad, say.Fell)
	default:
	}
	p.write(essential, good, append([]string{say.Score.With(s.run.Score())}, cheer...)...)
	s.model.drawSharing(p)
}
