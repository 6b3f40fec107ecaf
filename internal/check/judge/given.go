package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// A stand-in answers the draws, and so gives the solution its bridge. The referee then need not
// take the solution's word for whether a step held. A solution is judged by a bridge of its own
// only if its boards and its prompts agree on one.

// trust is how far a game is judged by the bridge that was given.
type trust struct {
	isWithdrawn  bool // Another game has shown that the solution has a bridge of its own.
	hasOverruled bool // The given bridge has decided a step against what the solution showed.
	isDisproved  bool // A side that was given as unsafe has held, by the board and the prompt.
	// fellOnSafe has, by cell, the latest fall on a side that was given as safe.
	fellOnSafe map[int]Finding
}

// holds reports whether a step held. Unless the reply surely shows otherwise, the given bridge decides.
func (ref *Referee) holds(side game.Side, shown sign, rows []transcript.Line) bool {
	cell, given := ref.Game.Crossed(), ref.sofar.GivenBridge()
	if ref.trust.isWithdrawn || cell >= len(given) || !strings.HasPrefix(given, ref.Known) {
		return shown.held()
	}
	isSafe, isFirstStep := given[cell] == byte(side), cell == len(ref.Known)
	switch {
	case shown.held() != isSafe && !shown.isSure():
		ref.trust.hasOverruled = true
		return isSafe
	case isFirstStep && shown.held() && !isSafe:
		ref.trust.isDisproved = true
	case isFirstStep && !shown.held() && isSafe:
		f := Finding{Check: Board, Flaw: BothSidesFall, Expected: ref.boardIf(side, side), Came: rows}
		f.CutsShort, f.spoilsRetries = true, true
		ref.trust.fellOnSafe = map[int]Finding{cell: ref.here(f)}
	}
	return shown.held()
}

// boardIf returns the board after a step on the current cell. The side that is named as safe
// counts only if that of the cell is not known.
func (ref *Referee) boardIf(side, safe game.Side) []string {
	supposed := *ref
	if ref.Game.Crossed() == len(ref.Known) {
		supposed.Known += string(safe)
	}
	supposed.play(game.Action(side))
	return supposed.board()
}

// fellOnBothSides returns the earlier fall on the current cell's safe side, if there was
// one and no bridge has been drawn since. Then the retry is not to blame for this second fall.
func (ref *Referee) fellOnBothSides() (Finding, bool) {
	f, fell := ref.trust.fellOnSafe[ref.Game.Crossed()]
	mayBeOutOfStep := ref.refusalTurn > 0 // A refused answer may have moved it to another cell.
	return f, fell && !mayBeOutOfStep && len(f.Game.Draws()) == len(ref.sofar.Draws())
}

// hasOwnBridge reports whether a game has shown that the solution does not play the bridge that it is given.
func (g Game) hasOwnBridge() bool { return g.trust.isDisproved }

// byOwnBridge returns the games as they are to be judged. If any shows that the solution has a
// bridge of its own, those in which the given bridge has overruled it are refereed again.
func byOwnBridge(games []Game) []Game {
	if !slices.ContainsFunc(games, Game.hasOwnBridge) {
		return games
	}
	games = slices.Clone(games)
	for i, g := range games {
		if g.trust.hasOverruled {
			games[i].Referee = follow(g.sofar, trust{isWithdrawn: true})
		}
	}
	return games
}
