package cli

import (
	"errors"

	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/text"
)

// keeper deals the games of one run, and saves each as it is played. It is the
// one place where saving hooks in: the front ends know nothing of it.
type keeper struct {
	*app
	rules  game.Rules
	saving bool

	game *game.Game   // nil until a length is chosen
	slot *record.Slot // nil while the game is not one to save

	warning string            // why saving first failed
	warn    func(line string) // if set, hears that once
}

// start begins a game, and lets go of the one before.
func (k *keeper) start(setup game.Setup) *game.Game {
	k.close()
	k.game, k.slot = game.New(setup), nil
	if !k.saving || setup.Source == game.Practice {
		return k.game
	}
	if folder, ok := k.folder(); ok {
		k.keep(folder.NewSlot(k.game))
	} else {
		k.game.Watch(func() { k.failed(errors.New(k.text.Records.NoFolder)) })
	}
	return k.game
}

func (k *keeper) deal(length int) *game.Game {
	return k.start(game.RandomSetup(length, k.rules, k.Draw))
}

// keep makes the slot's game the current one, and saves it after each action.
func (k *keeper) keep(slot *record.Slot) {
	k.game, k.slot = slot.Game(), slot
	k.game.Watch(func() {
		if err := slot.Save(k.Now()); err != nil {
			k.failed(err)
		}
	})
}

func (k *keeper) failed(err error) {
	if k.warning != "" {
		return
	}
	k.warning = text.WarningPrefix + k.text.Records.CannotSave.With(err)
	if k.warn != nil {
		k.warn(k.warning)
	}
}

func (k *keeper) resumable() bool { return k.slot != nil && k.slot.Resumable() }

func (k *keeper) close() {
	if k.slot != nil {
		k.slot.Close()
	}
}
