package text

import (
	"strconv"

	"bridgegame/internal/game"
)

// FrontEnd is a way to play.
type FrontEnd int

// The game is played line by line, or in full screen.
const (
	Lines FrontEnd = iota
	FullScreen
)

// Command returns the command line that opens the front end.
func (f FrontEnd) Command() string { return "bridgegame" + when(f == FullScreen, " tui") }

// RunCommand returns the command line that plays a memory run in the front end.
func (f FrontEnd) RunCommand() string {
	return f.Command() + " --memory" + when(f == Lines, " --describe")
}

// Manner is how a player chose to play. A saved game does not hold it, because
// it is the player's and not the game's.
type Manner struct {
	Front    FrontEnd
	Describe bool
	Summary  bool
	Lang     Language // if the command line named one
}

// ResumeCommand returns the command line that goes on in the same manner.
func (m Manner) ResumeCommand() string {
	return "bridgegame resume" + when(m.Front == FullScreen, " --tui") + when(m.Describe, " --describe") +
		when(m.Summary, " --summary") + when(m.Lang != "", " --lang "+string(m.Lang))
}

// playCommand returns the command line that plays the same bridges by the same rules.
func playCommand(p game.Playable, front FrontEnd) string {
	command, code := front.Command(), ""
	switch g := p.(type) {
	case *game.Game:
		code = string(g.Setup().Bridge.Code()) + ruleFlags(g.Setup().Rules)
	case *game.Run:
		command, code = front.RunCommand(), string(g.Setup().Key)
	}
	if origin := p.Origin(); origin.Source == game.Daily {
		return command + " --daily=" + string(origin.Day)
	}
	return command + " --code " + code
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
