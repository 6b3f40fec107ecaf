package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// mend undoes what chats and phones do to a command line: they join two hyphens
// into a long dash, and put in spaces at which a shell does not split. It stops
// at "check", after which the words may be another program's.
func mend(args []string) []string {
	mended := []string{} // Given nil, cobra would read os.Args.
	for i, arg := range args {
		if arg == "check" {
			return append(mended, args[i:]...)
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
func (a *app) flagError(cmd *cobra.Command, err error) error {
	say := &a.text.Usage
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError(say.NeedsValue.With("--" + e.GetSpecifiedName()))
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return a.badValue("--"+e.GetFlag().Name, e.GetValue(), say.WantBool)
	}
	var typed string
	if e, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		typed = e.GetSpecifiedFlag()
	} else if e, ok := errors.AsType[*pflag.NotExistError](err); ok && e.GetSpecifiedShortnames() != "" {
		typed = "-" + e.GetSpecifiedShortnames()
		if slices.Contains(a.args, "-h"+typed[1:]) { // The parser has taken the h of "-help".
			typed = "-h" + typed[1:]
		}
	} else if ok {
		typed = "--" + e.GetSpecifiedName()
	}
	return usageError(say.UnknownFlag.With(typed) + a.suggest(cmd, typed))
}

func (a *app) strayArgument(cmd *cobra.Command, arg string) error {
	if day, err := a.parseDay(strings.ToLower(text.Clean(arg))); err == nil && a.flags.daily.typed == today {
		if strings.EqualFold(text.Unquote(arg), today) {
			day = today
		}
		return usageError(a.text.Usage.DayNeedsEquals.With(day))
	}
	return usageError(a.text.Usage.Stray.With(arg) + a.suggest(cmd, arg))
}

// suggest returns the end of a sentence that says what a word may have meant, or nothing.
func (a *app) suggest(cmd *cobra.Command, typed string) string {
	word, _, _ := strings.Cut(text.Unquote(text.Clean(typed)), "=")
	meant := meantAsValue(cmd, word)
	if meant == nil {
		meant = meantAsName(cmd, word)
	}
	if meant == nil {
		return ""
	}
	return ". " + a.text.Usage.DidYouMean.With(strings.Join(meant, ", "))
}

// meantAsValue recognises a value whose flag was left out.
func meantAsValue(cmd *cobra.Command, word string) []string {
	_, notLength := game.ParseLength(word)
	_, notBridge := game.ParseBridge(word)
	_, notCode := game.ParseCode(word)
	_, notDay := game.ParseDay(word)
	for flag, err := range map[string]error{"--length ": notLength, "--bridge ": notBridge, "--code ": notCode, "--daily=": notDay} {
		if err == nil && cmd.Flag(strings.Trim(flag, "-= ")) != nil {
			return []string{cmd.CommandPath() + " " + flag + word}
		}
	}
	return nil
}

// meantAsName returns the flags and commands whose names are close to a word.
// Cobra compares with commands alone, so the flags pose as some.
func meantAsName(cmd *cobra.Command, word string) (meant []string) {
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
	for _, name := range names.SuggestionsFor(cmp.Or(word, "-")) {
		meant = append(meant, spelt[name])
	}
	return meant
}
