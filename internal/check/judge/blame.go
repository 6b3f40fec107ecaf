package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// blame returns the one check that fails for a finding. That is the finding's own,
// unless the finding is an effect of another fault, or a suspect.
func (e *Evidence) blame(f Finding) *Check {
	switch {
	case e.repeatsBoard(f):
		return Board
	case e.isPastObstacle(f):
		return e.blame(*e.obstacle)
	case e.isSuspect(f):
		return Recovery
	default:
		return f.Check
	}
}

// isEffect reports whether a finding only follows from another fault.
func (e *Evidence) isEffect(f Finding) bool { return e.repeatsBoard(f) || e.isPastObstacle(f) }

// repeatsBoard reports whether a finding is a fault of every board, seen again
// after a retry or in the final block.
func (e *Evidence) repeatsBoard(f Finding) bool {
	if f.Check != Retry && f.Check != Win && f.Check != Quit {
		return false
	}
	boardHas := func(flaw *Flaw) bool {
		return e.hasPlain(func(p Finding) bool { return p.Check == Board && p.Flaw == flaw })
	}
	// Wrong marks hide which retry rule is kept, and how a final board is drawn.
	reliesOnMarks := f.Check == Retry || f.Flaw == Misdrawn
	if reliesOnMarks && boardHas(WrongMarks) {
		return true
	}
	return boardHas(f.Flaw)
}

// findObstacle takes the first plain fault that spoils what follows a fall. A board that
// is as wrong as every other is none, as long as its game could be followed.
func (e *Evidence) findObstacle() {
	f, found := pick.First(e.plain, func(f Finding) bool {
		isHarmless := !f.CutsShort && e.repeatsBoard(f)
		return f.spoilsRetries && !isHarmless
	})
	// Where both sides fall, what seems a fault of the retry in other games is that one too.
	if both, fell := pick.First(e.plain, func(f Finding) bool { return f.Flaw == BothSidesFall }); fell {
		f = both
	}
	if found {
		e.obstacle = &f
	}
}

// CanRetry reports whether a game can be followed past a fall.
func (e *Evidence) CanRetry() bool { return e.obstacle == nil }

// BoardInDoubt reports whether a wrong board has shown only after a retry. A control
// must then tell whether the retry is to blame, or the board.
func (e *Evidence) BoardInDoubt() bool { return e.obstacle != nil && e.obstacle.Flaw == WrongMarks }

// pastObstacle returns the situations that an obstacle keeps out of reach.
func (e *Evidence) pastObstacle() Situation {
	if e.obstacle == nil {
		return 0
	}
	past := needsARetry.situations() | trialsWhere(func(t Trial) bool {
		return t.When == AfterRetry && t.Prompt == transcript.AskCommand
	})
	if !e.FollowsDraws { // Nobody guesses a long bridge with no fall.
		past |= WonLong
	}
	return past
}

// isPastObstacle reports whether a finding is to be taken for an effect of the obstacle.
func (e *Evidence) isPastObstacle(f Finding) bool {
	if e.obstacle == nil || !f.afterRetry || f.Check == e.obstacle.Check {
		return false
	}
	// A bad move right after R can still be judged, since it needs no board.
	return !f.isOfTrial() || e.pastObstacle().Has(f.trial)
}

// plainPlayExplains reports whether every fault of a game has shown in plain play too.
func (e *Evidence) plainPlayExplains(g Game) bool {
	return !slices.ContainsFunc(g.findings, func(f Finding) bool { return !e.hasPlain(f.repeats) })
}

// isSuspect reports whether only the refusals before a finding can account for it.
func (e *Evidence) isSuspect(f Finding) bool {
	if f.isPlain() || e.isEffect(f) {
		return false
	}
	if !f.isOfTrial() {
		return !e.hasPlain(func(p Finding) bool { return p.Check == f.Check })
	}
	// A bad answer that went wrong is a suspect only if it is refused when it comes first.
	failsSoInPlainPlay := e.hasPlain(func(p Finding) bool { return p.Check == f.Check && p.Flaw == f.Flaw })
	return e.PassedTrials.Has(f.trial) && !failsSoInPlainPlay
}

// suspectsIn returns a game's suspects. It has none if it seemed to pass a trial that
// another game failed, since that trial then accounts for its faults.
func (e *Evidence) suspectsIn(g Game) []Finding {
	if !e.PassedTrials.Has(g.passedTrials) {
		return nil
	}
	return pick.All(g.findings, e.isSuspect)
}

// Suspect returns the number of a game that has a suspect, and so needs a control.
func (e *Evidence) Suspect() (index int, ok bool) {
	index = slices.IndexFunc(e.games, func(g Game) bool { return len(e.suspectsIn(g)) > 0 })
	return index, index >= 0
}
