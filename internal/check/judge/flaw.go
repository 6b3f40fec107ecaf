package judge

// Flaw names one way in which a check or a rule fails. The package report has the
// sentence for each, so the judge knows nothing of the report's language.
type Flaw string

// NoFlaw is what a search for a flaw returns when all is right.
const NoFlaw Flaw = ""

// These keep a solution from starting.
const (
	NotCompiled Flaw = "NotCompiled"
	NotUTF8     Flaw = "NotUTF8"
	Garbled     Flaw = "Garbled"
	Decomposed  Flaw = "Decomposed"
	NeverAsked  Flaw = "NeverAsked"
)

// These are flaws of a sentence, or of the reply to any valid answer.
const (
	WrongLine    Flaw = "WrongLine"
	MissingLine  Flaw = "MissingLine"
	LateGreeting Flaw = "LateGreeting"
	NotPlayed    Flaw = "NotPlayed"
	RanOn        Flaw = "RanOn"
)

// These are flaws of a move.
const (
	EndedEarly     Flaw = "EndedEarly"
	WentOn         Flaw = "WentOn"
	NoBoard        Flaw = "NoBoard"
	NoWinningBoard Flaw = "NoWinningBoard"
	Misdrawn       Flaw = "Misdrawn"
	WrongMarks     Flaw = "WrongMarks"
)

// These are flaws of a fall or a retry.
const (
	FallNotAsked     Flaw = "FallNotAsked"
	FellOnHeldSide   Flaw = "FellOnHeldSide"
	HeldOnFallenSide Flaw = "HeldOnFallenSide"
	NeitherRule      Flaw = "NeitherRule"
	Stayed           Flaw = "Stayed"
	Restarted        Flaw = "Restarted"
)

// These are flaws of the game's end.
const (
	NoFinalBlock Flaw = "NoFinalBlock"
	SecondBlock  Flaw = "SecondBlock"
	AskedAgain   Flaw = "AskedAgain"
	LeftOpen     Flaw = "LeftOpen"
	BadExit      Flaw = "BadExit"
)

// These are flaws of the reply to a bad answer.
const (
	Accepted     Flaw = "Accepted"
	NoErrorMark  Flaw = "NoErrorMark"
	NotReadAgain Flaw = "NotReadAgain"
)

// These show only when the bridges of many games are compared.
const (
	SameBridge Flaw = "SameBridge"
	OneSide    Flaw = "OneSide"
)

// These are flaws of the layout.
const (
	OtherLines        Flaw = "OtherLines"
	ErrorNotFirst     Flaw = "ErrorNotFirst"
	PromptNotRepeated Flaw = "PromptNotRepeated"
	NoLineEnd         Flaw = "NoLineEnd"
)

// These break a rule of the assignment.
const (
	NotDrawn     Flaw = "NotDrawn"
	OtherRange   Flaw = "OtherRange"
	OtherBridge  Flaw = "OtherBridge"
	ReadsItself  Flaw = "ReadsItself"
	PrintsItself Flaw = "PrintsItself"
	CallsExit    Flaw = "CallsExit"
	UsesNewer    Flaw = "UsesNewer"
)

// These would fail the template's own test.
const (
	TestLacks           Flaw = "TestLacks"
	TestThrows          Flaw = "TestThrows"
	TestGetsOtherBridge Flaw = "TestGetsOtherBridge"
	TestMissesOutput    Flaw = "TestMissesOutput"
	TestNeverEnds       Flaw = "TestNeverEnds"
	TestNotCompiled     Flaw = "TestNotCompiled"
	TestNotStrict       Flaw = "TestNotStrict"
	TestExits           Flaw = "TestExits"
	TestLeftToLuck      Flaw = "TestLeftToLuck"
)

// IsInALine reports whether the flaw is in what was printed, and not in how the game went.
func (f Flaw) IsInALine() bool {
	switch f {
	case WrongLine, Misdrawn, WrongMarks, NeitherRule, FellOnHeldSide, HeldOnFallenSide, SecondBlock, OtherLines, ErrorNotFirst, PromptNotRepeated:
		return true
	default:
		return false
	}
}

// isAWrongStep reports whether the flaw is in what the solution chose to do next. Its
// latest call then leads to that choice.
func (f Flaw) isAWrongStep() bool {
	switch f {
	case RanOn, EndedEarly, WentOn, FallNotAsked, Stayed, Restarted, NoFinalBlock, AskedAgain, LeftOpen, NoLineEnd:
		return true
	default:
		return false
	}
}
