package cmdline

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// Mend undoes what chats and phones do to a command line: they join two hyphens
// into a long dash, and put in spaces at which a shell does not split. It also
// takes "/?" for help. It stops at "check", after which the words may be another program's.
func Mend(args []string) []string {
	mended := []string{} // Given nil, cobra would read os.Args.
	for i, arg := range args {
		if arg == "check" {
			return append(mended, args[i:]...)
		}
		if arg == windowsHelp {
			arg = "--help"
		}
		name := strings.TrimLeftFunc(arg, text.IsDash)
		if dashes := strings.TrimSuffix(arg, name); strings.Trim(dashes, "-") != "" && name != "" && unicode.IsLetter(rune(name[0])) {
			arg = "--" + name
		}
		if flag, value, ok := strings.Cut(arg, "="); ok && (strings.EqualFold(value, "true") || strings.EqualFold(value, "false")) {
			arg = flag + "=" + strings.ToLower(value)
		}
		if flag, value, ok := strings.Cut(arg, "\u00a0"); ok && strings.HasPrefix(arg, "--") && !strings.Contains(flag, "=") {
			mended, arg = append(mended, flag), value
		}
		mended = append(mended, arg)
	}
	return mended
}

// flagError puts an error of the parser into words.
func (p *parser) flagError(cmd *cobra.Command, err error) error {
	say := &p.text.Usage
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return Mistake(say.NeedsValue.With("--" + e.GetSpecifiedName()))
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return BadValue(p.text, "--"+e.GetFlag().Name, e.GetValue(), say.WantBool)
	}
	var typed string
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		typed = e.GetSpecifiedFlag()
	} else if e, ok := errors.AsType[*pflag.NotExistError](err); ok && e.GetSpecifiedShortnames() != "" {
		typed = "-" + e.GetSpecifiedShortnames()
		if slices.Contains(p.args, "-h"+typed[1:]) { // The parser has taken the h of "-help".
			typed = "-h" + typed[1:]
		}
	} else if ok {
		typed = "--" + e.GetSpecifiedName()
	}
	return Mistake(say.UnknownFlag.With(typed) + p.suggest(cmd, typed))
}

func (p *parser) strayArgument(cmd *cobra.Command, arg string) error {
	word := strings.ToLower(text.Unquote(text.Clean(arg)))
	if _, err := game.ParseDay(word); (err == nil || word == Today) && p.flags.Daily.Typed == Today {
		return Mistake(p.text.Usage.DayNeedsEquals.With(game.Day(word)))
	}
	suggestion := p.suggest(cmd, arg)
	if suggestion == "" && p.setting.IsFolder(arg) {
		suggestion = ". " + p.text.Usage.DidYouMean.With(text.CommandLine(cmd.Root().Name(), "check", arg))
	}
	return Mistake(p.text.Usage.Stray.With(arg) + suggestion)
}

// suggest returns the end of a sentence that says what a word may have meant, or nothing.
func (p *parser) suggest(cmd *cobra.Command, typed string) string {
	word, _, _ := strings.Cut(text.Unquote(text.Clean(typed)), "=")
	meant := meantAsValue(cmd, word)
	if meant == nil {
		meant = meantAsName(cmd, word)
	}
	if meant == nil {
		return ""
	}
	return ". " + p.text.Usage.DidYouMean.With(strings.Join(meant, ", "))
}

// meantAsValue recognises a value whose flag was left out.
func meantAsValue(cmd *cobra.Command, word string) []string {
	_, notLength := game.ParseLength(word)
	_, notBridge := game.ParseBridge(word)
	_, notCode := game.ParseCode(word)
	_, notDay := game.ParseDay(word)
	for i, err := range []error{notLength, notBridge, notCode, notDay} {
		if flag := []string{"--length ", "--bridge ", "--code ", "--daily="}[i]; err == nil && cmd.Flag(strings.Trim(flag, "-= ")) != nil {
			return []string{cmd.CommandPath() + " " + flag + word}
		}
	}
	return nil
}

// meantAsName returns the flags and commands whose names are close to a word.
// Cobra compares with commands alone, so the flags pose as some.
func meantAsName(cmd *cobra.Command, word string) []string {
	names, spelt := &cobra.Command{SuggestionsMinimumDistance: min(len(word)/2, 2)}, map[string]string{}
	add := func(name, whole string) {
		names.AddCommand(&cobra.Command{Use: name, Run: func(*cobra.Command, []string) {}})
		spelt[name] = whole
	}
	for _, f := range visibleFlags(cmd) {
		add(f.Name, "--"+f.Name)
	}
	for _, sub := range cmd.Commands() {
		if sub.IsAvailableCommand() {
			add(sub.Name(), sub.CommandPath())
		}
	}
	if exact, ok := spelt[strings.ToLower(word)]; ok {
		return []string{exact}
	}
	return pick.Each(names.SuggestionsFor(cmp.Or(word, "-")), func(name string) string { return spelt[name] })
}
