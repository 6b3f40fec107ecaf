package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// plan turns the game flags into a setup. Each of its set methods takes one
// flag's value, and refuses it with a sentence that says what the flag wants.
type plan struct {
	*app
	setup game.Setup
}

// readPlan checks every game flag, so that a mistake stops the program before
// anything is played. If no flag fixes the bridge, the setup has rules alone.
func (a *app) readPlan(cmd *cobra.Command) (game.Setup, error) {
	if given := typed(cmd, flagLength, flagBridge, flagCode, flagDaily); len(given) > 1 {
		return game.Setup{}, usageError(a.text.Usage.Exclusive.With(given[0], given[1]))
	}
	if rules := typed(cmd, flagRetry, flagLives); len(rules) > 0 && len(typed(cmd, flagDaily)) > 0 {
		return game.Setup{}, usageError(a.text.Usage.DailyFixesRules.With(rules[0]))
	}
	p := plan{a, game.Setup{Rules: game.Rules{Retry: game.Stay, Lives: game.Unlimited}}}
	err := cmp.Or(
		p.read(cmd, flagRetry, p.setRetry),
		p.read(cmd, flagLives, p.setLives),
		p.read(cmd, flagLength, p.setLength),
		p.read(cmd, flagBridge, p.setBridge),
		p.read(cmd, flagCode, p.setCode),
		p.read(cmd, flagDaily, p.setDaily),
	)
	return p.setup, err
}

func (p *plan) read(cmd *cobra.Command, f flag, set func(value string) error) error {
	value, given := f.value(cmd)
	if !given {
		return nil
	}
	if err := set(text.Clean(value)); err != nil {
		return p.badValue(f.String(), value, err.Error())
	}
	return nil
}

func (p *plan) setRetry(value string) (err error) {
	if p.setup.Rules.Retry, err = game.ParseRetryRule(value); err != nil {
		return errors.New(p.text.Usage.WantRetry)
	}
	return nil
}

func (p *plan) setLives(value string) (err error) {
	if p.setup.Rules.Lives, err = game.ParseLives(value); err != nil {
		return errors.New(p.text.Usage.WantLives)
	}
	return nil
}

func (p *plan) setLength(value string) error {
	length, err := game.ParseLength(value)
	if err != nil {
		return errors.New(p.text.Usage.WantLength)
	}
	p.setup = game.RandomSetup(length, p.setup.Rules, p.Draw)
	return nil
}

func (p *plan) setBridge(value string) error {
	bridge, err := game.ParseBridge(value)
	switch {
	case errors.Is(err, game.ErrOutOfRange):
		return errors.New(p.text.Usage.WantLength)
	case err != nil:
		return errors.New(p.text.Usage.WantSides)
	}
	p.setup.Bridge, p.setup.Source = bridge, game.Practice
	return nil
}

func (p *plan) setCode(value string) error {
	bridge, err := game.ParseCode(value)
	switch {
	case errors.Is(err, game.ErrCodeShape):
		return errors.New(p.text.Usage.WantCodeShape)
	case err != nil:
		return errors.New(p.text.Usage.WantCodeChecked)
	}
	p.setup.Bridge, p.setup.Source = bridge, game.Shared
	return nil
}

func (p *plan) setDaily(value string) error {
	if value == today {
		p.setup = game.DailySetup(game.DayOf(p.Now()))
		return nil
	}
	day, err := game.ParseDay(value)
	if err != nil {
		return errors.New(p.text.Usage.WantDay)
	}
	p.setup = game.DailySetup(day)
	return nil
}
