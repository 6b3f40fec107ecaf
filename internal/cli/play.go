package cli

import (
	"errors"

	"bridgegame/internal/game"
	"bridgegame/internal/record"
)

// play starts the game that the flags describe.
func (a *app) play() error {
	p, err := a.readPlan()
	switch {
	case err != nil:
		return err
	case a.flags.tui && a.flags.describe:
		return usageError(a.text.Usage.DescribeScreen)
	case a.flags.tui && (!a.hasTerminal() || a.terminalIsDumb()):
		return usageError(a.text.Usage.NoScreen.With("bridgegame"))
	}
	saver := record.NewSaver(a.sys.Now)
	if !p.ask {
		a.save(saver, p.game)
	}
	return a.show(p, saver)
}

// resume goes on with a saved game.
func (a *app) resume() error {
	folder, say := a.sys.folder(), &a.text.Records
	switch {
	case a.flags.tui && a.flags.describe:
		return usageError(a.text.Usage.DescribeScreen)
	case !a.hasTerminal():
		return failure(say.NoTerminal)
	case a.flags.tui && a.terminalIsDumb():
		return usageError(a.text.Usage.NoScreen.With("bridgegame resume"))
	case folder == record.NoFolder:
		return failure(say.NoFolder)
	}
	slot, err := folder.Resume(a.reportProblem)
	switch {
	case errors.Is(err, record.ErrNothingToResume):
		return failure(say.NothingToResume)
	case errors.Is(err, record.ErrInUse):
		return failure(say.AllInUse)
	case err != nil:
		return failure(say.CannotResume.With(err))
	}
	saver := record.NewSaver(a.sys.Now)
	saver.Keep(slot)
	return a.show(plan{rules: slot.Game().Setup().Rules, game: slot.Game()}, saver)
}

func (a *app) hasTerminal() bool {
	return a.sys.IsTerminal(Stdin) && (!a.flags.tui || a.sys.IsTerminal(Stdout))
}

func (a *app) terminalIsDumb() bool { return a.sys.Getenv("TERM") == "dumb" }

func (a *app) saving() bool { return a.sys.IsTerminal(Stdin) && !a.flags.noSave }

// save hands a new game to the saver, unless it is one that is not kept.
func (a *app) save(saver *record.Saver, g *game.Game) {
	if a.saving() && g.Setup().Source != game.Practice {
		saver.Keep(a.sys.folder().NewSlot(g))
	}
}
