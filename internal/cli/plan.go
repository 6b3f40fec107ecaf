package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// plan is what the flags say about the game to play.
type plan struct {
	game.Setup
	hasBridge bool // Without one, the player is asked for a length.
}

// readPlan checks every game flag, so that a mistake stops the program before
// anything is played.
func (a *app) readPlan(cmd *cobra.Command) (plan, error) {
	p := plan{Setup: game.Setup{Rules: game.Rules{Retry: game.Stay}}}
	if err := a.atMostOne(cmd, flagLength, flagBridge); err != nil {
		return p, err
	}
	for _, f := range []flag{flagRetry, flagLength, flagBridge} {
		value, given := f.value(cmd)
		if !given {
			continue
		}
		if want, err := a.apply(&p, f, text.Clean(value)); err != nil {
			return p, a.badValue(f.String(), value, want)
		}
	}
	return p, nil
}

// apply sets one flag's part of the plan. With an error it returns the sentence
// that says what the flag wants.
func (a *app) apply(p *plan, f flag, value string) (want string, err error) {
	say := &a.text.Usage
	switch f {
	case flagRetry:
		p.Rules.Retry, err = game.ParseRetryRule(value)
		return say.WantRetry, err
	case flagLength:
		length, err := game.ParseLength(value)
		p.Bridge, p.hasBridge = game.RandomBridge(length, a.Draw), true
		return say.WantLength, err
	default:
		p.Bridge, err = game.ParseBridge(value)
		p.hasBridge = true
		if errors.Is(err, game.ErrOutOfRange) {
			return say.WantLength, err
		}
		return say.WantSides, err
	}
}

func (a *app) atMostOne(cmd *cobra.Command, flags ...flag) error {
	var given []string
	for _, f := range flags {
		if _, ok := f.value(cmd); ok {
			given = append(given, f.String())
		}
	}
	if len(given) > 1 {
		return usageError(a.text.Usage.Exclusive.With(given[0], given[1]))
	}
	return nil
}
