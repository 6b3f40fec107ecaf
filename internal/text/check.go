package text

import "time"

// Check is what "bridgegame check" says. It is a table apart, so that a game
// does not pay for it.
type Check struct {
	Topics       Topics
	Report       CheckReport
	Flaws        Flaws
	Advice       Advice
	Causes       Causes
	Test         TemplateTest
	Layout       LayoutNotes
	Closing      Closing
	Roles        Roles
	Requirements Requirements
	Characters   Characters
	Missing      Missing
}

// Check returns the sentences of "bridgegame check" in the table's language.
func (t *Table) Check() *Check {
	if t.lang == Korean {
		return koreanCheck()
	}
	return englishCheck()
}

// Topic is one check: what a solution that passes it does, and the rule in full.
type Topic struct {
	Name, Rule string
	// RuleOfAssignment takes the place of a rule that leaves more open than the assignment does.
	RuleOfAssignment string
}

// Topics are the checks, and then the assignment's rules.
type Topics struct {
	Start, Greeting, Prompts, Length, Board, Fall, Retry, Win, Quit, Attempts, Exit, BadLength, BadMove Topic
	BadCommand, Recovery, Random, Layout                                                                Topic

	Restart, Draws, Console, ErrorPrefix, NoExit, Version, TemplateTest Topic
}

// CheckReport is the frame of the report.
type CheckReport struct {
	Progress                  Form[int]
	Compiling                 string
	Command                   Form[string]
	Folder                    Form2[string, string]
	Rule                      Form[string]
	Stay, Restart             string
	Pass, Fail, Skipped, Note string
	Blocked                   Form[string]
	NeverMet                  Form[int]
	Rules                     string
	Count                     Form2[int, int]
	OnlyBroken                Form2[int, int]
	Broken, Notes             Form[int]
	More                      string

	FixFirst, LookFirst, NextStep, StopsHere, PrintsNothing string

	Transcript         string
	Answers            Form[string]
	Expected, Came     string
	Nothing, EmptyLine string
	Difference         Form2[string, string]
	Callers, Cause     Form[string]
	Reproduce          string

	Idle, Exited, Endless, OutOfMemory         string
	Crashed, CrashedWith, SameCrash, SameCause Form[string]
	Hung                                       Form[time.Duration]
	Flooded                                    Form[int]
	Stderr                                     string
	OtherCompiler                              Form2[string, string]
	OnBridge                                   Form[string]
	OtherBridge                                Form[string]
	AnyBoard                                   string
}

// Flaw says in what way a check failed. Its advice, if it has any, follows in a finding in
// full, unless the cause is known.
type Flaw struct{ Seen, Advice string }

// Flaws are those of the checks, of the rules, and of the template's test.
type Flaws struct {
	NotCompiled, NotUTF8, Garbled, Decomposed, NeverAsked, WrongLine, MissingLine, LateGreeting        Flaw
	NotPlayed, RanOn, EndedEarly, WentOn, NoBoard, NoWinningBoard, Misdrawn, WrongMarks, BothSidesFall Flaw
	FallNotAsked, FellOnHeldSide, HeldOnFallenSide, NeitherRule, Stayed, Restarted, NoFinalBlock       Flaw
	SecondBlock, AskedAgain, LeftOpen, BadExit, Accepted, NoErrorMark, NotReadAgain, SameBridge        Flaw
	OneSide, OtherLines, Decorated, ErrorNotFirst, PromptNotRepeated, NoLineEnd                        Flaw

	NotDrawn, OtherRange, OtherBridge, ReadsItself, PrintsItself, CallsExit, UsesNewer Flaw

	TestLacks, TestThrows, TestGetsNoBridge, TestGetsOtherBridge, TestMissesOutput, TestNeverEnds, TestNotCompiled Flaw
	TestNotStrict, TestExits, TestLeftToLuck                                                                       Flaw
}

// Advice follows how a solution ended, unless the cause is known.
type Advice struct {
	Hung, Flush, Flooded string
}

// Role says what a place in the source is.
type Role struct{ InFull, InShort Form[string] }

// Roles are the things that a place can be. Only the first is where the bug is.
type Roles struct {
	ToChange, RanOn, Crashed, NotCompiled, Printed, LastPrinted, Read, Drawn, Stopped, Declared Role
}

// LayoutNotes say what to do about a place in the layout.
type LayoutNotes struct {
	// These name the place.
	Board, AtTheEnd string
	Above           Form[string]
	After           Form2[string, string]

	AddEmpty, RemoveEmpty, KeepOneEmpty, ClearEmpty Form[string]
	Add, Remove                                     Form2[string, string]
	Trim, EndLine, RepeatPrompt                     Form[string]
	StartWithMark                                   string
	More                                            Form[int]
}

// TestPart says that a part of the template's test fails: by itself, or by the fault of some check.
type TestPart struct {
	Fails   string
	FailsBy Form[string]
}

// TemplateTest names the parts of the template's own test, and says how it differs from a player.
type TemplateTest struct {
	Loading, MakesBridge, Wins, Refuses             TestPart
	InJavaScript, OnTheJVM, InputEnds, ReadsOutOnly string
}

// Closing has the sentences that end the report on a folder.
type Closing struct {
	// These say what was left out.
	NotAsked                       Form[string]
	VersionUnparsed, VersionNotYet string
	VersionOfKotlin                Form2[string, string]

	// These say whether the work can be handed in.
	ZeroByTest, ZeroByVersion, ZeroByBoth, ZeroByForm string
	TestPasses, NotReady, NothingFound                string
	WrongForm, OwnTests                               Form[string]
}

// Causes are the usual reasons for what was seen.
type Causes struct {
	DoesNotWait, ClosesEarly, TriesOutside, LosesThis, UseRequire string
	ReturnsTooSoon, UseCollect                                    string
	NeedsReturn, Java11Lacks, Moved                               Form[string]
	// These two are code, of three lines each.
	Chained, Returned                string
	DrawsWithoutEnd, FillsTheHeap    string
	LetterCase, LacksLine, LacksMain Form[string]
	Cycle                            Form2[string, string]
	TakeFromLibrary                  Form[string]
	JavasConsole                     string
	LacksRequire                     Form[string]
	RunsOn                           string
	HidesABug                        string
	DrewCells                        Form2[int, int]
	LengthIsAString                  string
	Unlike                           string
	UseEquals                        string
}

// Requirements is what is said of the source.
type Requirements struct {
	Heading, LeftToYou string
	More               Form[int]

	// These say what a solution does that keeps each.
	Length, Depth, Parameters                          Form[int]
	NoElse, Classes, Views, Throws, Catches, Libraries string
	OwnTests, FeatureList                              string

	// These say what stands at a place that breaks one.
	HasLines, HasDepth, HasParameters        Form2[string, int]
	NotDeclared, Added                       Form[string]
	Lacks, Uses                              Form2[string, string]
	Nameless, Outside, ReadsOutside, NoThrow string
	NoOwnTest, NoFeatureList                 string

	// These say why some were left out.
	DoesNotParse, TooBig Form[string]
	NoParser             string
}

// Characters names the sorts of character that are mistaken for each other.
type Characters struct {
	LineEnd, Space, Invisible, Hangul, Decomposed, FullWidth, Digit, Capital, Small, Symbol string
}

// Missing says why nothing can be checked, and what to do about it.
type Missing struct {
	Command, NoRunBit, InThisFolder, FolderNotAlone Form[string]
	CannotStart, Scratch                            Form[error]
	Solution, Nearby, NoProgram                     Form[string]
	GoToFolder                                      string
	Node, JDK                                       Form[int]
	Modules, Kotlin                                 string
	TestLibrary                                     Form[string]
	Compiler, Refuses                               Form2[string, string]
	NoAnswer                                        Form2[string, time.Duration]
	RaiseTimeout                                    string
}
