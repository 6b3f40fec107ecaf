package cli

import (
	"context"
	"errors"
	"syscall"
	"time"

	"bridgegame/internal/console"
	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/stats"
	"bridgegame/internal/terminal"
	"bridgegame/internal/tui"
)

// ask lets the player say what to play, in the front end that they chose.
func (a *app) ask(d *dealer, rules game.Rules) error {
	if a.flags.TUI {
		return a.leftScreen(tui.Home(a.screenOptions(d, rules)))
	}
	return a.holdDialogue(d, func(o console.Options) error {
		return console.Ask(o, func(length int) (*game.Game, error) {
			g, err := game.New(game.RandomSetup(length, rules, a.sys.Draw))
			if err == nil {
				_, err = d.open(g)
			}
			return g, err
		})
	})
}

// show plays a round, in the front end that the player chose.
func (a *app) show(d *dealer, rules game.Rules, round stats.Round) error {
	if a.flags.TUI {
		return a.leftScreen(tui.Play(a.screenOptions(d, rules), round))
	}
	return a.holdDialogue(d, func(o console.Options) error { return console.Play(o, round) })
}

func (a *app) holdDialogue(d *dealer, hold func(console.Options) error) error {
	o := console.Options{
		In: a.sys.Stdin, Out: a.sys.Stdout, Text: a.text,
		Describe: a.flags.Describe, Summary: a.flags.Summary, Warning: d.warning,
	}
	if !a.sys.IsTerminal(Stdin) { // There is nothing to save or to say, so a signal may simply kill.
		terminal.QuitQuietly()
		return a.explain(hold(o))
	}
	ctx, stop := terminal.UntilSignal()
	defer stop()
	o.In, o.Notices, o.Today = terminal.Interruptible(ctx, o.In), a.sys.Stderr, a.today()
	o.IsOnScreen = a.sys.IsTerminal(Stdout)
	if err := hold(o); !errors.Is(err, context.Canceled) {
		return a.explain(err)
	}
	if a.sys.IsTerminal(Stderr) {
		a.tell("") // The terminal has echoed ^C with no line end.
	}
	return endedBy(terminal.SignalOf(ctx))
}

func (a *app) screenOptions(d *dealer, rules game.Rules) tui.Options {
	o := tui.Options{
		In: a.sys.Stdin, Out: a.sys.Stdout, Environ: a.sys.Environ(), Colour: a.sys.Getenv("NO_COLOR") == "",
		Text: a.text, Now: a.now, Draw: a.sys.Draw, Rules: rules, Open: d.open, Close: d.saver.Close, Warning: d.warning,
	}
	if d.hasRecords() {
		o.Records = &tui.Records{
			Resume:     func(started time.Time) (stats.Round, error) { return d.resume(started, func(record.Problem) {}) },
			HasChanged: d.hasChanged,
			Figures:    d.figures, // Its page names what was skipped.
		}
	}
	return o
}

func (a *app) leftScreen(signal syscall.Signal, err error) error {
	switch {
	case signal != 0:
		return endedBy(signal)
	case err != nil:
		return failure(a.text.Failure.Screen.With(err))
	default:
		return nil
	}
}
