// Package text holds every sentence that a player reads, one table for each
// language, and lays out the lines that the front ends print.
package text

import (
	"fmt"

	"bridgegame/internal/game"
)

// Language is the tag by which a player chooses a table.
type Language string

// The languages that have a table.
const (
	Korean  Language = "ko"
	English Language = "en"
)

// Languages returns those that have a table.
func Languages() []Language { return []Language{Korean, English} }

// In makes the table of a language.
func In(lang Language) *Table {
	if lang == Korean {
		return korean()
	}
	return english()
}

// These start their lines in every language, for scripts to match.
const (
	ErrorPrefix   = "[ERROR] "
	WarningPrefix = "[WARNING] "
)

// Form is a sentence with one gap. Its type says what fills the gap, so the
// compiler checks each use, whichever language the sentence comes from.
type Form[A comparable] string

// With returns the sentence with its gap filled.
func (f Form[A]) With(a A) string { return fmt.Sprintf(string(f), a) }

// Form2 is a sentence with two gaps.
type Form2[A, B comparable] string

// With returns the sentence with its gaps filled.
func (f Form2[A, B]) With(a A, b B) string { return fmt.Sprintf(string(f), a, b) }

// Lengths fills a sentence with the shortest and the longest bridge.
func Lengths(form Form2[int, int]) string { return form.With(game.MinLength, game.MaxLength) }

// dailyRules is the daily's rules, as flags would give them.
func dailyRules() string {
	return ruleFlags(game.Rules{Retry: game.DailyRetry, Lives: game.DailyLives})
}

// Table is one language.
type Table struct {
	Language Language
	IsByFlag bool // The command line has named the language.

	Dialogue Dialogue
	Refusal  Refusal
	Result   Result
	Sentence Sentence
	Summary  Summary
	Screen   Screen
	Keys     Keys
	Home     Home
	Daily    Daily
	Run      Run
	Records  Records
	Stats    Stats
	Usage    Usage
	Failure  Failure
}

// Dialogue is what the game says while it is played line by line.
type Dialogue struct {
	Greeting   string
	AskLength  string
	AskMove    string
	AskCommand string
	LivesLeft  Form[int]
	PressEnter string
}

// Refusal says why an answer was not accepted. The gaps take the two letters
// that would have been.
type Refusal struct {
	BlankLength string
	OutOfRange  string
	NotDigits   string
	Blank       Form2[game.Action, game.Action]
	LowerCase   Form2[game.Action, game.Action]
	Hangul      Form2[game.Action, game.Action]
	NoLetter    Form2[game.Action, game.Action]
	OtherLetter Form2[game.Action, game.Action]
}

// Result is what follows a finished game.
type Result struct {
	Heading  string
	Won      string
	Lost     string
	Outcome  Form[string]
	Attempts Form[int]
}

// Sentence tells the latest step in words, in place of the board.
type Sentence struct {
	NearBank Form[int]
	Position Form2[int, int]
	Up       string
	Down     string
	Held     string
	Fell     string
	Standing Form2[int, int]
	Fallen   Form2[int, int]
	Attempt  Form[int]
	Lives    Form[int]
	NoLimit  string
}

// Summary tells luck from skill, and gives the player a line to share.
type Summary struct {
	Slips     Form[int]
	Luck      Form[game.Chance]
	Share     Form[string]
	Cells     Form2[int, int]
	Counts    Form2[int, int]
	Replay    string
	Beats     Form[int]
	BeatsNone string
	Copy      string
}

// Screen is the full-screen game. It holds no character of ambiguous width,
// such as an arrow or a middle dot, because Korean terminals draw those double.
type Screen struct {
	Title          string
	Crossed        Form2[int, int]
	Attempt        Form[int]
	Lives          Form[int]
	NoLimit        string
	Choose         string
	Recall         string
	Fell           string
	TooSmall       string
	WillRestart    string
	Restarts       string
	WonAtOnce      string
	WasHangul      string
	WasOtherScript string
	Won            string
	OutOfLives     string
}

// Keys names the keys of the full-screen game, and what they do.
type Keys struct {
	Start, Choose, Set, Rules, Scroll, Back Hint // at home and in the statistics
	Up, Down, Retry, GiveUp, Next, Replay   Hint // on a bridge
	Show, ShowNext, EndRun, NextRun         Hint // in a run
	Confirm, Cancel, Pick, PickAndEnter     Hint
	Home, Leave, Escape                     Hint
}

// Hint names some keys, and says what they do.
type Hint struct{ Keys, Does string }

func (h Hint) String() string { return "[" + h.Keys + "] " + h.Does }

// Home is the screen on which the full screen opens.
type Home struct {
	New                                 string
	Daily                               string
	Run                                 string
	DailyRun                            string
	Yesterdays, YesterdaysRun           string
	Resume                              string
	Stats                               string
	AboutNew                            string
	AboutStay, AboutRestart, AboutLives string
	AboutDaily                          string
	AboutFinished                       string
	AboutRun                            string
	AboutDailyRun                       string
	AboutResume                         string
	AboutStats                          string
	Position                            Form2[int, int]
	NotPlayed                           string
	UnderWay                            string
	Won                                 Form[int]
	Score                               Form[int]
	Streak                              Form[int]
	Loading                             string
	NoGames                             string
}

// Daily is what is said of a daily bridge or a daily run, in either front end.
type Daily struct {
	Rules                   Form2[int, int]
	RunRules                Form2[int, int]
	GoingOn                 string
	Replay                  string
	OffDay, LeftBehind      string
	InUse                   string
	Confirm                 string
	QuitEnds                string
	Streak                  Form[int]
	StreakEnded, NoStreak   string
	KeepByBridge, KeepByRun Form[int]
	Tomorrow                string
	Ready                   string
	BegunElsewhere          string
	QuitGivesUp             string
	OutOfLuck               string
	DayAfter                string
	Bridge, OtherDaysBridge Form[string]
	Run, OtherDaysRun       Form[string]
	// These two are layouts for time.Format.
	Date         string
	DateWithYear string
}

// Run is the memory run.
type Run struct {
	Title    string
	Greeting string
	Next     Form2[int, int]
	AskShow  string
	AskMoves string
	Up       string
	Down     string
	Path     Form[string]
	PathWas  Form[string]
	Score    Form[int]
	Share    Form[int]
	Length   Form[int]
	Best     Form[int]
	Ready    string
	Look     string
	Seconds  Form[float64]
	Walk     string
	Crossed  Form[int]
	Fell     string
	NewBest  string
	Perfect  string
}

// Records is what the game says about saving, and about what it finds saved.
type Records struct {
	Resume, ResumeAtHome Form[string]
	RunCountsLater       string
	CannotSave           Form[error]
	NotSaved             Form[error]
	NoFolder             string
	NothingToResume      string
	AllInUse             string
	NoTerminal           string
	CannotResume         Form[error]
	Damaged              string
	BreaksRules          string
	Unreadable           Form[error]
	Newer                string
	NotAFile             string
	Locked               string
	MoreSkipped          Form[int]
	UnknownZone          Form[string]
}

// Stats is the page of statistics.
type Stats struct {
	NoGames                 Form[string]
	Games                   Form[int]
	Outcomes                Form2[int, int]
	Unfinished              Form[int]
	Damaged                 Form[int]
	Streak                  Form[int]
	Longest                 Form[int]
	Weekdays                string // from Sunday, each two columns wide
	Legend                  string
	SayWon                  Form[int]
	SayLost                 Form2[int, string]
	SayNotPlayed            Form[int]
	SayOpen                 string
	SayUnfinished           Form[string]
	Unseen                  string
	Best                    Form[string]
	Length, WonAt, WonGames string
	Calendar, RunCalendar   string
	Stay                    string
	Restart                 string
	Memory                  string
	Runs                    Form[int]
	UnfinishedRuns          Form[int]
	BestRun                 Form[int]
	RunStreak               Form[int]
	Scores                  string
	SayBest                 Form2[int, string]
	SayFewest               Form[int]
	SayWins                 Form2[int, int]
	LegendOfLuck            string
	SayOutOfLuck            Form[int]
	SayCalendar             string
	SayRunCalendar          string
	SayManyLost             Form[int]
	SayScore                Form2[string, int]
	SayCut                  string
}

// Usage says what is wrong with a command line. A gap takes what was typed.
type Usage struct {
	SeeHelp         Form[string]
	Stray           Form[string]
	Exclusive       Form2[string, string]
	BadValue        Form2[string, string]
	WantLanguage    string
	WantRetry       string
	WantLength      string
	WantSides       string
	WantLives       string
	WantCodeShape   string
	WantCodeChecked string
	WantTimeout     string
	WantDay         string
	DayNeedsEquals  Form[game.Day]
	DailyFixesRules Form[string]
	NoScreen        Form[string]
	DescribeScreen  string
	RunNeedsScreen  Form[string]
	ResumeRun       string
	DidYouMean      Form[string]
	UnknownFlag     Form[string]
	NeedsValue      Form[string]
	WantBool        string
	WantShell       string
}

// Failure says why the program could not go on. A gap takes the cause.
type Failure struct {
	InputEnded  string
	LineTooLong string
	CannotRead  Form[error]
	CannotWrite Form[error]
	Screen      Form[error]
}
