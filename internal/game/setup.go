package game

import "errors"

// ErrBadSetup reports a setup that no game could have been started with.
var ErrBadSetup = errors.New("the setup breaks the rules")

// Source says where a bridge came from, and so whether the player may know it.
type Source string

// A bridge is drawn at random, written out by the player, sent by a friend, or
// the same for everyone on one day.
const (
	Random   Source = "random"
	Practice Source = "practice"
	Shared   Source = "code"
	Daily    Source = "daily"
)

// Setup is all that is settled before the first move.
type Setup struct {
	Bridge Bridge
	Rules  Rules
	Source Source
	Day    Day // for a Daily alone
}

// RandomSetup returns a game on a new RandomBridge.
func RandomSetup(length int, rules Rules, draw Draw) Setup {
	return Setup{Bridge: RandomBridge(length, draw), Rules: rules, Source: Random}
}

func (s Setup) valid() bool {
	switch s.Source {
	case Daily:
		_, err := ParseDay(string(s.Day))
		return err == nil && s == DailySetup(s.Day)
	case Random, Practice, Shared:
		return s.Bridge.Len() >= MinLength && s.Bridge.Len() <= MaxLength && s.Rules.valid()
	default:
		return false
	}
}
