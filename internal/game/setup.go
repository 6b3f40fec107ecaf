package game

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
