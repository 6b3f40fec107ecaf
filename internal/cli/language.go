package cli

import (
	"bridgegame/internal/text"
)

// languageVariable names the language when --lang does not.
const languageVariable = "BRIDGEGAME_LANG"

// chooseLanguage takes the flag, else the variable, else Korean. A value that
// names no language is refused in the language that would apply without it.
func (a *app) chooseLanguage() error {
	a.text, _ = text.For(text.Korean)
	variable := a.sys.Getenv(languageVariable)
	fromVariable, known := text.For(text.Language(variable))
	if known {
		a.text = fromVariable
	}
	if lang := a.flags.lang; lang.given {
		fromFlag, known := text.For(text.Language(lang.typed))
		if !known {
			return a.badValue(lang.flag(), lang.typed, a.text.Usage.WantLanguage)
		}
		a.text = fromFlag
		return nil
	}
	if variable != "" && !known {
		return a.badValue(languageVariable, variable, a.text.Usage.WantLanguage)
	}
	return nil
}
