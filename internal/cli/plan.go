package cli

import (
	"cmp"
	"errors"
	"strings"

	"bridgegame/internal/cmdline"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// plan is what the game flags ask for.
type plan struct {
	rules game.Rules
	ask   bool          // no flag says what to play, so the player is asked
	game  game.Playable // otherwise, the game
}

// readPlan checks every game flag, so that a mistake stops the program before
// anything is played.
func (a *app) readPlan() (plan, error) {
	f, say := &a.flags, &a.text.Usage
	bridges, rules := cmdline.Given(f.Length, f.Bridge, f.Code, f.Daily), cmdline.Given(f.Retry, f.Lives)
	switch notForRuns := cmdline.Given(f.Length, f.Bridge, f.Retry, f.Lives); {
	case f.Memory && len(notForRuns) > 0:
		return plan{}, usageError(say.Exclusive.With("--memory", notForRuns[0]))
	case len(bridges) > 1:
		return plan{}, usageError(say.Exclusive.With(bridges[0], bridges[1]))
	case len(rules) > 0 && f.Daily.Given:
		return plan{}, usageError(say.DailyFixesRules.With(rules[0]))
	}
	p := plan{rules: game.DefaultRules(), ask: len(bridges) == 0 && !f.Memory}
	err := cmp.Or(
		read(a, f.Retry, &p.rules.Retry, endingALine(game.ParseRetryRule), say.WantRetry),
		read(a, f.Lives, &p.rules.Lives, endingALine(game.ParseLives), say.WantLives),
	)
	if err != nil || p.ask {
		return p, err
	}
	p.game, err = a.readGame(p.rules)
	return p, err
}

// readGame starts the game or the run that the flags fix.
func (a *app) readGame(rules game.Rules) (game.Playable, error) {
	f := &a.flags
	if f.Memory && !f.Daily.Given && !f.Code.Given {
		return game.NewRun(game.RandomRun(a.sys.Draw))
	}
	switch setup, err := a.readSetup(rules); {
	case err != nil:
		return nil, err
	case f.Memory && f.Daily.Given:
		return game.NewRun(game.DailyRun(setup.Day))
	case f.Memory:
		return game.NewRun(game.SharedRun(setup.Bridge))
	default:
		return game.New(setup)
	}
}

// readSetup reads the one flag that fixes the bridge.
func (a *app) readSetup(rules game.Rules) (game.Setup, error) {
	f, say := &a.flags, &a.text.Usage
	setup := game.Setup{Rules: rules}
	var err error
	switch {
	case f.Length.Given:
		var length int
		if err = read(a, f.Length, &length, game.ParseLength, say.WantLength); err == nil {
			setup = game.RandomSetup(length, rules, a.sys.Draw)
		}
	case f.Bridge.Given:
		setup.Source = game.Practice
		err = read(a, f.Bridge, &setup.Bridge, game.ParseBridge, say.WantLength)
	case f.Code.Given:
		setup.Source = game.Shared
		err = read(a, f.Code, &setup.Bridge, parseCode, say.WantCodeShape)
	default:
		var day game.Day
		err = read(a, f.Daily, &day, a.parseDay, say.WantDay)
		setup = game.DailySetup(day)
	}
	return setup, err
}

func (a *app) parseDay(s string) (game.Day, error) {
	if s = text.Unquote(s); s == cmdline.Today {
		return a.today(), nil
	}
	return game.ParseDay(s)
}

func parseCode(s string) (game.Bridge, error) { return game.ParseCode(text.Unquote(s)) }

// endingALine forgives the end of a sentence, after a value with which a shared line may end.
func endingALine[T comparable](parse func(string) (T, error)) func(string) (T, error) {
	return func(s string) (T, error) { return parse(strings.TrimRight(s, ".,!?~)。")) }
}

// read parses a flag's value, if it was given. It refuses a bad one with want,
// the sentence that says what the flag takes, unless the cause has its own.
func read[T comparable](a *app, v cmdline.Value, into *T, parse func(string) (T, error), want string) (err error) {
	if !v.Given {
		return nil
	}
	switch *into, err = parse(v.Clean()); {
	case err == nil:
		return nil
	case errors.Is(err, game.ErrNotASide):
		want = a.text.Usage.WantSides
	case errors.Is(err, game.ErrCodeTypo):
		want = a.text.Usage.WantCodeChecked
	}
	return cmdline.BadValue(a.text, v.Flag(), v.Typed, want)
}
