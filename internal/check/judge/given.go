package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// A stand-in deals the bridge, so the referee need not take a solution's word for whether
// a step held. Only one whose boards and prompts agree on another bridge is judged by that.

// deal is what a referee has learnt by holding a game against the bridge that was dealt.
type deal struct {
	isDistrusted bool // Another game has shown that the solution has a bridge of its own.
	hasDecided   bool // Some finding rests on the deal.
	isDisproved  bool // A side that was dealt unsafe has held, by the board and the prompt.
	// fellOnSafe has, by cell, each fall on a side that was dealt safe.
	fellOnSafe map[int]Finding
}

// holds reports whether a step held, given what the reply seems to show and what its board
// and its prompt each say. Where those two do not both speak against the deal, the deal decides.
func (ref *Referee) holds(side game.Side, seemsTo, isAgreed bool, rows []transcript.Line) bool {
	cell, dealt := ref.Game.Crossed(), ref.sofar.Dealt()
	if ref.deal.isDistrusted || cell >= len(dealt) || !strings.HasPrefix(dealt, ref.Known) {
		return seemsTo
	}
	isSafe := dealt[cell] == byte(side)
	switch isFirstStep := cell == len(ref.Known); {
	case seemsTo != isSafe && !isAgreed:
		ref.deal.hasDecided = true
		return isSafe
	case isFirstStep && seemsTo && !isSafe:
		ref.deal.isDisproved = true
	case isFirstStep && !seemsTo && isSafe:
		f := ref.here(Finding{check: board, Flaw: BothSidesFall, Expected: ref.boardIf(side, side), Came: rows, Derailed: true, stopsPlay: true})
		ref.deal.fellOnSafe = map[int]Finding{cell: f}
	}
	return seemsTo
}

// boardIf returns the board after a step on the current cell. If its safe side is not known, it is the one given.
func (ref *Referee) boardIf(side, safe game.Side) []string {
	trial := *ref
	if isUnknown := ref.Game.Crossed() == len(ref.Known); isUnknown {
		trial.Known += string(safe)
	}
	trial.play(game.Action(side))
	return trial.board()
}

// fellOnBothSides returns the earlier fall on the current cell's safe side, if there was
// one and no bridge has been drawn since. Then the retry is not to blame for this second fall.
func (ref *Referee) fellOnBothSides() (Finding, bool) {
	f, fell := ref.deal.fellOnSafe[ref.Game.Crossed()]
	mayBeOutOfStep := ref.refusalTurn > 0 // A refused answer may have moved it to another cell.
	return f, fell && !mayBeOutOfStep && len(f.Game.Draws()) == len(ref.sofar.Draws())
}

// disprovesDeal reports whether a game has shown that the solution does not play the bridge that it is dealt.
func (g Game) disprovesDeal() bool { return g.deal.isDisproved }

// withoutTheDeal referees again the games in which the deal has decided something, if any game has disproved it.
func withoutTheDeal(games []Game) []Game {
	if !slices.ContainsFunc(games, Game.disprovesDeal) {
		return games
	}
	games = slices.Clone(games)
	for i, g := range games {
		if g.deal.hasDecided {
			games[i].Referee = follow(g.sofar, deal{isDistrusted: true})
		}
	}
	return games
}
