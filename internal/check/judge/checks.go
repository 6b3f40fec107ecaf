package judge

import (
	"bridgegame/internal/check/transcript"
)

// ID names a check or a rule. Programs rely on these names.
type ID string

// These are the checks.
const (
	start      ID = "start"
	greeting   ID = "greeting"
	prompts    ID = "prompts"
	length     ID = "length"
	board      ID = "board"
	fall       ID = "fall"
	retry      ID = "retry"
	win        ID = "win"
	quit       ID = "quit"
	attempts   ID = "attempts"
	exit       ID = "exit"
	badLength  ID = "bad-length"
	badMove    ID = "bad-move"
	badCommand ID = "bad-command"
	recovery   ID = "recovery"
	random     ID = "random"
	layout     ID = "layout"
)

// A diagnosis treats these checks apart from the others.
const (
	CheckStart  = start
	CheckRetry  = retry
	CheckLayout = layout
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

// checks are in the order of the report.
var checks = []ID{
	start, greeting, prompts, length, board, fall, retry, win, quit, attempts, exit,
	badLength, badMove, badCommand, recovery, random, layout,
}

func badCheck(prompt transcript.Kind) ID {
	return map[transcript.Kind]ID{transcript.AskLength: badLength, transcript.AskMove: badMove, transcript.AskCommand: badCommand}[prompt]
}
