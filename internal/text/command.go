package text

import (
	"slices"
	"strconv"
	"strings"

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

// ResumeFlags are how a player chose to play. A saved game does not hold them,
// because they are the player's and not the game's.
type ResumeFlags struct {
	Front    FrontEnd
	Describe bool
	Summary  bool
	Lang     Language // if the command line named one
}

// Command returns the command line that goes on in the same way.
func (f ResumeFlags) Command() string {
	return "bridgegame resume" + when(f.Front == FullScreen, " --tui") + when(f.Describe, " --describe") +
		when(f.Summary, " --summary") + when(f.Lang != "", " --lang "+string(f.Lang))
}

// playCommand returns the command line that plays the same bridges by the same rules.
func playCommand(p game.Playable, front FrontEnd) string {
	recipe := p.Recipe()
	command, code := front.RunCommand(), string(recipe.Key)
	if p.Origin().Kind == game.Plain {
		command, code = front.Command(), string(recipe.Bridge.Code())+ruleFlags(recipe.Rules)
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

// CommandLine writes a command to be pasted, with quotes around a word that needs them. The
// backslashes of a Windows path stay single.
func CommandLine(words ...string) string {
	words = slices.Clone(words)
	for i, word := range words {
		if strings.ContainsAny(word, "$`!\"") { // A shell acts on these between double quotes too.
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		} else if word == "" || strings.ContainsAny(word, " '()&;|<>*?[]{}#") {
			words[i] = `"` + word + `"`
		}
	}
	return strings.Join(words, " ")
}
