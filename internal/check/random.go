package check

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// enoughCells is how many fair draws all agree less than once in a million times.
const enoughCells = 20

// clockTick is long enough for a seed that is the clock's seconds to change.
const clockTick = 1100 * time.Millisecond

// bridges is what the games have revealed of their bridges, pooled.
type bridges struct {
	differ, mixed bool
	repeats       int // cells that agree with an earlier bridge of the same length
	runs          int // cells that agree with their neighbour
	late          int // cells of games that waited for the clock to tick
	samples       []string
}

func (e *evidence) bridges() (b bridges) {
	longest := map[int]string{}
	for _, g := range e.games {
		if g.known == "" || len(g.afterRefusal()) > 0 && !g.finished {
			continue
		}
		earlier := longest[g.job.length]
		both := min(len(earlier), len(g.known))
		b.differ = b.differ || earlier[:both] != g.known[:both]
		b.mixed = b.mixed || strings.Trim(g.known, g.known[:1]) != ""
		b.repeats, b.runs = b.repeats+both, b.runs+len(g.known)-1
		if !g.job.after.IsZero() {
			b.late += len(g.known)
		}
		if len(g.known) > both {
			longest[g.job.length] = g.known
		}
		b.samples = append(b.samples, g.known)
	}
	slices.SortStableFunc(b.samples, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	return b
}

// flaw returns what is wrong with the bridges, and whether that is settled.
func (b bridges) flaw() (_ flaw, settled bool) {
	switch {
	case b.differ && b.mixed:
		return noFlaw, true
	case b.late < enoughCells:
		return noFlaw, false
	case !b.mixed && b.runs >= enoughCells:
		return oneSide, true
	case !b.differ && b.repeats >= enoughCells:
		return sameBridge, true
	default:
		return noFlaw, false
	}
}

func (e *evidence) planRandom(short, long int) []job {
	b := e.bridges()
	if _, settled := b.flaw(); settled || !e.met.has(moved) {
		return nil
	}
	j, starts := job{length: long}, 2
	if e.obstacle != nil {
		j, starts = job{length: short, aim: toQuitAtOnce}, startsWithoutRetry
	}
	if b.repeats >= enoughCells || b.runs >= enoughCells && !b.mixed {
		j.after = e.firstBridgeSeen().Add(clockTick)
	}
	return slices.Repeat([]job{j}, starts)
}

// firstBridgeSeen returns a time by which some bridge had been drawn.
func (e *evidence) firstBridgeSeen() time.Time {
	return e.games[slices.IndexFunc(e.games, func(g played) bool { return g.known != "" })].over
}
