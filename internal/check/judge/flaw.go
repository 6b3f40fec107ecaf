package judge

import "bridgegame/internal/check/words"

// Flaw is one way in which a check or a rule fails. Whatever a report lays out
// differently for some flaws is a field here.
type Flaw struct {
	Words func(*words.Flaws) words.Flaw
	Shows Showing
	// DueCame is set if the lines that were expected did come, so that there are none to compare.
	DueCame bool
	// CallIsWrong is set if the call that a finding names is itself the fault.
	CallIsWrong bool
}

// Showing is where a flaw is to be seen, which says what to point at.
type Showing int

// Most flaws are seen in what followed the last answer.
const (
	AfterTheAnswer  Showing = iota
	InALine                 // that was printed
	InTheLineAlone          // and beside the right line, it needs no more words
	BetweenLines            // that are right
	InTheNextStep           // that the solution chose, to which its latest call leads
	InWhatCame              // that is no output, and which the flaw's sentence leads up to
	InWhatIsMissing         // which the flaw's sentence leads up to
)

// IsPrinted reports whether the flaw stands in lines that were printed.
func (s Showing) IsPrinted() bool { return s == InALine || s == InTheLineAlone || s == BetweenLines }

// These keep a solution from starting.
var (
	NotCompiled = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NotCompiled }}
	NotUTF8     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NotUTF8 }}
	Garbled     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Garbled }}
	Decomposed  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Decomposed }}
	NeverAsked  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NeverAsked }}
)

// These are flaws of a sentence, or of the reply to any valid answer.
var (
	WrongLine    = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.WrongLine }, Shows: InTheLineAlone}
	MissingLine  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.MissingLine }, Shows: InWhatIsMissing}
	LateGreeting = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.LateGreeting }}
	NotPlayed    = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NotPlayed }}
	RanOn        = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.RanOn }, Shows: InTheNextStep, DueCame: true}
)

// These are flaws of a move.
var (
	EndedEarly     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.EndedEarly }, Shows: InTheNextStep}
	WentOn         = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.WentOn }, Shows: InTheNextStep}
	NoBoard        = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NoBoard }}
	NoWinningBoard = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NoWinningBoard }}
	Misdrawn       = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Misdrawn }, Shows: InTheLineAlone}
	WrongMarks     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.WrongMarks }, Shows: InTheLineAlone}
	BothSidesFall  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.BothSidesFall }, Shows: InALine}
)

// These are flaws of a fall or a retry.
var (
	FallNotAsked     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.FallNotAsked }, Shows: InTheNextStep}
	FellOnHeldSide   = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.FellOnHeldSide }, Shows: InALine}
	HeldOnFallenSide = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.HeldOnFallenSide }, Shows: InALine}
	NeitherRule      = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NeitherRule }, Shows: InALine}
	Stayed           = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Stayed }, Shows: InTheNextStep}
	Restarted        = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Restarted }, Shows: InTheNextStep}
)

// These are flaws of the game's end.
var (
	NoFinalBlock = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NoFinalBlock }, Shows: InTheNextStep}
	SecondBlock  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.SecondBlock }, Shows: InALine}
	AskedAgain   = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.AskedAgain }, Shows: InTheNextStep}
	LeftOpen     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.LeftOpen }, Shows: InTheNextStep}
	BadExit      = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.BadExit }}
)

// These are flaws of the reply to a bad answer.
var (
	Accepted     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Accepted }}
	NoErrorMark  = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NoErrorMark }}
	NotReadAgain = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NotReadAgain }}
)

// These show only when the bridges of many games are compared.
var (
	SameBridge = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.SameBridge }}
	OneSide    = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.OneSide }}
)

// These are flaws of the layout.
var (
	OtherLines        = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.OtherLines }, Shows: BetweenLines}
	ErrorNotFirst     = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.ErrorNotFirst }, Shows: InALine}
	PromptNotRepeated = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.PromptNotRepeated }, Shows: InALine}
	NoLineEnd         = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.NoLineEnd }, Shows: InALine}
	Decorated         = &Flaw{Words: func(f *words.Flaws) words.Flaw { return f.Decorated }, Shows: InALine}
)
