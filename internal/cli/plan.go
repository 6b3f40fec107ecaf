package cli

import (
	"cmp"
	"errors"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// plan is what the game flags ask for.
type plan struct {
	rules game.Rules
	ask   bool       // no flag fixes the bridge, so the player is asked
	game  *game.Game // otherwise, the game
}

// readPlan checks every game flag, so that a mistake stops the program before
// anything is played.
func (a *app) readPlan() (plan, error) {
	f, say := &a.flags, &a.text.Usage
	bridges, rules := given(f.length, f.bridge, f.code, f.daily), given(f.retry, f.lives)
	switch {
	case len(bridges) > 1:
		return plan{}, usageError(say.Exclusive.With(bridges[0], bridges[1]))
	case len(rules) > 0 && f.daily.given:
		return plan{}, usageError(say.DailyFixesRules.With(rules[0]))
	}
	p := plan{rules: game.DefaultRules(), ask: len(bridges) == 0}
	err := cmp.Or(
		read(a, f.retry, &p.rules.Retry, game.ParseRetryRule, say.WantRetry),
		read(a, f.lives, &p.rules.Lives, game.ParseLives, say.WantLives),
	)
	if err != nil || p.ask {
		return p, err
	}
	setup, err := a.readSetup(p.rules)
	if err != nil {
		return plan{}, err
	}
	p.game, err = game.New(setup)
	return p, err
}

// readSetup reads the one flag that fixes the bridge.
func (a *app) readSetup(rules game.Rules) (game.Setup, error) {
	f, say := &a.flags, &a.text.Usage
	setup := game.Setup{Rules: rules}
	var err error
	switch {
	case f.length.given:
		var length int
		if err = read(a, f.length, &length, game.ParseLength, say.WantLength); err == nil {
			setup = game.RandomSetup(length, rules, a.sys.Draw)
		}
	case f.bridge.given:
		setup.Source = game.Practice
		err = read(a, f.bridge, &setup.Bridge, game.ParseBridge, say.WantLength)
	case f.code.given:
		setup.Source = game.Shared
		err = read(a, f.code, &setup.Bridge, game.ParseCode, say.WantCodeShape)
	default:
		var day game.Day
		err = read(a, f.daily, &day, a.parseDay, say.WantDay)
		setup = game.DailySetup(day)
	}
	return setup, err
}

func (a *app) parseDay(s string) (game.Day, error) {
	if s == today {
		return a.today(), nil
	}
	return game.ParseDay(s)
}

func (a *app) today() game.Day { return game.DayOf(a.sys.Now()) }

// read parses a flag's value, if it was given. It refuses a bad one with want,
// the sentence that says what the flag takes, unless the cause has its own.
func read[T comparable](a *app, v value, into *T, parse func(string) (T, error), want string) (err error) {
	if !v.given {
		return nil
	}
	switch *into, err = parse(text.Clean(v.typed)); {
	case err == nil:
		return nil
	case errors.Is(err, game.ErrNotASide):
		want = a.text.Usage.WantSides
	case errors.Is(err, game.ErrCodeTypo):
		want = a.text.Usage.WantCodeChecked
	}
	return a.badValue(v.flag(), v.typed, want)
}
