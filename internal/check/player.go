package check

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"bridgegame/internal/game"
)

// aim is how a game should end, if the bridge allows it.
type aim int

const (
	toWin       aim = iota
	toQuitFirst     // at a fall on the first cell, or else on the last
	toQuitLast
	toQuitAfterRetry
	toQuitAtOnce // at any fall
)

// job is the order for one game.
type job struct {
	length int
	aim    aim
	bad    []answer  // to type, each at its prompt
	solo   bool      // stop once the one bad answer has been followed by a good one
	after  time.Time // not to start before
}

func (j job) isLong() bool { return j.length > game.MaxLength/2 }

// play starts the solution, and plays one game with it.
func (c checker) play(ctx context.Context, j job) played {
	select {
	case <-time.After(j.after.Sub(c.options.Now())):
	case <-ctx.Done():
	}
	ref := referee{contract: c.contract, played: played{job: j}}
	if ctx.Err() != nil {
		return ref.played
	}
	p, err := c.options.Start()
	if err != nil {
		r := reply{ending: exited, err: err}
		if build, ok := errors.AsType[*BuildError](err); ok {
			r.stderr = build.Output
		}
		ref.hear(answer{}, r)
		return ref.played
	}
	ctx, cancel := context.WithCancel(ctx)
	defer p.Stop()
	defer cancel()

	e := ear{checker: c, process: p, chunks: pump(ctx, p), output: output{contract: c.contract}, solo: j.solo}
	ref.hear(answer{}, e.hear(ctx, answer{}))
	for ref.wants != other && ctx.Err() == nil {
		last := j.solo && ref.answer.bad
		a := ref.choose(c.options.Draw)
		ref.hear(a, e.hear(ctx, a))
		if last {
			ref.played.finished = true
			break
		}
	}
	ref.played.over = c.options.Now()
	return ref.played
}

// choose returns what to type next.
func (ref *referee) choose(draw game.Draw) answer {
	if bad, ok := ref.nextBad(); ok {
		return bad
	}
	a := answer{prompt: ref.wants}
	switch {
	case ref.wants == askLength:
		a.typed = strconv.Itoa(ref.played.job.length)
	case ref.wants == askMove:
		a.typed, a.mayEnd = string(ref.chooseSide(draw)), ref.isOnLastCell()
	case ref.shouldQuit():
		a.typed, a.mayEnd = game.Quit.String(), true
	default:
		a.typed = game.Retry.String()
	}
	return a
}

// nextBad keeps a prompt's last bad answer until a cell has been crossed, where
// a refusal has something to spoil.
func (ref *referee) nextBad() (answer, bool) {
	left := slices.DeleteFunc(slices.Clone(ref.played.job.bad), func(a answer) bool {
		return a.prompt != ref.wants || slices.Contains(ref.played.typedBad, a)
	})
	if len(left) == 0 || len(left) == 1 && ref.played.job.isLong() && ref.wants != askLength && ref.game.Crossed() == 0 {
		return answer{}, false
	}
	return left[0], true
}

// chooseSide guesses at random, so that a fall has an even chance whatever the
// bridge. On a known cell it falls on purpose, while there is a reason to.
func (ref *referee) chooseSide(draw game.Draw) game.Side {
	j, known, cell := ref.played.job, ref.played.known, ref.game.Crossed()
	switch {
	case cell == len(known):
		return sideIf(draw(2) == 1, game.Up)
	case ref.played.rule == "" && cell > 0:
		// The solution is here or on the first cell, and its reply will say which.
		// Falling here again keeps the game from ending before that is known.
		return game.Side(known[cell]).Other()
	}
	_, retried := placeOf(cell, j.length)
	fall := !(ref.played.met | ref.fellAt).has(retried) ||
		j.isLong() && ref.game.Attempts() <= often ||
		j.aim != toWin && ref.isOnLastCell() ||
		j.aim == toQuitAfterRetry
	return sideIf(!fall, game.Side(known[cell]))
}

func (ref *referee) shouldQuit() bool {
	onLast := ref.isOnLastCell() && ref.played.met.has(retriedLast)
	switch ref.played.job.aim {
	case toQuitFirst:
		return onLast || ref.game.Crossed() == 0 && !ref.hasRetried()
	case toQuitLast:
		return onLast
	case toQuitAfterRetry:
		return ref.hasRetried()
	default:
		return ref.played.job.aim == toQuitAtOnce
	}
}
