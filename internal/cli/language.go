package cli

import (
	"cmp"
	"strings"

	"bridgegame/internal/text"
)

// languageVariable names the language when --lang does not.
const languageVariable = "BRIDGEGAME_LANG"

func languageOf(typed string) (text.Language, bool) {
	lang := text.Language(strings.ToLower(text.Clean(typed)))
	return lang, lang == text.Korean || lang == text.English
}

// chooseLanguage takes the flag, else the variable, else Korean. A value that
// names no language is refused in the language that would apply without it.
func (a *app) chooseLanguage() error {
	flag, variable := a.flags.lang, a.sys.Getenv(languageVariable)
	fromFlag, goodFlag := languageOf(flag.typed)
	fromVariable, goodVariable := languageOf(variable)
	lang := text.Korean
	if goodFlag {
		lang = fromFlag
	} else if goodVariable {
		lang = fromVariable
	}
	a.text, _ = text.For(lang)
	switch {
	case flag.given && !goodFlag:
		return a.badValue(flag.flag(), flag.typed, a.text.Usage.WantLanguage)
	case !flag.given && variable != "" && !goodVariable:
		return a.badValue(languageVariable, variable, a.text.Usage.WantLanguage)
	default:
		return nil
	}
}

// helpLanguage is that of the help and of the parser's errors: the flag, else
// the variable, else Korean under a Korean locale, else English. It looks for
// the flag by itself, since the parser stops at the first mistake.
func (a *app) helpLanguage() text.Language {
	named := a.sys.Getenv(languageVariable)
	for i, arg := range a.args {
		if value, ok := strings.CutPrefix(arg, a.flags.lang.flag()+"="); ok {
			named = value
		} else if arg == a.flags.lang.flag() && i+1 < len(a.args) {
			named = a.args[i+1]
		}
	}
	if lang, ok := languageOf(named); ok {
		return lang
	}
	locale := cmp.Or(a.sys.Getenv("LC_ALL"), a.sys.Getenv("LC_MESSAGES"), a.sys.Getenv("LANG"), a.sys.DisplayLanguage())
	if lang, _ := languageOf(locale[:strings.IndexAny(locale+"_", "_-.@")]); lang == text.Korean {
		return text.Korean
	}
	return text.English
}
