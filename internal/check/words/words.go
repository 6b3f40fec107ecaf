// Package words holds every sentence that "bridgegame check" says, one table for each language.
package words

import (
	"time"

	"bridgegame/internal/text"
)

// Table is one language.
type Table struct {
	Topics       Topics
	Report       Report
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

// In returns the table of a language.
func In(lang text.Language) *Table {
	if lang == text.Korean {
		return korean()
	}
	return english()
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

// Report is the frame of the report.
type Report struct {
	Progress                  text.Form[int]
	Compiling                 string
	Command                   text.Form[string]
	Folder                    text.Form2[string, string]
	Rule                      text.Form[string]
	Stay, Restart             string
	Pass, Fail, Skipped, Note string
	Blocked                   text.Form[string]
	NeverMet                  text.Form[int]
	Rules                     string
	Count                     text.Form2[int, int]
	OnlyBroken                text.Form2[int, int]
	Broken, Notes             text.Form[int]
	More                      string

	FixFirst, LookFirst, NextStep, StopsHere, PrintsNothing string

	Transcript         string
	Answers            text.Form[string]
	Expected, Came     string
	Nothing, EmptyLine string
	Difference         text.Form2[string, string]
	Callers, Cause     text.Form[string]
	Reproduce          string

	Idle, Exited, Endless, OutOfMemory         string
	Crashed, CrashedWith, SameCrash, SameCause text.Form[string]
	Hung                                       text.Form[time.Duration]
	Flooded                                    text.Form[int]
	Stderr                                     string
	OtherCompiler                              text.Form2[string, string]
	OnBridge                                   text.Form[string]
	OtherBridge                                text.Form[string]
	AnyBoard                                   string
}

// Flaw says in what way a check failed. Its advice, if it has any, follows in a finding in
// full, unless the cause is known.
type Flaw struct{ Seen, Advice string }

// Flaws are those of the checks, of the rules, and of the template's test.
type Flaws struct {
	NotCompiled, NotUTF8, Garbled, Decomposed, NeverAsked, WrongLine, MissingLine, LateGreeting                       Flaw
	NotPlayed, RanOn, EndedEarly, WentOn, NoBoard, NoWinningBoard, Misdrawn, WrongMarks, BothSidesFall                Flaw
	FallNotAsked, FellOnHeldSide, HeldOnFallenSide, NeitherRule, Stayed, Restarted, NoFinalBlock                      Flaw
	Refused, CellTooMany, SecondBlock, AskedAgain, LeftOpen, BadExit, Accepted, NoErrorMark, NotReadAgain, SameBridge Flaw
	OneSide, OtherLines, Decorated, ErrorNotFirst, PromptNotRepeated, NoLineEnd                                       Flaw

	NotDrawn, OtherRange, OtherBridge, ReadsItself, PrintsItself, CallsExit, UsesNewer Flaw

	TestLacks, TestThrows, TestGetsNoBridge, TestGetsOtherBridge, TestMissesOutput, TestNeverEnds, TestNotCompiled Flaw
	TestNotStrict, TestExits, TestLeftToLuck, TestCannotRequire                                                    Flaw
}

// Advice follows how a solution ended, unless the cause is known.
type Advice struct {
	Hung, Flush, Flooded string
}

// Role says what a place in the source is.
type Role struct{ InFull, InShort text.Form[string] }

// Roles are the things that a place can be. Only the first two are where the bug is.
type Roles struct {
	ToChange, ToStartAt, Crashed, NotCompiled, Printed, LastPrinted, Read, Drawn, Stopped, Declared Role
}

// LayoutNotes say what to do about a place in the layout.
type LayoutNotes struct {
	// These name the occasion, and then the place.
	OnStep, OnFall, OnWin, OnQuit, OnRetry, OnLength, OnRefusal, OnEveryMove string
	Board, AtTheEnd, BetweenRows                                             string
	Above, Below                                                             text.Form[string]

	AddEmpty, RemoveEmpty, KeepOneEmpty, ClearEmpty text.Form[string]
	Add, Remove, RemoveCopy                         text.Form2[string, string]
	Trim, EndLine, RepeatPrompt                     text.Form[string]
	StartWithMark                                   string
	More                                            text.Form[int]
}

// TestPart says that a part of the template's test fails: by itself, or by the fault of some check.
type TestPart struct {
	Fails   string
	FailsBy text.Form[string]
}

// TemplateTest names the parts of the template's own test, and says how it differs from a player.
type TemplateTest struct {
	Loading, MakesBridge, Wins, Refuses                         TestPart
	InJavaScript, OnTheJVM, InputEnds, ReadsOutOnly, NotANumber string
}

// Closing has the sentences that end the report on a folder.
type Closing struct {
	// These say what was left out.
	NotAsked                       text.Form[string]
	VersionUnparsed, VersionNotYet string
	VersionOfKotlin                text.Form2[string, string]

	// These say whether the work can be handed in.
	ZeroByTest, ZeroByVersion, ZeroByBoth, ZeroByForm string
	TestPasses, NotReady, StillOpen, NothingFound     string
	WrongForm, OwnTests, Uncommitted                  text.Form[string]
}

// Causes are the usual reasons for what was seen.
type Causes struct {
	TakesAFraction, TakesATail, ParseInt, TakesNonDigits, TakesOutOfRange string
	TakesSmallLetters, TakesAPart, AskInACallback, AskInALoop             string
	TakesAMark, TestTheText, NotAskedAgain, Uncaught                      text.Form[string]

	DoesNotWait, ClosesEarly, TriesOutside, LosesThis, UseRequire string
	ReturnsTooSoon, UseCollect                                    string
	NeedsReturn, Java11Lacks, Moved                               text.Form[string]
	// These two are code, of three lines each.
	Chained, Returned                string
	DrawsWithoutEnd, FillsTheHeap    string
	LetterCase, LacksLine, LacksMain text.Form[string]
	Cycle, Renamed                   text.Form2[string, string]
	TakeFromLibrary                  text.Form[string]
	JavasConsole, OtherRequires      string
	LacksRequire, LacksImport        text.Form[string]
	RunsOn                           string
	HidesABug                        string
	DrewCells                        text.Form2[int, int]
	LengthIsAString                  string
	Unlike                           string
	UseEquals                        string
}

// Requirements is what is said of the source.
type Requirements struct {
	Heading, LeftToYou string
	More               text.Form[int]

	// These say what a solution does that keeps each.
	Length, Depth, Parameters                          text.Form[int]
	NoElse, Classes, Views, Throws, Catches, Libraries string
	OwnTests, FeatureList                              string

	// These say what stands at a place that breaks one.
	HasLines, HasDepth, HasParameters        text.Form2[string, int]
	NotDeclared, Added                       text.Form[string]
	Lacks, Uses                              text.Form2[string, string]
	Nameless, Outside, ReadsOutside, NoThrow string
	NoOwnTest, HoldsNoTest, NoFeatureList    string

	// These say why some were left out.
	DoesNotParse, TooBig text.Form[string]
	NoParser             string
}

// Characters names the sorts of character that are mistaken for each other.
type Characters struct {
	LineEnd, Space, Invisible, Hangul, Decomposed, FullWidth, Digit, Capital, Small, Symbol string
}

// Missing says why nothing can be checked, and what to do about it.
type Missing struct {
	Command, NoRunBit, InThisFolder, FolderNotAlone text.Form[string]
	CannotStart, Scratch                            text.Form[error]
	Moved                                           text.Form2[string, string]
	Solution, Nearby, NoProgram                     text.Form[string]
	GoToFolder                                      string
	Node, JDK                                       text.Form[int]
	Modules, Kotlin                                 string
	TestLibrary                                     text.Form[string]
	Compiler, Refuses                               text.Form2[string, string]
	NoAnswer                                        text.Form2[string, time.Duration]
	RaiseTimeout                                    string
}
