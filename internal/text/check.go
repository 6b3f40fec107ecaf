package text

import "time"

// Check is what "bridgegame check" says. It is a table apart, so that a game
// does not pay for it.
type Check struct {
	Topics     Topics
	Report     CheckReport
	Flaws      Flaws
	Characters Characters
	Missing    Missing
}

// Check returns the sentences of "bridgegame check" in the table's language.
func (t *Table) Check() *Check {
	if t.lang == Korean {
		return koreanCheck()
	}
	return englishCheck()
}

// Topic is one check: what a solution that passes it does, and the rule in full.
type Topic struct{ Name, Rule string }

// Topics are the checks.
type Topics struct {
	Start, Greeting, Prompts, Length, Board, Fall, Retry, Win, Quit, Attempts, Exit Topic
	BadLength, BadMove, BadCommand, Recovery, Random, Layout                        Topic
}

// CheckReport is the frame of the report.
type CheckReport struct {
	Progress   Form[int]
	Command    Form[string]
	Rule       Form[string]
	Stay       string
	Restart    string
	NoRule     string
	Pass       string
	Fail       string
	Skipped    string
	Note       string
	Blocked    Form[string]
	NeverMet   Form[int]
	Count      Form2[int, int]
	Transcript string
	Answers    Form[string]
	Expected   string
	Came       string
	Nothing    string
	EmptyLine  string
	Difference Form2[string, string]
	Exited     Form[int]
	Died       Form[error]
	Hung       Form[time.Duration]
	Flooded    Form[int]
	Stderr     string
}

// Flaws says in what way a check failed. A number is a cell, from 1, or a length.
type Flaws struct {
	NotCompiled       string
	NeverAsked        string
	Garbled           string
	WrongLine         string
	NotPlayed         Form[string]
	RanOn             string
	EndedEarly        Form[int]
	WentOn            Form[int]
	NoBoard           string
	NoWinningBoard    string
	Misdrawn          string
	WrongMarks        string
	FallNotAsked      Form[int]
	FellOnHeldSide    Form[int]
	HeldOnFallenSide  Form[int]
	NeitherRule       string
	OtherRule         string
	NoFinalBlock      string
	AskedAgain        string
	BadExit           string
	Accepted          string
	NoErrorMark       string
	NotReadAgain      string
	SameBridge        string
	OneSide           string
	OtherLines        string
	ErrorNotFirst     string
	PromptNotRepeated string
	NoLineEnd         string
}

// Characters names the sorts of character that are mistaken for each other.
type Characters struct {
	LineEnd   string
	Space     string
	Invisible string
	Hangul    string
	FullWidth string
	Digit     string
	Capital   string
	Small     string
	Symbol    string
}

// Missing says why nothing can be checked, and what to do about it.
type Missing struct {
	Command  Form[string]
	Solution string
	Node     string
	Modules  string
	JDK      string
	Jar      Form[string]
}
