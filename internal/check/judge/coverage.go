package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// Open returns the situations that a further game should try to bring about.
func (e *Evidence) Open() (open Situation) {
	all := where(func(fact) bool { return true }) | trialsWhere(func(Trial) bool { return true })
	// Every game gives the greeting its chance, so none is played for it.
	unmet := all &^ e.met &^ Greeted
	for s := range unmet.Each() {
		_, isBlocked := e.blocker(s)
		isNext := e.met.Has(s.before())
		if isNext && !isBlocked && !e.isPointless(s) {
			open |= s
		}
	}
	return open
}

// isPointless reports whether more starts for a situation would tell nothing new.
func (e *Evidence) isPointless(s Situation) bool {
	if t, isTrial := s.Trial(); isTrial {
		return e.isTrialPointless(t)
	}
	guesses, held := 0, 0
	for _, g := range e.games {
		guesses, held = guesses+len(g.Known), held+g.guessesHeld
	}
	switch {
	case guesses < enoughCells: // It may still be luck.
		return false
	case held == guesses: // The solution lets nobody fall.
		return needsAFall.situations().Has(s)
	case held == 0: // The solution lets nobody cross a cell.
		return !needsNoCrossing.situations().Has(s)
	default:
		return false
	}
}

// isTrialPointless reports whether a trial is not worth a start. Once its check has failed,
// it only completes the list of answers that go wrong. That list is of no use while the
// solution is unfinished, or if every bad answer so far has crashed it.
func (e *Evidence) isTrialPointless(t Trial) bool {
	c := badCheck(t.Prompt)
	if !e.hasPlain(func(f Finding) bool { return f.Check == c }) {
		return false
	}
	if _, isUnfinished := e.unfinished(); isUnfinished {
		return true
	}
	// An empty line and a fraction often take a path of their own, so they are tried all the same.
	mayTakeOwnPath := t.Typed == "" || t.Typed == "3.5"
	return e.FollowsDraws && !mayTakeOwnPath && e.alwaysCrashes(c)
}

// alwaysCrashes reports whether every bad answer that was tried for a check was a crash.
func (e *Evidence) alwaysCrashes(c *Check) bool {
	failsInAnotherWay := e.hasPlain(func(f Finding) bool {
		return f.Check == c && f.Last().Ending != transcript.Crashed
	})
	return !e.PassedTrials.HasAny(c.needs) && !failsInAnotherWay
}

// blocker returns the fault that keeps every game from a situation, if there is one.
func (e *Evidence) blocker(s Situation) (Finding, bool) {
	if before := s.before(); !e.met.Has(before) {
		if f, blocked := e.blocker(before); blocked {
			return f, true
		}
	}
	if e.pastObstacle().Has(s) {
		return *e.obstacle, true
	}
	if f, blocked := e.recoveryBlocker(s); blocked {
		return f, true
	}
	return e.faultThatCutsShort(s)
}

// recoveryBlocker returns the fault of a prompt that refuses no bad answer at all,
// if a situation is the recovery from refusals at that prompt.
func (e *Evidence) recoveryBlocker(s Situation) (Finding, bool) {
	var needed []*Check
	switch s {
	case RecoveredToQuit:
		needed = []*Check{BadCommand}
	case RecoveredToWin:
		// The prompts that do refuse get one game first, since it may show a fault at them.
		wasTried := slices.ContainsFunc(e.games, func(g Game) bool { return g.Aim.Has(s) })
		if wasTried || e.PassedTrials == 0 {
			needed = []*Check{BadLength, BadMove, BadCommand}
		}
	default:
	}
	for _, c := range needed {
		f, failed := pick.First(e.plain, func(f Finding) bool { return f.Check == c })
		if failed && !e.PassedTrials.HasAny(c.needs) {
			return f, true
		}
	}
	return Finding{}, false
}

// faultThatCutsShort returns the fault that ended the games which aimed at a situation, once it
// is plain that further ones would end so too.
func (e *Evidence) faultThatCutsShort(s Situation) (Finding, bool) {
	var stops []Finding
	for _, g := range e.games {
		if g.Aim.Has(s) || s == Started { // Every game aims to start.
			stops = append(stops, pick.All(g.findings, func(f Finding) bool { return f.CutsShort })...)
		}
	}
	if len(stops) == 0 {
		return Finding{}, false
	}
	// Where luck picks the bridge, a fault may stop one game and not the next, so it must
	// stop several. One that hangs is believed at once, because each such game costs a wait.
	const enoughByLuck = 5
	luckPlaysNoPart := e.FollowsDraws || s == Started
	return stops[0], luckPlaysNoPart || len(stops) >= enoughByLuck || stops[0].Last().Ending.RanAway()
}
