package judge

import (
	"cmp"
	"slices"
	"strings"
)

// enoughCells is how many fair draws all agree less than once in a million times.
const enoughCells = 20

// bridges is what the games have revealed of their bridges, pooled.
type bridges struct {
	differ, mixed bool
	repeats       int // cells that agree with an earlier bridge of the same length
	runs          int // cells that agree with their neighbour
	late          int // cells of games that waited for the clock to tick
	samples       []string
}

func poolBridges(games []Game) (b bridges) {
	longest := map[int]string{}
	for _, g := range games {
		if g.Known == "" || g.refusalTurn > 0 && !g.met.Has(Ended) {
			continue
		}
		earlier := longest[g.cells]
		both := min(len(earlier), len(g.Known))
		b.differ = b.differ || earlier[:both] != g.Known[:both]
		b.mixed = b.mixed || strings.Trim(g.Known, g.Known[:1]) != ""
		// What was read from wrong boards may be misread, so it counts against nobody.
		if !slices.ContainsFunc(g.findings, func(f Finding) bool { return f.Flaw == WrongMarks }) {
			b.repeats, b.runs = b.repeats+both, b.runs+len(g.Known)-1
		}
		if g.Late {
			b.late += len(g.Known)
		}
		if len(g.Known) > both {
			longest[g.cells] = g.Known
		}
		b.samples = append(b.samples, g.Known)
	}
	slices.SortStableFunc(b.samples, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return b
}

func (b bridges) oneSided() bool { return !b.mixed && b.runs >= enoughCells }
func (b bridges) allSame() bool  { return !b.differ && b.repeats >= enoughCells }

// flaw returns what is wrong with the bridges, and whether that is settled.
func (b bridges) flaw() (_ *Flaw, settled bool) {
	switch {
	case b.differ && b.mixed:
		return nil, true
	case b.late < enoughCells:
		return nil, false
	case b.oneSided():
		return OneSide, true
	case b.allSame():
		return SameBridge, true
	default:
		return nil, false
	}
}

// SeemsFixed reports whether the bridges would fail, unless the clock seeds them.
func (e *Evidence) SeemsFixed() bool { return e.bridges.allSame() || e.bridges.oneSided() }
