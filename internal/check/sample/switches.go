package sample

// Switch turns on one habit or fault. With none, the sample is correct, and
// restarts after a retry.
type Switch string

// Habits that are as good as the contract.
const (
	Stay                 Switch = "stay"
	CRLF                 Switch = "crlf"
	Colours              Switch = "colours"
	CP949                Switch = "cp949"
	InPieces             Switch = "in-pieces"
	Slow                 Switch = "slow"
	ErrorsOnStderr       Switch = "errors-on-stderr"
	JavaNoise            Switch = "java-noise"
	LateLineEnds         Switch = "late-line-ends"
	LatePrompt           Switch = "late-prompt"
	WaitsForInputToClose Switch = "waits-for-input-to-close"
	SeededByClock        Switch = "seeded-by-clock"
)

// Habits that only the layout shows.
const (
	NoEmptyLines         Switch = "no-empty-lines"
	NoLineEndAfterPrompt Switch = "no-line-end-after-prompt"
	NoPromptAfterRefusal Switch = "no-prompt-after-refusal"
	Echoes               Switch = "echoes"
	PrintsBridge         Switch = "prints-bridge"
	StackTraces          Switch = "stack-traces"
	TrailingSpaces       Switch = "trailing-spaces"
	GluedLines           Switch = "glued-lines"
	PromptsTwice         Switch = "prompts-twice"
	InputMarker          Switch = "input-marker"
)

// Faults.
const (
	CrashAtStart          Switch = "crash-at-start"
	HangAtStart           Switch = "hang-at-start"
	DoesNotWait           Switch = "does-not-wait"
	AsksAndEndsOnLastFall Switch = "asks-and-ends-on-last-fall"
	CLocale               Switch = "c-locale"
	NoGreeting            Switch = "no-greeting"
	MisspeltGreeting      Switch = "misspelt-greeting"
	ControlCharacters     Switch = "control-characters"
	MisspeltPrompts       Switch = "misspelt-prompts"
	Refuses3              Switch = "refuses-3"
	Refuses20             Switch = "refuses-20"
	CellTooMany           Switch = "cell-too-many"
	CellTooFew            Switch = "cell-too-few"
	HangulBar             Switch = "hangul-bar"
	RowsSwapped           Switch = "rows-swapped"
	NoBoard               Switch = "no-board"
	NoWinningBoard        Switch = "no-winning-board"
	CrashOnMove           Switch = "crash-on-move"
	LastFallWins          Switch = "last-fall-wins"
	FallEndsGame          Switch = "fall-ends-game"
	HangOnFall            Switch = "hang-on-fall"
	NeverFalls            Switch = "never-falls"
	NewBridgeOnRetry      Switch = "new-bridge-on-retry"
	KeepsOldSteps         Switch = "keeps-old-steps"
	StaysOnLastCell       Switch = "stays-on-last-cell"
	CrashOnRetry          Switch = "crash-on-retry"
	WinSaysLost           Switch = "win-says-lost"
	SilentWin             Switch = "silent-win"
	WinAsksRetry          Switch = "win-asks-retry"
	QuitOnLastWins        Switch = "quit-on-last-wins"
	QuitClearsBoard       Switch = "quit-clears-board"
	CountsNoRetries       Switch = "counts-no-retries"
	MisspeltCount         Switch = "misspelt-count"
	Exits1                Switch = "exits-1"
	NeverExits            Switch = "never-exits"
	AsksAfterEnd          Switch = "asks-after-end"
	ReadsLeadingDigits    Switch = "reads-leading-digits"
	CrashOnLetters        Switch = "crash-on-letters"
	TakesSmallMoves       Switch = "takes-small-moves"
	TakesAnyCommand       Switch = "takes-any-command"
	NoErrorMark           Switch = "no-error-mark"
	ExitsOnRefusal        Switch = "exits-on-refusal"
	HangOnRefusal         Switch = "hang-on-refusal"
	FloodsOnRefusal       Switch = "floods-on-refusal"
	CountsRefusals        Switch = "counts-refusals"
	DropsRereadCommand    Switch = "drops-reread-command"
	RefusesOnlyOnce       Switch = "refuses-only-once"
	FixedBridge           Switch = "fixed-bridge"
	OneDraw               Switch = "one-draw"
)
