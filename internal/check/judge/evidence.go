package judge

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
)

// Game is a game that has been refereed, with why it was played.
type Game struct {
	*Referee
	Aim  Situation // what it had to bring about, if that was one thing
	Late bool      // it started over a second after the first games
}

// Evidence is what all the games so far come to.
type Evidence struct {
	// Refused are the trials that the solution refuses as it should.
	Refused Situation
	// Sure is set while the boards follow the dictated bridges, so that nothing is left to luck.
	Sure bool

	games    []Game
	bridges  bridges
	met      Situation
	plain    []Finding // seen with no refusal before them
	suspects []Finding // seen only after refusals
	// obstacle is a fault of falling or retrying, or a missing board. Past it only
	// luck can be followed, so what needs a retry is left alone.
	obstacle *Finding
}

// Weigh pools some games.
func Weigh(games []Game) *Evidence {
	// What other games saw of a solution that fails to start is down to timing.
	if i := slices.IndexFunc(games, func(g Game) bool { return !g.met.Has(Started) }); i >= 0 {
		games = games[i : i+1]
	}
	e := &Evidence{games: games, bridges: poolBridges(games), Sure: true}
	for _, g := range games {
		e.plain = append(e.plain, filter(g.findings, isPlain)...)
		e.Refused |= g.refused
		e.Sure = e.Sure && g.sofar.Dictated != "" && strings.HasPrefix(g.sofar.Dictated, g.Known)
	}
	if f, ok := first(e.plain, func(f Finding) bool { return f.stopsPlay && (f.Derailed || !e.repeatsBoard(f)) }); ok {
		e.obstacle = &f
	}
	for _, f := range e.plain {
		e.met, e.Refused = e.met|f.trial, e.Refused&^f.trial
	}
	for _, g := range games {
		met := g.met
		if e.obstacle != nil {
			met = g.metBeforeRetry
		}
		if g.lastRefusal > 0 && !g.Faultless() && !e.explains(g) {
			met &= Greeted | Started | RecoveredToWin | RecoveredToQuit // Plain games must show whether refusals are to blame.
		}
		e.met |= met
	}
	e.met = (e.met | e.Refused) &^ e.pastObstacle()
	if _, settled := e.bridges.flaw(); settled {
		e.met |= SawBridges
	}
	for _, g := range games {
		e.suspects = append(e.suspects, e.suspectsIn(g)...)
	}
	return e
}

func isPlain(f Finding) bool { return f.Refused == 0 || f.check == layout }

// explains reports whether plain play has shown every fault of a game.
func (e *Evidence) explains(g Game) bool {
	return !slices.ContainsFunc(g.findings, func(f Finding) bool { return !slices.ContainsFunc(e.plain, f.repeats) })
}

// isSuspect reports whether only the refusals before a finding can account for it.
// A bad answer is accounted for unless it is refused when it comes first.
func (e *Evidence) isSuspect(f Finding) bool {
	seenPlain := slices.ContainsFunc(e.plain, func(p Finding) bool { return p.check == f.check && (f.trial == 0 || p.Flaw == f.Flaw) })
	return !isPlain(f) && !seenPlain && !e.follows(f) && e.Refused.Has(f.trial)
}

// suspectsIn returns a game's suspect findings, unless it refused what another game mishandled.
func (e *Evidence) suspectsIn(g Game) []Finding {
	if !e.Refused.Has(g.refused) {
		return nil
	}
	return filter(g.findings, e.isSuspect)
}

// pastObstacle returns the situations that an obstacle keeps out of reach.
func (e *Evidence) pastObstacle() Situation {
	if e.obstacle == nil {
		return 0
	}
	past := RetriedFirst | RetriedMiddle | RetriedLast | RetriedOften | QuitAfterRetry | CountedRetries | RecoveredToWin |
		trialsWhere(func(t Trial) bool { return t.When == AfterRetry && t.Prompt == transcript.AskCommand })
	if !e.Sure {
		past |= WonLong
	}
	return past
}

// repeatsBoard reports whether a finding is a fault of every board, seen again
// after a retry or in the final block.
func (e *Evidence) repeatsBoard(f Finding) bool {
	return (f.check == retry || f.check == win || f.check == quit) && slices.ContainsFunc(e.plain, func(p Finding) bool {
		// A board with wrong marks cannot be trusted for the rule either.
		return p.check == board && (p.Flaw == f.Flaw || p.Flaw == WrongMarks && (f.check == retry || f.Flaw == Misdrawn))
	})
}

// follows reports whether a finding only follows from another.
func (e *Evidence) follows(f Finding) bool {
	return e.repeatsBoard(f) || e.obstacle != nil && f.afterRetry && f.check != e.obstacle.check && (f.trial == 0 || e.pastObstacle().Has(f.trial))
}

// CanRetry reports whether a game can be followed past a fall.
func (e *Evidence) CanRetry() bool { return e.obstacle == nil }

// RefusesLength reports whether the solution does not take a length that is valid.
func (e *Evidence) RefusesLength(cells int) bool {
	return slices.ContainsFunc(e.plain, func(f Finding) bool {
		return f.check == length && f.Last().Typed == strconv.Itoa(cells) && (f.Last().Refused() || e.met.Has(TookLength))
	})
}

// Mishandles reports whether any bad answer at a prompt has gone wrong.
func (e *Evidence) Mishandles(prompt transcript.Kind) bool {
	return slices.ContainsFunc(e.games, func(g Game) bool {
		return slices.ContainsFunc(g.findings, func(f Finding) bool { return f.check == badCheck(prompt) })
	})
}

// Suspect returns a game with a fault that has shown only after refusals, if there
// is one. The same game without them must lack the fault, before they get the blame.
func (e *Evidence) Suspect() (index int, ok bool) {
	index = slices.IndexFunc(e.games, func(g Game) bool { return len(e.suspectsIn(g)) > 0 })
	return index, index >= 0
}

// BoardInDoubt reports whether a wrong board has shown only after a retry.
func (e *Evidence) BoardInDoubt() bool {
	return e.obstacle != nil && e.obstacle.Flaw == WrongMarks
}

// unfinished returns where the solution simply stops, if it has no win or no quit yet.
func (e *Evidence) unfinished() (Finding, bool) {
	stops := distinct(filter(e.plain, func(f Finding) bool {
		return f.Unwell && f.trial == 0 && f.Last().Stopped() && !f.Last().Refused() && !e.follows(f)
	}))
	if len(stops) == 0 || e.met&(WonShort|WonLong) != 0 && e.met&(QuitFirst|QuitLast) != 0 && e.CanRetry() {
		return Finding{}, false
	}
	return stops[0], true
}
