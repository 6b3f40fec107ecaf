// Package plan picks games, round by round, until the judge has seen all that its checks need.
package plan

import (
	"context"

	"golang.org/x/sync/errgroup"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// sideBySide bounds the solutions that run at once: a JVM takes tens of MiB.
const sideBySide = 5

// Table is where the games of one check are played.
type Table struct {
	Driver *driver.Driver
	Room   *process.Room
	// Progress hears the number of games played so far.
	Progress func(games int)
}

// Play returns what the games come to. It fails when ctx is done or the solution cannot be
// started, and either way leaves no process behind.
func (t Table) Play(ctx context.Context) (evidence *judge.Evidence, _ error) {
	var (
		plan  plan
		games []judge.Game
	)
	for jobs := plan.first(); len(jobs) > 0; jobs = plan.next(evidence) {
		t.Progress(len(games))
		round, err := t.playRound(ctx, jobs)
		if err != nil {
			return nil, err
		}
		games = append(games, round...)
		evidence = judge.Weigh(games)
		if evidence.SeemsFixed() && !plan.late {
			driver.AwaitNextSecond(ctx)
			plan.late = true
		}
	}
	return evidence, nil
}

// playRound returns the games in the order of their jobs.
func (t Table) playRound(ctx context.Context, jobs []job) ([]judge.Game, error) {
	games := make([]judge.Game, len(jobs))
	round, ctx := errgroup.WithContext(ctx)
	round.SetLimit(sideBySide)
	for i, j := range jobs {
		round.Go(func() error {
			return t.Room.Run(func() error {
				ref, err := t.play(ctx, j)
				games[i] = judge.Game{Referee: ref, Aim: j.aim, Late: j.late}
				return err
			})
		})
	}
	return games, round.Wait()
}

func (t Table) play(ctx context.Context, j job) (*judge.Referee, error) {
	played := transcript.Transcript{}
	if t.Driver.Dictates() {
		played.Dictated = j.bridge
	}
	for {
		p := player{j, judge.NewReferee(played.Dictated)}
		turns, hasty, err := t.Driver.Play(ctx, j.bits(), p.answer)
		if err != nil {
			return nil, err
		}
		played.Turns = turns
		// The player's referee heard each turn as it came. The driver may since have taken
		// the last one back, so the game that counts is refereed from its transcript.
		ref := judge.Follow(played)
		wentWell := ref.Faultless() && !ref.Wants.IsPrompt()
		if wentWell || !hasty {
			return ref, nil
		}
		t.Driver.TakeCare()
	}
}
