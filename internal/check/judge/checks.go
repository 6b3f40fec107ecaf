// Package judge holds transcripts against the rules of the game. It is a pure
// function of them: it runs nothing, and has no clock.
//
// Follow referees one game, and notes what it met and what went wrong. Weigh pools
// the games, and its Verdict gives each fault to one check.
//
// To add a check, declare and list it below, give it a topic in the package text, and have
// the referee note a finding for it.
//
// A false alarm is worse than a miss: it sends a beginner to hunt a bug that is
// not there.
package judge

import (
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// ID names a check or a rule. Programs rely on these names.
type ID string

// check is one thing that a solution should do.
type check struct {
	id    ID
	needs Situation // must all have been met for a pass
	topic func(*topics) topic
}

type (
	topics = text.Topics
	topic  = text.Topic
)

// checks are in the order of the report.
var checks = []*check{
	start, greeting, prompts, length, board, fall, retry, win, quit, attempts, exit,
	badLength, badMove, badCommand, recovery, random, layout,
}

var (
	start      = &check{"start", Started, func(t *topics) topic { return t.Start }}
	greeting   = &check{"greeting", Greeted, func(t *topics) topic { return t.Greeting }}
	prompts    = &check{"prompts", Fell, func(t *topics) topic { return t.Prompts }}
	length     = &check{"length", WonShort | WonLong, func(t *topics) topic { return t.Length }}
	board      = &check{"board", CrossedAll, func(t *topics) topic { return t.Board }}
	fall       = &check{"fall", FellFirst | FellMiddle | FellLast, func(t *topics) topic { return t.Fall }}
	retry      = &check{"retry", RetriedFirst | RetriedMiddle | RetriedLast | RetriedOften, func(t *topics) topic { return t.Retry }}
	win        = &check{"win", WonShort, func(t *topics) topic { return t.Win }}
	quit       = &check{"quit", QuitFirst | QuitLast | QuitAfterRetry, func(t *topics) topic { return t.Quit }}
	attempts   = &check{"attempts", CountedRetries, func(t *topics) topic { return t.Attempts }}
	exit       = &check{"exit", Ended, func(t *topics) topic { return t.Exit }}
	badLength  = &check{"bad-length", TrialsAt(transcript.AskLength), func(t *topics) topic { return t.BadLength }}
	badMove    = &check{"bad-move", TrialsAt(transcript.AskMove), func(t *topics) topic { return t.BadMove }}
	badCommand = &check{"bad-command", TrialsAt(transcript.AskCommand), func(t *topics) topic { return t.BadCommand }}
	recovery   = &check{"recovery", RecoveredToWin | RecoveredToQuit, func(t *topics) topic { return t.Recovery }}
	random     = &check{"random", SawBridges, func(t *topics) topic { return t.Random }}
	layout     = &check{"layout", Ended, func(t *topics) topic { return t.Layout }}
)

func badCheck(prompt transcript.Kind) *check {
	return map[transcript.Kind]*check{transcript.AskLength: badLength, transcript.AskMove: badMove, transcript.AskCommand: badCommand}[prompt]
}
