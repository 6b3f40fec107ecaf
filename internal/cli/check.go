package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check"
	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/report"
	"bridgegame/internal/check/requirement"
	"bridgegame/internal/check/template"
	"bridgegame/internal/cmdline"
	"bridgegame/internal/game"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// check judges the solution that a command plays, or the one in a folder.
func (a *app) check(args []string, afterDashes bool) error {
	f := &a.flags
	o, say := check.Options{Timeout: cmdline.DefaultTimeout}, a.text.Check()
	o.Strict, o.Assignment = f.Strict, f.Assignment
	if err := cmp.Or(
		read(a, f.Retry, &o.Retry, game.ParseRetryRule, a.text.Usage.WantRetry),
		read(a, f.Timeout, &o.Timeout, parseTimeout, a.text.Usage.WantTimeout),
	); err != nil {
		return err
	}
	ctx, stop := terminal.UntilSignal()
	defer stop()
	o.Progress = func(games int) { a.showProgress(say.Report.Progress.With(games)) }
	r, err := a.runCheck(ctx, o, say, args, afterDashes)
	a.showProgress("")

	switch signal := terminal.SignalOf(ctx); {
	case signal != 0:
		return endedBy(signal)
	case err != nil:
		return usageError(err.Error())
	case f.JSON:
		err = json.NewEncoder(a.out).Encode(r)
	default:
		a.print(r.Lines()...)
	}
	if !r.Passed() {
		return failure("")
	}
	return err
}

func parseTimeout(s string) (time.Duration, error) {
	timeout, err := time.ParseDuration(s)
	if err == nil && timeout <= 0 {
		return 0, game.ErrOutOfRange
	}
	return timeout, err
}

// runCheck fails, in the player's words, if nothing can be checked.
func (a *app) runCheck(ctx context.Context, o check.Options, words *text.Check, args []string, afterDashes bool) (report.Report, error) {
	say := &words.Missing
	r := report.Report{Say: words, Command: args, Verbose: a.flags.Verbose, Assignment: o.Assignment}
	subject := diagnosis.Subject{Say: words, Timeout: o.Timeout, Assignment: o.Assignment}
	// The assignment is in Korean, and so must be a solution that is this program.
	env := slices.DeleteFunc(a.sys.Environ(), func(v string) bool { return strings.HasPrefix(strings.ToUpper(v), cmdline.LanguageVariable+"=") })

	keeper := process.NewKeeper()
	defer keeper.Close()

	var solution driver.Solution
	switch target, err := a.findTarget(args, afterDashes, say); {
	case err != nil:
		return r, err
	case target.Program != "":
		command := process.Command{Path: target.Program, Args: args, Env: env, Terminal: true, Keeper: keeper}
		solution.Start = func(string) (*process.Process, error) { return command.Start() }
		subject.Piped = runtime.GOOS == "windows"
	default:
		scratch, err := os.MkdirTemp("", "bridgegame-")
		if err != nil {
			return r, errors.New(say.Scratch.With(err))
		}
		defer func() { _ = os.RemoveAll(scratch) }()
		o.Progress(0)
		machine := template.Machine{Env: env, Getenv: a.sys.Getenv, Home: a.sys.home(), Scratch: scratch, Say: say, Keeper: keeper, Patience: template.UsualPatience, WantsOutlines: o.Assignment}
		machine.OnCompile = func() { a.showProgress(words.Report.Compiling) }
		built, err := template.Build(ctx, target.Folder, machine)
		if err != nil {
			return r, err
		}
		defer built.Close()
		solution, subject.Source, r.Folder, r.Tool = built.Solution, built.Source, built.Name, built.Tool
		r.VersionUnseen = words.Test.VersionUnparsed
		if built.TemplateTool != "" {
			r.VersionUnseen = words.Test.VersionOfKotlin.With(built.Tool, built.TemplateTool)
			r.OtherCompiler = words.Report.OtherCompiler.With(built.Tool, built.TemplateTool)
		}
	}
	verdict, err := check.Run(ctx, solution, o)
	r.Diagnosis = subject.Diagnose(verdict)
	if o.Assignment && subject.Source != nil && err == nil {
		r.Source = new(requirement.Check(subject.Source, verdict.RefusesWell(), &words.Requirements))
	}
	if _, isExplained := errors.AsType[template.Missing](err); err != nil && !isExplained {
		err = errors.New(say.CannotStart.With(err))
	}
	return r, err
}

// findTarget returns what the arguments name. A flag with a long dash has been taken for a command.
func (a *app) findTarget(args []string, afterDashes bool, say *text.Missing) (check.Target, error) {
	target, err := check.Find(args, afterDashes, say)
	if err == nil || len(args) == 0 {
		return target, err
	}
	if mended := cmdline.Mend(args[:1]); mended[0] != args[0] {
		err = errors.New(err.Error() + " " + a.text.Usage.DidYouMean.With(strings.Join(mended, " ")))
	}
	return target, err
}

// showProgress writes a line over the one before, on a terminal. An empty one wipes it.
func (a *app) showProgress(line string) {
	const width = 50
	if a.sys.IsTerminal(Stderr) {
		_, _ = fmt.Fprint(a.sys.Stderr, "\r", text.Pad(line, width), "\r")
	}
}
