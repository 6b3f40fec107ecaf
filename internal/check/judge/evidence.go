package judge

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// Game is a game that has been refereed, with why it was played.
type Game struct {
	*Referee
	Aim  Situation // what it had to bring about, if that was one thing
	Late bool      // it started over a second after the first games
}

// Evidence is what all the games so far come to.
type Evidence struct {
	// PassedTrials are the bad answers that the solution refuses as it should.
	PassedTrials Situation
	// FollowsDraws is set while every board agrees with the bridge that a stand-in
	// dictated. A game then goes as it was planned, and nothing is left to luck.
	FollowsDraws bool
	// Elsewhere is what the solution did outside these games, if it was run so. The rules count its calls too.
	Elsewhere transcript.Reply

	games    []Game
	bridges  bridges
	met      Situation
	plain    []Finding // seen with no refusal before them
	suspects []Finding // seen only after refusals
	obstacle *Finding  // or nil, if games can be followed past a fall
}

// Weigh pools some games. Each step relies on those before it.
func Weigh(games []Game) *Evidence {
	games = byOwnBridge(games)
	// If one game failed to start, what the others saw is down to timing, and is left out.
	if i := slices.IndexFunc(games, func(g Game) bool { return !g.met.Has(Started) }); i >= 0 {
		games = games[i : i+1]
	}
	e := &Evidence{games: games, bridges: poolBridges(games), FollowsDraws: true}
	for _, g := range games {
		e.plain = append(e.plain, pick.All(g.findings, Finding.isPlain)...)
		e.PassedTrials |= g.passedTrials
		e.FollowsDraws = e.FollowsDraws && g.followsDraws()
	}
	// A trial that one game failed has been met, and is not passed, whatever other games saw.
	for _, f := range e.plain {
		e.met |= f.trial
		e.PassedTrials &^= f.trial
	}
	e.findObstacle()
	e.poolSituations()
	for _, g := range games {
		e.suspects = append(e.suspects, e.suspectsIn(g)...)
	}
	return e
}

func (g Game) followsDraws() bool {
	return g.sofar.OnStandIn() && strings.HasPrefix(g.sofar.Dictated, g.Known)
}

// poolSituations adds up what the games have met, as far as each can be trusted.
func (e *Evidence) poolSituations() {
	// A game with a suspect counts for little, so that plain games must meet the rest
	// again. They will show whether the refusals are to blame.
	for _, g := range e.games {
		met := g.met
		if e.obstacle != nil {
			met = g.metBeforeRetry
		}
		if g.refusalTurn > 0 && !e.plainPlayExplains(g) {
			met &= despiteSuspect.situations()
		}
		e.met |= met
	}
	e.met = (e.met | e.PassedTrials) &^ e.pastObstacle()
	if _, settled := e.bridges.flaw(); settled {
		e.met |= SawBridges
	}
}

// hasPlain reports whether plain play has shown a fault of some sort.
func (e *Evidence) hasPlain(wanted func(Finding) bool) bool {
	return slices.ContainsFunc(e.plain, wanted)
}

// RefusesLength reports whether the solution does not take a length that is valid.
func (e *Evidence) RefusesLength(cells int) bool {
	takesAnother := e.met.Has(TookLength)
	return e.hasPlain(func(f Finding) bool {
		failedOnIt := f.Check == Length && f.Last().Typed == strconv.Itoa(cells)
		isDownToTheNumber := f.Last().HasRefusal() || takesAnother
		return failedOnIt && isDownToTheNumber
	})
}

// Mishandles reports whether any bad answer at a prompt has gone wrong.
func (e *Evidence) Mishandles(prompt transcript.Kind) bool {
	return slices.ContainsFunc(e.games, func(g Game) bool {
		return slices.ContainsFunc(g.findings, func(f Finding) bool { return f.Check == badCheck(prompt) })
	})
}

// unfinished returns where the solution simply stops, if a win, a quit or a retry is
// still to be written.
func (e *Evidence) unfinished() (Finding, bool) {
	wins, quits := e.met.HasAny(WonShort|WonLong), e.met.HasAny(QuitFirst|QuitLast)
	if wins && quits && e.CanRetry() {
		return Finding{}, false
	}
	stops := distinct(pick.All(e.plain, func(f Finding) bool {
		stoppedQuietly := f.EndingMatters && f.Last().Stopped() && !f.Last().HasRefusal()
		return stoppedQuietly && !f.isOfTrial() && !e.isEffect(f)
	}))
	if len(stops) == 0 {
		return Finding{}, false
	}
	return stops[0], true
}
