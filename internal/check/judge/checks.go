package judge

import (
	"bridgegame/internal/check/transcript"
)

// ID names a check or a rule. Programs rely on these names.
type ID string

// These are the checks.
const (
	CheckStart      ID = "start"
	CheckGreeting   ID = "greeting"
	CheckPrompts    ID = "prompts"
	CheckLength     ID = "length"
	CheckBoard      ID = "board"
	CheckFall       ID = "fall"
	CheckRetry      ID = "retry"
	CheckWin        ID = "win"
	CheckQuit       ID = "quit"
	CheckAttempts   ID = "attempts"
	CheckExit       ID = "exit"
	CheckBadLength  ID = "bad-length"
	CheckBadMove    ID = "bad-move"
	CheckBadCommand ID = "bad-command"
	CheckRecovery   ID = "recovery"
	CheckRandom     ID = "random"
	CheckLayout     ID = "layout"
)

// These are the rules of the assignment.
const (
	RuleRestart      ID = "restart"
	RuleDraws        ID = "draws"
	RuleConsole      ID = "console"
	RuleErrorPrefix  ID = "error-prefix"
	RuleNoExit       ID = "no-exit"
	RuleVersion      ID = "version"
	RuleTemplateTest ID = "template-test"
)

// check is one thing that a solution should do.
type check struct {
	id    ID
	needs Situation // must all have been met for a pass
}

// checks are in the order of the report.
var checks = []*check{
	start, greeting, prompts, length, board, fall, retry, win, quit, attempts, exit,
	badLength, badMove, badCommand, recovery, random, layout,
}

var (
	start      = &check{CheckStart, Started}
	greeting   = &check{CheckGreeting, Greeted}
	prompts    = &check{CheckPrompts, Fell}
	length     = &check{CheckLength, WonShort | WonLong}
	board      = &check{CheckBoard, CrossedAll}
	fall       = &check{CheckFall, FellFirst | FellMiddle | FellLast}
	retry      = &check{CheckRetry, RetriedFirst | RetriedMiddle | RetriedLast | RetriedOften}
	win        = &check{CheckWin, WonShort}
	quit       = &check{CheckQuit, QuitFirst | QuitLast | QuitAfterRetry}
	attempts   = &check{CheckAttempts, CountedRetries}
	exit       = &check{CheckExit, Ended}
	badLength  = &check{CheckBadLength, TrialsAt(transcript.AskLength)}
	badMove    = &check{CheckBadMove, TrialsAt(transcript.AskMove)}
	badCommand = &check{CheckBadCommand, TrialsAt(transcript.AskCommand)}
	recovery   = &check{CheckRecovery, RecoveredToWin | RecoveredToQuit}
	random     = &check{CheckRandom, SawBridges}
	layout     = &check{CheckLayout, Ended}
)

func badCheck(prompt transcript.Kind) *check {
	return map[transcript.Kind]*check{transcript.AskLength: badLength, transcript.AskMove: badMove, transcript.AskCommand: badCommand}[prompt]
}
