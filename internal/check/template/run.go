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

// runTool runs a tool in some folder to its end, and returns what it printed.
func (b *builder) runTool(ctx context.Context, folder string, patience time.Duration, args []string) (string, error) {
	if b.unanswered != nil {
		return "", b.unanswered
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	output, err := process.Command{Args: args, Env: b.Env, Dir: folder, Keeper: b.Keeper}.Run(ctx)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		b.unanswered = Missing(b.Say.NoAnswer.With(args[0], patience))
	}
	if err != nil && len(output) == 0 {
		return err.Error(), err
	}
	return string(output), err
}

// compile runs a compiler in the scratch folder. A slow machine only makes that take longer, so
// the compiler is given up on early only if it does not even tell its version in the meantime.
func (b *builder) compile(ctx context.Context, args []string) (string, error) {
	b.OnCompile()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	askVersion := time.AfterFunc(b.Patience, func() {
		asking, cancel := context.WithTimeout(ctx, b.Patience)
		defer cancel()
		_, _ = process.Command{Args: []string{args[0], "-version"}, Env: b.Env, Dir: b.Scratch, Keeper: b.Keeper}.Run(asking)
		if errors.Is(asking.Err(), context.DeadlineExceeded) {
			giveUp(Missing(b.Say.NoAnswer.With(args[0], b.Patience)))
		}
	})
	defer askVersion.Stop()
	said, err := b.runTool(ctx, b.Scratch, longestCompile, args)
	if silence, gaveUp := errors.AsType[Missing](context.Cause(ctx)); gaveUp {
		b.unanswered = silence
	}
	return said, err
}

// ask asks a tool about itself. That happens in the solution's folder, since a version
// manager may pick another tool there than elsewhere.
func (b *builder) ask(ctx context.Context, args ...string) (string, error) {
	said, err := b.runTool(ctx, b.folder, b.Patience, args)
	if err != nil {
		return "", Missing(b.Say.Refuses.With(args[0], cmp.Or(complaint(said), err.Error())))
	}
	return said, nil
}

// neverReached explains a start that ended or hung before the stand-in had said a word. None
// of the solution's code has run by then, so the fault is the machine's. The exception is a
// broken package.json, which Node reads first of all.
func (b *builder) neverReached(start transcript.Reply, timeout time.Duration) error {
	if start.Ending == transcript.Hung {
		return Missing(b.Say.NoAnswer.With(b.Tool, timeout) + " " + b.Say.RaiseTimeout)
	}
	if own, _ := readManifest(b.folder); own.isBroken {
		return nil
	}
	said := strings.Join(slices.Concat(transcript.Texts(start.Lines), start.Stderr), "\n")
	return Missing(b.Say.Refuses.With(b.Tool, cmp.Or(complaint(said), start.Status)))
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
