package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check"
	"bridgegame/internal/check/process"
	"bridgegame/internal/cmdline"
	"bridgegame/internal/game"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// check judges the solution that a command plays, or else the one in this folder.
func (a *app) check(args []string) error {
	f := &a.flags
	o := check.Options{Now: a.sys.Now, Draw: a.sys.Draw, Text: a.text.Check(), Strict: f.Strict, Timeout: cmdline.DefaultTimeout}
	if err := cmp.Or(
		read(a, f.Retry, &o.Retry, game.ParseRetryRule, a.text.Usage.WantRetry),
		read(a, f.Timeout, &o.Timeout, parseTimeout, a.text.Usage.WantTimeout),
	); err != nil {
		return err
	}
	ctx, stop := terminal.UntilSignal()
	defer stop()
	var clearProgress func()
	o.Progress, clearProgress = a.progress(o.Text.Report.Progress)
	report, command, err := a.runCheck(ctx, o, args)
	clearProgress()

	switch signal := terminal.SignalOf(ctx); {
	case signal != 0:
		return endedBy(signal)
	case err != nil:
		return err
	case f.JSON:
		err = json.NewEncoder(a.out).Encode(report)
	default:
		a.print(report.Lines(command)...)
	}
	if !report.Passed() {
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

func (a *app) runCheck(ctx context.Context, o check.Options, args []string) (_ check.Report, ran []string, err error) {
	// The assignment is in Korean, and so must be a solution that is this program.
	env := slices.DeleteFunc(a.sys.Environ(), func(v string) bool { return strings.HasPrefix(strings.ToUpper(v), cmdline.LanguageVariable+"=") })
	command := process.Command{Args: args, Env: env}
	o.Start = command.Start
	if len(args) > 0 {
		if _, err := exec.LookPath(args[0]); err != nil {
			message := o.Text.Missing.Command.With(args[0])
			if mended := cmdline.Mend(args[:1]); mended[0] != args[0] { // A flag with a long dash.
				message += " " + a.text.Usage.DidYouMean.With(strings.Join(mended, " "))
			}
			return check.Report{}, nil, usageError(message)
		}
	} else {
		folder := check.Folder{Path: ".", Env: env, JavaHome: a.sys.Getenv("JAVA_HOME"), GradleHome: a.sys.gradleHome()}
		if folder.Scratch, err = os.MkdirTemp("", "bridgegame-"); err != nil {
			return check.Report{}, nil, err
		}
		defer func() { _ = os.RemoveAll(folder.Scratch) }()
		o.Progress(0)
		command, err = folder.Command(ctx)
		o.Start = command.Start
		if build, ok := errors.AsType[*check.BuildError](err); ok {
			o.Start = func() (*process.Process, error) { return nil, build }
		} else if err != nil {
			return check.Report{}, nil, explainMissing(err, folder, &o.Text.Missing)
		}
	}
	report, err := check.Run(ctx, o)
	return report, command.Args, err
}

func explainMissing(err error, folder check.Folder, say *text.Missing) error {
	for missing, remedy := range map[error]string{
		check.ErrNoSolution: say.Solution, check.ErrNoNode: say.Node, check.ErrNoModules: say.Modules,
		check.ErrNoJDK: say.JDK, check.ErrNoJar: say.Jar.With(folder.GradleHome),
	} {
		if errors.Is(err, missing) {
			return usageError(remedy)
		}
	}
	return err
}

// progress keeps one line up to date on a terminal, and wipes it at the end.
func (a *app) progress(sentence text.Form[int]) (show func(games int), wipe func()) {
	const width = 50
	write := func(line string) {
		if a.sys.IsTerminal(Stderr) {
			_, _ = fmt.Fprint(a.sys.Stderr, "\r", text.Pad(line, width), "\r")
		}
	}
	return func(games int) { write(sentence.With(games)) }, func() { write("") }
}
