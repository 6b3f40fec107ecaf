package text

import (
	"strconv"

	"bridgegame/internal/game"
)

// Manner is how a player chose to play. A saved game does not hold it, because
// it is the player's and not the game's.
type Manner struct {
	FullScreen bool
	Describe   bool
	Summary    bool
	Lang       Language // if the command line named one
}

// ResumeCommand returns the command line that goes on in the same manner.
func (m Manner) ResumeCommand() string {
	return "bridgegame resume" + when(m.FullScreen, " --tui") + when(m.Describe, " --describe") +
		when(m.Summary, " --summary") + when(m.Lang != "", " --lang "+string(m.Lang))
}

// playCommand returns the command line that plays the same bridge by the same rules.
func playCommand(s game.Setup) string {
	if s.Source == game.Daily {
		return "bridgegame --daily=" + string(s.Day)
	}
	return "bridgegame --code " + string(s.Bridge.Code()) + ruleFlags(s.Rules)
}

// ruleFlags returns the flags that ask for some rules, each after a space.
func ruleFlags(r game.Rules) string {
	usual := game.DefaultRules()
	return when(r.Retry != usual.Retry, " --retry "+string(r.Retry)) +
		when(r.Lives != usual.Lives, " --lives "+strconv.Itoa(r.Lives))
}

func when(wanted bool, words string) string {
	if wanted {
		return words
	}
	return ""
}
