package cli

import (
	"time"

	"bridgegame/internal/cmdline"
	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/text"
)

// play starts the game that the flags describe.
func (a *app) play() error {
	f, say := &a.flags, &a.text.Usage
	if f.Version {
		a.print("bridgegame " + versionLine())
		return nil
	}
	p, err := a.readPlan()
	switch {
	case err != nil:
		return err
	case f.TUI && (!a.hasTerminal() || a.terminalIsDumb()):
		return usageError(say.NoScreen.With(a.text.Own(text.Lines.Command())))
	case f.Memory && !f.TUI && !f.Describe:
		command := text.PlayCommand(p.game, text.FullScreen)
		if p.game.Origin().Source == game.Random {
			command = text.FullScreen.RunCommand()
		}
		return usageError(say.RunNeedsScreen.With(a.text.Own(command)))
	case f.Daily.Clean() == cmdline.Today, a.hasTerminal() && (f.Daily.Given || f.TUI):
		a.warnOfZone()
	}
	d := a.newDealer()
	defer d.close()
	if p.ask {
		return a.ask(d, p.rules)
	}
	round, err := d.open(p.game)
	if err != nil {
		return err
	}
	return a.show(d, p.rules, round)
}

// resume goes on with a saved game.
func (a *app) resume() error {
	f, say := &a.flags, &a.text.Usage
	switch {
	case !a.hasTerminal():
		return failure(a.text.Records.NoTerminal)
	case f.TUI && a.terminalIsDumb():
		return usageError(say.NoScreen.With(a.text.Own(text.Lines.ResumeCommand())))
	case a.sys.folder() == record.NoFolder:
		return failure(a.text.Records.NoFolder)
	}
	a.warnOfZone()
	d, skipped := a.newDealer(), &problems{say: &a.text.Records}
	round, err := d.resume(time.Time{}, skipped.add)
	a.tell(skipped.warnings()...)
	if err != nil {
		return err
	}
	if round.Game.Origin().Kind == game.Memory && !f.TUI && !f.Describe {
		d.saver.Close()
		return usageError(say.ResumeRun)
	}
	defer d.close()
	return a.show(d, game.DefaultRules(), round)
}

func (a *app) hasTerminal() bool {
	return a.sys.IsTerminal(Stdin) && (!a.flags.TUI || a.sys.IsTerminal(Stdout))
}

func (a *app) terminalIsDumb() bool { return a.sys.Getenv("TERM") == "dumb" }
