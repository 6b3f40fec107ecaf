package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

// These break the rule on draws.
var (
	notDrawn    = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NotDrawn }}
	otherRange  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.OtherRange }, CallIsWrong: true}
	otherBridge = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.OtherBridge }}
)

// draws holds the cells that were seen in games with no refusal against the draws.
// The rule is seen to hold once a whole bridge has followed them.
func (e *Evidence) draws() (t telling) {
	trusted := e.boardsShowTheBridge()
	for _, g := range e.games {
		draws := g.sofar.Draws()
		known := g.Known
		if !e.CanRetry() {
			known = known[:g.knownBeforeRetry]
		}
		isUnwatched := !g.sofar.OnStandIn() && len(draws) == 0
		if g.refusalTurn > 0 || known == "" || isUnwatched {
			continue
		}
		f, drawn := Finding{Flaw: notDrawn, Call: e.bridgeMaker()}, ""
		for _, draw := range draws {
			f.Flaw = otherRange
			if side, ok := draw.Draw.Side(); ok {
				drawn += string(side)
			}
		}
		switch {
		case strings.HasPrefix(drawn, known):
			t.wasSeen = t.wasSeen || len(known) == g.cells
		case trusted && drawn == "":
			t.broken = append(t.broken, f)
		case trusted:
			f.Flaw, f.cells = otherBridge, g.cells
			f.Expected, f.Came = []string{drawn[:min(len(drawn), len(known))]}, transcript.Plain(known)
			t.broken = append(t.broken, f)
		}
	}
	t.wasSeen = t.wasSeen && !slices.ContainsFunc(e.games, Game.hasOwnBridge)
	return t
}

// bridgeMaker returns the first draw of a bridge. If there is none, it returns the read
// of a length, since the bridge is made from that.
func (e *Evidence) bridgeMaker() transcript.Event {
	for _, g := range e.games {
		if draws := g.sofar.Draws(); len(draws) > 0 {
			return draws[0]
		}
	}
	return e.games[0].sofar.Turns[0].LastCall(transcript.Reads)
}

// boardsShowTheBridge reports whether the cells that we saw can be held against the
// draws. Where a solution judges or draws a move wrongly, they are not its bridge's.
func (e *Evidence) boardsShowTheBridge() bool {
	misleads := func(f Finding) bool {
		hidesAStep := f.Check == Board && f.Flaw != Misdrawn && f.Flaw != NoWinningBoard
		return f.Check == Fall || f.Check == Length || hidesAStep
	}
	return e.met.Has(FellFirst|FellMiddle|FellLast|WonShort) && !e.hasPlain(misleads)
}
