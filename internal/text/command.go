package text

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/game"
)

// FrontEnd is a way to play.
type FrontEnd int

// The game is played line by line, in full screen, or line by line with a screen reader.
const (
	Lines FrontEnd = iota
	FullScreen
	ByEar
)

// Command returns the command line that opens the front end.
func (f FrontEnd) Command() string {
	return "bridgegame" + when(f == FullScreen, " tui") + when(f == ByEar, " --describe")
}

// RunCommand returns the command line that plays a memory run. Lines can give one only by ear.
func (f FrontEnd) RunCommand() string {
	return "bridgegame" + when(f == FullScreen, " tui") + " --memory" + when(f != FullScreen, " --describe")
}

// ResumeCommand returns the command line that goes on with the latest game in the front end.
func (f FrontEnd) ResumeCommand() string {
	return "bridgegame resume" + when(f == FullScreen, " --tui") + when(f == ByEar, " --describe")
}

// Own returns a command line for the player's own use, which keeps to the language that a flag has chosen.
// One that is shared leaves the language to its reader.
func (t *Table) Own(command string) string {
	return command + when(t.IsByFlag, " --lang "+string(t.Language))
}

// PlayCommand returns the command line that plays the same bridges by the same rules.
func PlayCommand(p game.Playable, front FrontEnd) string {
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
