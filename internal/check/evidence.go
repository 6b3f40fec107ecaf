package check

import "slices"

// evidence is all the games so far, and what they come to.
type evidence struct {
	games  []played
	rounds int

	plain    []finding // seen with no refusal before them
	suspects []finding // seen only after refusals
	met      situation
	// obstacle is a fault of falling or retrying, or a missing board. Past it only
	// luck can be followed, so what needs a retry is then left alone.
	obstacle *finding
	// refusesByLuck is a failed check whose answers are refused in some places alone.
	refusesByLuck ID
}

// needRetries cannot be met past an obstacle.
const needRetries = retriedFirst | retriedMiddle | retriedLast | retriedOften |
	quitAfterRetry | countedRetries | wonLong | recoveredToWin

// add takes in a round, and weighs everything again.
func (e *evidence) add(games []played) {
	*e = evidence{games: append(e.games, games...), rounds: e.rounds + 1}
	// What other games saw of a solution that fails to start is down to timing.
	if i := slices.IndexFunc(e.games, func(g played) bool { return !g.met.has(started) }); i >= 0 {
		e.games = e.games[i : i+1]
	}
	for _, g := range e.games {
		for _, f := range g.findings {
			if !f.afterRefusal || f.check == checkLayout {
				e.plain = append(e.plain, f)
			}
		}
	}
	if i := slices.IndexFunc(e.plain, e.obstructs); i >= 0 {
		obstacle := e.plain[i]
		e.obstacle = &obstacle
	}
	for _, g := range e.games {
		met := g.met
		if e.obstacle != nil {
			met = g.metWithoutRetry
		}
		afterRefusal := g.afterRefusal()
		if len(afterRefusal) > 0 { // Plain games must show whether refusals are to blame.
			met &= recoveredToWin | recoveredToQuit
		}
		e.met |= met
		if !g.job.solo && !slices.ContainsFunc(g.typedBad, func(a answer) bool { return !e.refuses(a) }) {
			e.suspects = append(e.suspects, afterRefusal...)
		}
	}
	if e.obstacle != nil {
		e.met &^= needRetries
	}
	e.suspects = slices.DeleteFunc(e.suspects, func(f finding) bool {
		seenPlain := slices.ContainsFunc(e.plain, func(p finding) bool {
			return p.check == f.check && (!f.answer.bad || p.flaw == f.flaw)
		})
		if seenPlain && f.answer.bad {
			e.refusesByLuck = f.check
		}
		return seenPlain || e.isEcho(f)
	})
}

func (g played) afterRefusal() []finding {
	return slices.DeleteFunc(slices.Clone(g.findings), func(f finding) bool { return !f.afterRefusal || f.check == checkLayout })
}

func (e *evidence) obstructs(f finding) bool {
	unreadable := f.check == checkBoard && f.flaw == noBoard // Only a board can show the retry rule.
	return unreadable || f.derailed&(fellFirst|fellMiddle) != 0 || f.check == checkRetry && (f.derailed != 0 || !e.repeatsBoard(f))
}

// repeatsBoard reports whether a finding is a fault of every board, seen again
// after a retry or in the final block.
func (e *evidence) repeatsBoard(f finding) bool {
	return f.check != checkBoard && slices.ContainsFunc(e.plain, func(p finding) bool {
		if p.check != checkBoard {
			return false
		}
		if p.flaw == wrongMarks && f.check == checkRetry { // Such a board cannot be trusted for the rule.
			return true
		}
		return p.flaw == f.flaw && (f.check == checkRetry || f.check == checkWin || f.check == checkQuit) ||
			p.flaw == wrongMarks && f.flaw == misdrawn
	})
}

// isEcho reports whether a finding only follows from another.
func (e *evidence) isEcho(f finding) bool {
	return e.repeatsBoard(f) || e.obstacle != nil && f.afterRetry && f.check != e.obstacle.check
}

// mishandles returns how the solution failed on a bad answer, if it did so with
// no refusal before.
func (e *evidence) mishandles(a answer) (finding, bool) {
	for _, f := range e.plain {
		// If good answers stop it too, silence after one says nothing of the bad one.
		inDoubt := f.followedBy != other && slices.ContainsFunc(e.plain, func(p finding) bool {
			return p.flaw == notPlayed && p.answer.prompt == f.followedBy && p.reply.ending == f.reply.ending && len(p.came) == 0
		})
		if f.answer == a && f.check == badCheck(a.prompt) && !inDoubt {
			return f, true
		}
	}
	return finding{}, false
}

// refuses reports whether the solution has refused a bad answer and played on.
func (e *evidence) refuses(a answer) bool {
	_, failed := e.mishandles(a)
	return !failed && slices.ContainsFunc(e.games, func(g played) bool { return g.finished && slices.Contains(g.typedBad, a) })
}

// derailments returns the faults that ended a game in a situation.
func (e *evidence) derailments(s situation) []finding {
	return slices.DeleteFunc(slices.Clone(e.plain), func(f finding) bool { return !f.derailed.has(s) })
}

// wall returns the fault that keeps every game from a situation, if there is
// one. A fault may depend on luck, so it must stop several; a hang is too dear.
func (e *evidence) wall(s situation) (finding, bool) {
	const enough = 5
	if e.obstacle != nil && needRetries.has(s) {
		return *e.obstacle, true
	}
	for ; s != 0 && !e.met.has(s); s = before(s) {
		stops := e.derailments(s)
		if len(stops) >= enough || len(stops) > 0 && (s == started || stops[0].reply.isDear()) {
			return stops[0], true
		}
	}
	return finding{}, false
}

// before returns the situation that a game passes on its way to another.
func before(s situation) situation {
	switch s {
	case started:
		return 0
	case began:
		return started
	case moved:
		return began
	case fellLast, wonShort, wonLong:
		return crossedAll
	case retriedFirst, quitFirst:
		return fellFirst
	case retriedMiddle, retriedOften:
		return fellMiddle
	case retriedLast, quitLast:
		return fellLast
	case recoveredToWin:
		return wonLong
	case recoveredToQuit:
		return quitFirst
	default:
		return moved
	}
}

func (e *evidence) isOpen(s situation) bool {
	_, walled := e.wall(s)
	return !e.met.has(s) && !walled
}
