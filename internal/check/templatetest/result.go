package templatetest

import (
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

// Rule is how the test stands among the assignment's rules.
var Rule = &judge.Check{
	ID: "template-test", Words: func(t *words.Topics) words.Topic { return t.TemplateTest },
	Ground: judge.FailsTheTest,
}

// Result is how the test went. It passes if it was asked, and has no failure.
type Result struct {
	WasAsked bool
	// Failures that no check or rule has shown come first.
	Failures []Failure
}

// Failure is how one part fails.
type Failure struct {
	Part     *Part
	Flaw     *judge.Flaw
	Expected []string
	Came     []string
	// ShownBy is the check or rule whose fault is all that fails the part, if there is one.
	ShownBy *judge.Check
	// Call is the solution's last one before the failure. Where none is known, the failure is About a declaration.
	Call  transcript.Event
	About Declaration
}

// Declaration is something of the solution that the test calls.
type Declaration string

// The test starts the game by Main, and makes a bridge with two classes.
const (
	Main      Declaration = "main"
	Maker     Declaration = "BridgeMaker"
	Generator Declaration = "BridgeNumberGenerator"
)

// These are the ways in which a part fails.
var (
	lacksSomething = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestLacks })
	throwsAnError  = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestThrows })
	getsOther      = &judge.Flaw{
		Words: func(f *words.Flaws) words.Flaw { return f.TestGetsOtherBridge },
		Shows: judge.InTheLineAlone,
	}
	neverEnds     = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestNeverEnds })
	notCompiled   = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestNotCompiled })
	isNotStrict   = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestNotStrict })
	getsNoBridge  = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestGetsNoBridge })
	leftToLuck    = leadsUpToWhatCame(func(f *words.Flaws) words.Flaw { return f.TestLeftToLuck })
	exits         = &judge.Flaw{Words: func(f *words.Flaws) words.Flaw { return f.TestExits }, CallIsWrong: true}
	cannotRequire = &judge.Flaw{Words: func(f *words.Flaws) words.Flaw { return f.TestCannotRequire }}
	missesOutput  = &judge.Flaw{Words: func(f *words.Flaws) words.Flaw { return f.TestMissesOutput }}
)

func leadsUpToWhatCame(say func(*words.Flaws) words.Flaw) *judge.Flaw {
	return &judge.Flaw{Words: say, Shows: judge.InWhatCame}
}

// IsUnwritten reports whether the failure is only a makeBridge that is still as the template has it.
func (f Failure) IsUnwritten() bool { return f.Flaw == getsNoBridge }

// IsAboutTheCalls reports whether the test's own calls of the solution do not compile.
func (f Failure) IsAboutTheCalls() bool { return f.Flaw == notCompiled && len(f.Call.Callers) == 0 }

// Advice says how the test differs from a player, in the way that matters to a failure.
func (f Failure) Advice(say *words.TemplateTest, readsByCallback bool) string {
	switch {
	case len(f.Part.answers) == 0, f.Flaw == lacksSomething:
		return ""
	case readsByCallback:
		return say.InJavaScript
	case f.Part == Wins:
		return say.OnTheJVM
	case f.Flaw == missesOutput:
		return say.ReadsOutOnly
	case f.Flaw == throwsAnError && strings.Contains(f.Came[0], "NumberFormatException"):
		return say.NotANumber
	default:
		return say.InputEnds
	}
}
