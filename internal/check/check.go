// Package check plays someone else's bridge game, and names its faults. It is the front door
// to the packages below it, and docs/architecture.md has a picture of the way through them.
package check

import (
	"context"
	"errors"
	"os"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/plan"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/report"
	"bridgegame/internal/check/requirement"
	"bridgegame/internal/check/template"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

// Request is all that a check needs from outside.
type Request struct {
	Target Target
	judge.Demands
	Timeout time.Duration // for each wait
	Verbose bool

	Say *words.Table
	// Progress hears a line that says what is going on.
	Progress func(line string)

	Env    []string // of the solution and of its tools
	Getenv func(name string) string
	// Tools are looked for below the user's home and the system's root.
	Home, Root string
}

// Run checks a solution. It fails, in the user's words, when nothing can be checked or ctx
// is done. Either way it leaves no process and no file behind.
func Run(ctx context.Context, r Request) (report.Report, error) {
	keeper := process.NewKeeper()
	defer keeper.Close()
	if r.Target.Folder == "" {
		command := process.Command{
			Path: r.Target.Program, Args: r.Target.Command, Env: r.Env, Terminal: true, Keeper: keeper,
		}
		start := func(string) (*process.Process, error) { return command.Start() }
		return r.examine(ctx, template.Solution{Game: driver.Solution{Start: start}})
	}

	scratch, err := os.MkdirTemp("", "bridgegame-")
	if err != nil {
		return report.Report{}, errors.New(r.Say.Missing.Scratch.With(err))
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	r.showGames(0)
	solution, err := template.Build(ctx, r.Target.Folder, template.Machine{
		Env: r.Env, Getenv: r.Getenv, Home: r.Home, Root: r.Root, Scratch: scratch, Keeper: keeper,
		Say: &r.Say.Missing, Patience: template.UsualPatience, WantsOutlines: r.Assignment,
		OnCompile: func() { r.Progress(r.Say.Report.Compiling) },
	})
	if err != nil {
		return report.Report{}, err
	}
	defer solution.Close()
	return r.examine(ctx, solution)
}

// examine plays a solution, and reports on it. That of a command has only a game.
func (r Request) examine(ctx context.Context, s template.Solution) (report.Report, error) {
	evidence, tested, err := r.play(ctx, s)
	if _, isExplained := errors.AsType[template.Missing](err); isExplained {
		return report.Report{}, err
	} else if err != nil {
		return report.Report{}, errors.New(r.Say.Missing.CannotStart.With(err))
	}
	evidence.Elsewhere = tested
	verdict := evidence.Verdict(r.Demands)

	subject := diagnosis.Subject{
		Say: r.Say, Demands: r.Demands, Timeout: r.Timeout, Source: s.Source, Tool: s.Tool,
		IsOnLaterTools: s.IsOnLaterTools, Piped: r.Target.Program != "" && runtime.GOOS == "windows",
	}
	found := report.Report{
		Diagnosis: subject.Diagnose(verdict, templatetest.Judge(tested, verdict)),
		Say:       r.Say, Command: r.Target.Command, Folder: s.Name, Tool: s.Tool,
		Verbose: r.Verbose, Assignment: r.Assignment,
	}
	if r.Assignment && s.Source != nil {
		found.Source = new(requirement.Check(s.Source, verdict, &r.Say.Requirements))
	}
	return found, nil
}

// play plays the games, and runs the template's test beside them. Each has a driver of its
// own, so that the test's timing is not taken for that of the games.
func (r Request) play(ctx context.Context, s template.Solution) (*judge.Evidence, transcript.Reply, error) {
	var (
		evidence *judge.Evidence
		tested   transcript.Reply
		room     process.Room
	)
	both, ctx := errgroup.WithContext(ctx)
	both.Go(func() error {
		return room.Run(func() (err error) {
			tested, err = driver.New(s.Test, r.Timeout).Watch(ctx, templatetest.Bits())
			return err
		})
	})
	both.Go(func() (err error) {
		evidence, err = plan.Table{Driver: driver.New(s.Game, r.Timeout), Room: &room, Progress: r.showGames}.Play(ctx)
		return err
	})
	err := both.Wait()
	return evidence, tested, err
}

func (r Request) showGames(played int) { r.Progress(r.Say.Report.Progress.With(played)) }
