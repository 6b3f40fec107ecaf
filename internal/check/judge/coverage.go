package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
)

// Open returns the situations that a further game should try to bring about.
func (e *Evidence) Open() (open Situation) {
	var needed Situation
	for _, c := range checks {
		needed |= c.needs
	}
	for s := range ((needed | TookLength | Moved) &^ e.met &^ Greeted).Each() {
		if _, blocked := e.blocker(s); !blocked && e.met.Has(s.before()) && !e.isFutile(s) {
			open |= s
		}
	}
	return open
}

// isFutile reports whether more starts for a situation would tell nothing new.
func (e *Evidence) isFutile(s Situation) bool {
	if t, isTrial := s.Trial(); isTrial {
		// With its check failed, the rest only completes a list. That is of no use for a
		// prompt that is unfinished, or that crashes on every sort of answer. An empty line
		// and a fraction often take paths of their own, so they are not passed over for a crash.
		ownPath := t.Typed == "" || t.Typed == "3.5"
		_, unfinished := e.unfinished()
		return slices.ContainsFunc(e.plain, func(f Finding) bool {
			return f.check == badCheck(t.Prompt) && (unfinished || e.Sure && !ownPath && e.alwaysCrashes(f.check))
		})
	}
	guesses, held := 0, 0
	for _, g := range e.games {
		guesses, held = guesses+len(g.Known), held+g.guessesHeld
	}
	falls := (Fell | FellFirst | FellMiddle | FellLast).Has(s)
	return guesses >= enoughCells && (held == guesses && falls || held == 0 && !(Fell|FellFirst|QuitFirst|Ended|RecoveredToQuit).Has(s))
}

// alwaysCrashes reports whether every bad answer that was tried for a check was a crash.
func (e *Evidence) alwaysCrashes(c *check) bool {
	return e.Refused&c.needs == 0 &&
		!slices.ContainsFunc(e.plain, func(f Finding) bool { return f.check == c && f.Last().Ending != transcript.Crashed })
}

// blocker returns the fault that keeps every game from a situation, if there is
// one. A fault may depend on luck, so it must stop several; a hang is too dear.
func (e *Evidence) blocker(s Situation) (Finding, bool) {
	const enough = 5
	if before := s.before(); !e.met.Has(before) {
		if f, blocked := e.blocker(before); blocked {
			return f, true
		}
	}
	if e.pastObstacle().Has(s) {
		return *e.obstacle, true
	}
	// A prompt that refuses nothing cannot be recovered at, but one game may still show a fault at another.
	tried := e.Refused == 0 || s == RecoveredToQuit || slices.ContainsFunc(e.games, func(g Game) bool { return g.Aim.Has(s) })
	for _, c := range []*check{badLength, badMove, badCommand} {
		f, failed := first(e.plain, func(f Finding) bool { return f.check == c })
		if tried && failed && e.Refused&c.needs == 0 && (s == RecoveredToWin || s == RecoveredToQuit && c == badCommand) {
			return f, true
		}
	}
	var stops []Finding
	for _, g := range e.games {
		if g.Aim.Has(s) || s == Started {
			stops = append(stops, filter(g.findings, func(f Finding) bool { return f.Derailed })...)
		}
	}
	if len(stops) >= enough || len(stops) > 0 && (e.Sure || s == Started || stops[0].Last().Ending >= transcript.Hung) {
		return stops[0], true
	}
	return Finding{}, false
}

// blame returns the check that fails for a finding.
func (e *Evidence) blame(f Finding) ID {
	switch {
	case e.repeatsBoard(f):
		return board.id
	case e.follows(f):
		return e.blame(*e.obstacle)
	case e.isSuspect(f):
		return recovery.id
	default:
		return f.check.id
	}
}
