package judge

// Flaw is one way in which a check or a rule fails. Its name is the key of its words in
// each language's table, so the judge knows nothing of the report's language.
type Flaw struct {
	Name  string
	Shows Showing
}

// Showing is where a flaw is to be seen, which says what to point at.
type Showing int

// Most flaws are seen in what followed the last answer.
const (
	AfterTheAnswer Showing = iota
	InALine                // that was printed
	InTheNextStep          // that the solution chose, to which its latest call leads
	InWhatCame             // that is no output, and which the flaw's sentence leads up to
)

// NoFlaw is what a search for a flaw returns when all is right.
var NoFlaw = Flaw{}

// These keep a solution from starting.
var (
	NotCompiled = Flaw{"NotCompiled", AfterTheAnswer}
	NotUTF8     = Flaw{"NotUTF8", AfterTheAnswer}
	Garbled     = Flaw{"Garbled", AfterTheAnswer}
	Decomposed  = Flaw{"Decomposed", AfterTheAnswer}
	NeverAsked  = Flaw{"NeverAsked", AfterTheAnswer}
)

// These are flaws of a sentence, or of the reply to any valid answer.
var (
	WrongLine    = Flaw{"WrongLine", InALine}
	MissingLine  = Flaw{"MissingLine", AfterTheAnswer}
	LateGreeting = Flaw{"LateGreeting", AfterTheAnswer}
	NotPlayed    = Flaw{"NotPlayed", AfterTheAnswer}
	RanOn        = Flaw{"RanOn", InTheNextStep}
)

// These are flaws of a move.
var (
	EndedEarly     = Flaw{"EndedEarly", InTheNextStep}
	WentOn         = Flaw{"WentOn", InTheNextStep}
	NoBoard        = Flaw{"NoBoard", AfterTheAnswer}
	NoWinningBoard = Flaw{"NoWinningBoard", AfterTheAnswer}
	Misdrawn       = Flaw{"Misdrawn", InALine}
	WrongMarks     = Flaw{"WrongMarks", InALine}
	BothSidesFall  = Flaw{"BothSidesFall", InALine}
)

// These are flaws of a fall or a retry.
var (
	FallNotAsked     = Flaw{"FallNotAsked", InTheNextStep}
	FellOnHeldSide   = Flaw{"FellOnHeldSide", InALine}
	HeldOnFallenSide = Flaw{"HeldOnFallenSide", InALine}
	NeitherRule      = Flaw{"NeitherRule", InALine}
	Stayed           = Flaw{"Stayed", InTheNextStep}
	Restarted        = Flaw{"Restarted", InTheNextStep}
)

// These are flaws of the game's end.
var (
	NoFinalBlock = Flaw{"NoFinalBlock", InTheNextStep}
	SecondBlock  = Flaw{"SecondBlock", InALine}
	AskedAgain   = Flaw{"AskedAgain", InTheNextStep}
	LeftOpen     = Flaw{"LeftOpen", InTheNextStep}
	BadExit      = Flaw{"BadExit", AfterTheAnswer}
)

// These are flaws of the reply to a bad answer.
var (
	Accepted     = Flaw{"Accepted", AfterTheAnswer}
	NoErrorMark  = Flaw{"NoErrorMark", AfterTheAnswer}
	NotReadAgain = Flaw{"NotReadAgain", AfterTheAnswer}
)

// These show only when the bridges of many games are compared.
var (
	SameBridge = Flaw{"SameBridge", AfterTheAnswer}
	OneSide    = Flaw{"OneSide", AfterTheAnswer}
)

// These are flaws of the layout.
var (
	OtherLines        = Flaw{"OtherLines", InALine}
	ErrorNotFirst     = Flaw{"ErrorNotFirst", InALine}
	PromptNotRepeated = Flaw{"PromptNotRepeated", InALine}
	NoLineEnd         = Flaw{"NoLineEnd", InALine}
	Decorated         = Flaw{"Decorated", InALine}
)

// These break a rule of the assignment.
var (
	NotDrawn     = Flaw{"NotDrawn", AfterTheAnswer}
	OtherRange   = Flaw{"OtherRange", AfterTheAnswer}
	OtherBridge  = Flaw{"OtherBridge", AfterTheAnswer}
	ReadsItself  = Flaw{"ReadsItself", AfterTheAnswer}
	PrintsItself = Flaw{"PrintsItself", AfterTheAnswer}
	CallsExit    = Flaw{"CallsExit", AfterTheAnswer}
	UsesNewer    = Flaw{"UsesNewer", InWhatCame}
)

// These would fail the template's own test.
var (
	TestLacks           = Flaw{"TestLacks", InWhatCame}
	TestThrows          = Flaw{"TestThrows", InWhatCame}
	TestGetsOtherBridge = Flaw{"TestGetsOtherBridge", InWhatCame}
	TestMissesOutput    = Flaw{"TestMissesOutput", AfterTheAnswer}
	TestNeverEnds       = Flaw{"TestNeverEnds", InWhatCame}
	TestNotCompiled     = Flaw{"TestNotCompiled", InWhatCame}
	TestNotStrict       = Flaw{"TestNotStrict", InWhatCame}
	TestExits           = Flaw{"TestExits", InWhatCame}
	TestLeftToLuck      = Flaw{"TestLeftToLuck", InWhatCame}
)
