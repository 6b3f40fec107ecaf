// Package check plays someone else's bridge game, and names its faults.
//
// It works in rounds. plan.go looks at the games so far, and orders those that
// would settle what is still open. player.go plays each: ear.go tells when the
// solution has said all that it will, and referee.go holds that against our own
// rules and sentences. verdict.go then gives each fault to one check.
//
// A false alarm is worse than a miss: it sends a beginner to hunt a bug that is
// not there.
package check

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"bridgegame/internal/check/process"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// ID names a check. Programs rely on these names.
type ID string

const (
	checkStart      ID = "start"
	checkGreeting   ID = "greeting"
	checkPrompts    ID = "prompts"
	checkLength     ID = "length"
	checkBoard      ID = "board"
	checkFall       ID = "fall"
	checkRetry      ID = "retry"
	checkWin        ID = "win"
	checkQuit       ID = "quit"
	checkAttempts   ID = "attempts"
	checkExit       ID = "exit"
	checkBadLength  ID = "bad-length"
	checkBadMove    ID = "bad-move"
	checkBadCommand ID = "bad-command"
	checkRecovery   ID = "recovery"
	checkRandom     ID = "random"
	checkLayout     ID = "layout"
)

// sideBySide bounds the solutions that run at once: a JVM takes tens of MiB.
const sideBySide = 4

// Options are all that a check needs from outside.
type Options struct {
	// Start starts the solution. It is called side by side, as are Now and Draw.
	Start func() (*process.Process, error)
	Now   func() time.Time
	Draw  game.Draw
	Text  *text.Check

	Retry   game.RetryRule // the rule to demand, or empty for either
	Strict  bool           // layout fails, in place of a note
	Timeout time.Duration  // for each wait

	// Progress hears the number of games played so far.
	Progress func(games int)
}

// checker is what the games of one check share.
type checker struct {
	options  Options
	contract *contract
	habits   *habits
}

// Run checks a solution. It fails only when ctx is done, and either way leaves
// no process behind.
func Run(ctx context.Context, o Options) (Report, error) {
	c := checker{o, newContract(), newHabits(o.Timeout)}
	var e evidence
	for jobs := e.plan(); len(jobs) > 0; jobs = e.plan() {
		o.Progress(len(e.games))
		games := make([]played, len(jobs))
		var round errgroup.Group
		round.SetLimit(sideBySide)
		for i, j := range jobs {
			round.Go(func() error {
				games[i] = c.play(ctx, j)
				return ctx.Err()
			})
		}
		if err := round.Wait(); err != nil {
			return Report{}, err
		}
		if slices.ContainsFunc(games, played.mayHaveBeenRushed) && c.habits.beginCare() {
			e = evidence{}
		} else {
			e.add(games)
		}
	}
	return e.verdict(o), nil
}
