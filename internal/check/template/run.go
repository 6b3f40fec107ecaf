package template

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// UsualPatience is many times what a tool takes to tell its version on a slow machine.
const UsualPatience = 25 * time.Second

// longestCompile ends a compiler that tells its version, and still never finishes.
const longestCompile = 15 * time.Minute

// silence says that a tool has hung. That ends the build, where a tool that refuses is passed over.
type silence string

func (s silence) Error() string { return string(s) }

func isSilence(err error) bool { return errors.As(err, new(silence)) }

// outcome is how a tool ended.
type outcome struct {
	said   string
	failed error // or nil, for exit code 0
}

// runTool runs a tool in some folder to its end. Its error is a silence.
func (b builder) runTool(ctx context.Context, folder string, patience time.Duration, args []string) (outcome, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, silence(b.Say.NoAnswer.With(args[0], patience)))
	defer cancel()
	output, failed := process.Command{Args: args, Env: b.Env, Dir: folder, Keeper: b.Keeper}.Run(ctx)
	switch why := context.Cause(ctx); {
	case failed != nil && isSilence(why):
		return outcome{}, why
	case failed != nil && len(output) == 0:
		return outcome{failed.Error(), failed}, nil
	default:
		return outcome{string(output), failed}, nil
	}
}

// compile runs a compiler in the scratch folder. A slow machine only makes that take longer, so
// the compiler is given up on early only if it does not even tell its version in the meantime.
func (b builder) compile(ctx context.Context, args []string) (outcome, error) {
	b.OnCompile()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	askVersion := time.AfterFunc(b.Patience, func() {
		if _, err := b.runTool(ctx, b.Scratch, b.Patience, []string{args[0], "-version"}); err != nil {
			giveUp(err)
		}
	})
	defer askVersion.Stop()
	return b.runTool(ctx, b.Scratch, longestCompile, args)
}

// ask asks a tool about itself. That happens in the solution's folder, since a version
// manager may pick another tool there than elsewhere.
func (b builder) ask(ctx context.Context, args ...string) (string, error) {
	answer, err := b.runTool(ctx, b.folder, b.Patience, args)
	if answer.failed != nil {
		return "", Missing(b.Say.Refuses.With(args[0], cmp.Or(complaint(answer.said), answer.failed.Error())))
	}
	return answer.said, err
}

// neverReached explains a start that ended or hung before the stand-in had said a word. None
// of the solution's code has run by then, so the fault is the machine's. The exception is a
// broken package.json, which Node reads first of all.
func (b builder) neverReached(tool string, start transcript.Reply, timeout time.Duration) error {
	if start.Ending == transcript.Hung {
		return Missing(b.Say.NoAnswer.With(tool, timeout) + " " + b.Say.RaiseTimeout)
	}
	if b.source.Manifest.IsBroken {
		return nil
	}
	said := strings.Join(slices.Concat(transcript.Texts(start.Lines), start.Stderr), "\n")
	return Missing(b.Say.Refuses.With(tool, cmp.Or(complaint(said), start.Status)))
}

// complaint returns a tool's own error as a few lines' worth of text, without its warnings and its stack.
func complaint(said string) string {
	const mostLines, mostColumns = 4, 320
	var kept []string
	for _, line := range transcript.WithoutFrames(strings.Split(strings.ReplaceAll(said, "\r", ""), "\n")) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(strings.ToLower(line), "warning:") && len(kept) < mostLines {
			kept = append(kept, line)
		}
	}
	return ansi.Truncate(ansi.Strip(strings.Join(kept, " ")), mostColumns, "...")
}
