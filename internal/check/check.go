// Package check plays someone else's bridge game, and names its faults.
//
//	template ──> driver ──> transcript ──> judge ──> diagnosis ──> report
//	               ^                         │
//	               └──── the next games <────┘
//
// This package is the arrow that goes back: it picks games, round by round, until
// the judge has seen all that its checks need.
package check

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// sideBySide bounds the solutions that run at once: a JVM takes tens of MiB.
const sideBySide = 5

// Options are all that a check needs besides the solution.
type Options struct {
	judge.Demands
	Timeout time.Duration // for each wait
	// Progress hears the number of games played so far.
	Progress func(games int)
}

// Run checks a solution. It fails when ctx is done or the solution cannot be
// started, and either way leaves no process behind.
func Run(ctx context.Context, s driver.Solution, o Options) (judge.Verdict, error) {
	ctx, cancel := context.WithCancel(ctx)
	var (
		test    transcript.Reply
		testing errgroup.Group
	)
	defer func() {
		cancel()
		_ = testing.Wait()
	}()
	c := &checker{driver: driver.New(s, o.Timeout), dictates: s.HasStandIn}
	// The template's test runs beside the games. Its driver is its own, so that its timing is not theirs.
	testing.Go(func() error {
		return c.inRoom(func() (err error) {
			test, err = driver.New(s, o.Timeout).Test(ctx)
			return err
		})
	})

	var (
		plan     plan
		games    []judge.Game
		evidence *judge.Evidence
	)
	for jobs := plan.first(); len(jobs) > 0; jobs = plan.next(evidence) {
		o.Progress(len(games))
		round, err := c.playRound(ctx, jobs)
		if err != nil {
			return judge.Verdict{}, err
		}
		games = append(games, round...)
		evidence = judge.Weigh(games)
		if evidence.SeemsFixed() && !plan.late {
			driver.AwaitNextSecond(ctx)
			plan.late = true
		}
	}
	if err := testing.Wait(); err != nil {
		return judge.Verdict{}, err
	}
	evidence.Test = test
	return evidence.Verdict(o.Demands), nil
}

type checker struct {
	driver   *driver.Driver
	dictates bool
	// room is shared by the starts that run side by side, or held by one that runs alone.
	room      sync.RWMutex
	isCrowded atomic.Bool
}

// inRoom runs a start beside the others. If they do not fit into memory together, that is
// no fault of the solution, so it is run again, and from then on each start runs alone.
func (c *checker) inRoom(start func() error) error {
	if !c.isCrowded.Load() {
		c.room.RLock()
		err := start()
		c.room.RUnlock()
		if !errors.Is(err, process.ErrCrowdedOut) {
			return err
		}
		c.isCrowded.Store(true)
	}
	c.room.Lock()
	defer c.room.Unlock()
	return start()
}

// playRound returns the games in the order of their jobs.
func (c *checker) playRound(ctx context.Context, jobs []job) ([]judge.Game, error) {
	games := make([]judge.Game, len(jobs))
	round, ctx := errgroup.WithContext(ctx)
	round.SetLimit(sideBySide)
	for i, j := range jobs {
		round.Go(func() error {
			return c.inRoom(func() error {
				ref, err := c.play(ctx, j)
				games[i] = judge.Game{Referee: ref, Aim: j.aim, Late: j.late}
				return err
			})
		})
	}
	return games, round.Wait()
}

func (c *checker) play(ctx context.Context, j job) (*judge.Referee, error) {
	t := transcript.Transcript{}
	if c.dictates {
		t.Dictated = j.bridge
	}
	for {
		p := player{j, judge.NewReferee(t.Dictated)}
		turns, hasty, err := c.driver.Play(ctx, j.bits(), p.answer)
		if err != nil {
			return nil, err
		}
		t.Turns = turns
		// The player's referee heard each turn as it came. The driver may since have taken
		// the last one back, so the game that counts is refereed from its transcript.
		ref := judge.Follow(t)
		if wentWell := ref.Faultless() && !ref.Wants.IsPrompt(); wentWell || !hasty {
			return ref, nil
		}
		c.driver.TakeCare()
	}
}
