package cli

import (
	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/text"
)

func (a *app) playLines() error {
	if a.flags.version {
		a.print("bridgegame " + versionLine())
		return nil
	}
	return a.play()
}

func (a *app) playFullScreen() error {
	a.flags.tui = true
	return a.play()
}

// play starts the game that the flags describe.
func (a *app) play() error {
	f, say := &a.flags, &a.text.Usage
	p, err := a.readPlan()
	switch {
	case err != nil:
		return err
	case f.tui && f.describe:
		return usageError(say.DescribeScreen)
	case f.tui && (!a.hasTerminal() || a.terminalIsDumb()):
		return usageError(say.NoScreen.With(text.Lines.Command()))
	case f.memory && !f.tui && !f.describe:
		return usageError(say.RunNeedsScreen.With(text.FullScreen.RunCommand()))
	case f.daily.clean() == today, a.hasTerminal() && (f.daily.given || f.tui):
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
	case f.tui && f.describe:
		return usageError(say.DescribeScreen)
	case !a.hasTerminal():
		return failure(a.text.Records.NoTerminal)
	case f.tui && a.terminalIsDumb():
		return usageError(say.NoScreen.With(text.Manner{}.ResumeCommand()))
	case a.sys.folder() == record.NoFolder:
		return failure(a.text.Records.NoFolder)
	}
	a.warnOfZone()
	d, skipped := a.newDealer(), &problems{say: &a.text.Records}
	round, err := d.resume(skipped.add)
	a.tell(skipped.warnings()...)
	if err != nil {
		return err
	}
	if round.Game.Origin().Kind == game.Memory && !f.tui && !f.describe {
		d.saver.Close()
		return usageError(say.ResumeRun)
	}
	defer d.close()
	return a.show(d, game.DefaultRules(), round)
}

func (a *app) hasTerminal() bool {
	return a.sys.IsTerminal(Stdin) && (!a.flags.tui || a.sys.IsTerminal(Stdout))
}

func (a *app) terminalIsDumb() bool { return a.sys.Getenv("TERM") == "dumb" }
