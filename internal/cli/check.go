package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check"
	"bridgegame/internal/check/words"
	"bridgegame/internal/cmdline"
	"bridgegame/internal/game"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// check judges the solution that a command plays, or the one in a folder.
func (a *app) check(args []string, afterDashes bool) error {
	f := &a.flags
	request := check.Request{
		Timeout: cmdline.DefaultTimeout, Verbose: f.Verbose, Say: words.In(a.text.Language), Progress: a.showProgress,
		// The assignment is in Korean, and so must be a solution that is this program.
		Env:    slices.DeleteFunc(a.sys.Environ(), namesTheLanguage),
		Getenv: a.sys.Getenv, Home: a.sys.home(), Root: a.sys.Root,
	}
	request.Strict, request.Assignment = f.Strict, f.Assignment
	err := cmp.Or(
		read(a, f.Retry, &request.Retry, game.ParseRetryRule, a.text.Usage.WantRetry),
		read(a, f.Timeout, &request.Timeout, parseTimeout, a.text.Usage.WantTimeout),
	)
	if err != nil {
		return err
	}
	if request.Target, err = a.findTarget(args, afterDashes, &request.Say.Missing); err != nil {
		return usageError(err.Error())
	}
	ctx, stop := terminal.UntilSignal()
	defer stop()
	r, err := check.Run(ctx, request)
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

func namesTheLanguage(variable string) bool {
	return strings.HasPrefix(strings.ToUpper(variable), cmdline.LanguageVariable+"=")
}

func parseTimeout(s string) (time.Duration, error) {
	timeout, err := time.ParseDuration(s)
	if err == nil && timeout <= 0 {
		return 0, game.ErrOutOfRange
	}
	return timeout, err
}

// findTarget returns what the arguments name. A flag with a long dash has been taken for a command.
func (a *app) findTarget(args []string, afterDashes bool, say *words.Missing) (check.Target, error) {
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
