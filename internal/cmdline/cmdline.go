// Package cmdline reads a command line into a Request, and prints the help and
// the completion scripts. No code outside it knows of the parser, cobra.
package cmdline

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"bridgegame/internal/text"
)

// Command is what a command line asks for.
type Command int

// Nothing is left to do after help, completion or a mistake.
const (
	Nothing Command = iota
	Play
	Resume
	Stats
	Check
)

// Request is a command line that has been read.
type Request struct {
	Command Command
	Flags   Flags
	Args    []string // of a command that takes some
	Dashes  bool     // they came after "--"

	// These two are set after a mistake too.
	Text *text.Table
	Path string // the command as it is typed, such as "bridgegame tui"
}

// Mistake is an error in a command line, as a sentence for the player.
type Mistake string

func (m Mistake) Error() string { return string(m) }

// BadValue refuses a value with want, the sentence that says what is taken.
func BadValue(t *text.Table, name, typed, want string) error {
	return Mistake(t.Usage.BadValue.With(name, typed) + " " + want)
}

// Setting is what a command line is read in.
type Setting struct {
	Variable string // the value of LanguageVariable
	Locale   string
	Out, Err io.Writer // The caller looks for a write that fails.
	// These report what an argument can stand for. It may be both.
	IsFolder, IsCommand func(arg string) bool
}

type parser struct {
	setting Setting
	args    []string
	flags   Flags
	text    *text.Table
	help    *text.Help
	request Request
}

func newParser(args []string, s Setting) *parser {
	p := &parser{setting: s, args: Mend(args), flags: newFlags()}
	// Until a command has chosen the game's language, all is in that of the help.
	p.text = text.In(p.helpLanguage())
	p.text.IsByFlag = slices.ContainsFunc(p.args, func(arg string) bool { return strings.HasPrefix(arg, p.flags.Lang.Flag()) })
	p.help = p.text.Help()
	return p
}

// Parse reads a command line, given without the program's name.
func Parse(args []string, s Setting) (Request, error) {
	// Left set, this makes cobra refuse to run after a double click on Windows.
	cobra.MousetrapHelpText = ""

	p := newParser(args, s)
	root := p.rootCommand()
	root.SetArgs(p.withCheckImplied(root))
	root.SetOut(s.Out)
	root.SetErr(s.Err)
	cmd, err := root.ExecuteC()
	p.request.Flags, p.request.Text, p.request.Path = p.flags, p.text, cmd.CommandPath()
	return p.request, err
}

// Commands returns the definitions of the commands, in English, for the man pages.
func Commands() *cobra.Command { return newParser(nil, Setting{}).rootCommand() }
