package cmdline

import (
	"slices"
	"strings"

	"bridgegame/internal/text"
)

// LanguageVariable names the language when --lang does not.
const LanguageVariable = "BRIDGEGAME_LANG"

func languageOf(typed string) (text.Language, bool) {
	lang := text.Language(strings.ToLower(text.Clean(typed)))
	return lang, slices.Contains(text.Languages(), lang)
}

// chooseLanguage takes the flag, else the variable, else Korean. A value that
// names no language is refused in the language that would apply without it.
func (p *parser) chooseLanguage() error {
	flag, variable := p.flags.Lang, p.setting.Variable
	fromFlag, goodFlag := languageOf(flag.Typed)
	fromVariable, goodVariable := languageOf(variable)
	lang := text.Korean
	if goodFlag {
		lang = fromFlag
	} else if goodVariable {
		lang = fromVariable
	}
	p.text = text.In(lang)
	p.text.IsByFlag = goodFlag
	switch {
	case flag.Given && !goodFlag:
		return BadValue(p.text, flag.Flag(), flag.Typed, p.text.Usage.WantLanguage)
	case !flag.Given && variable != "" && !goodVariable:
		return BadValue(p.text, LanguageVariable, variable, p.text.Usage.WantLanguage)
	default:
		return nil
	}
}

// helpLanguage is that of the help and of the parser's errors: the flag, else
// the variable, else Korean under a Korean locale, else English. It looks for
// the flag by itself, since the parser stops at the first mistake.
func (p *parser) helpLanguage() text.Language {
	named := p.setting.Variable
	for i, arg := range p.args {
		if value, ok := strings.CutPrefix(arg, p.flags.Lang.Flag()+"="); ok {
			named = value
		} else if arg == p.flags.Lang.Flag() && i+1 < len(p.args) {
			named = p.args[i+1]
		}
	}
	if lang, ok := languageOf(named); ok {
		return lang
	}
	locale := p.setting.Locale
	if lang, _ := languageOf(locale[:strings.IndexAny(locale+"_", "_-.@")]); lang == text.Korean {
		return text.Korean
	}
	return text.English
}
