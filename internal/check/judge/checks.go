package judge

import (
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

// ID names a check or a rule. Programs rely on these names.
type ID string

// Check is all that is known of one check, or of one of the assignment's rules.
type Check struct {
	ID    ID
	Words func(*words.Topics) words.Topic
	// IsOfForm is set if its findings are places at which a right game only looks different.
	// They make one list, and fail only where that is demanded.
	IsOfForm bool
	// Ground is the one on which the assignment gives zero for it, if any.
	Ground Ground

	// A check passes once the situations that it needs have been met, with no finding.
	needs Situation
	// A rule has a function instead, which goes over the games.
	tell func(*Evidence) telling
}

// Ground is one of the reasons for which the assignment gives zero.
type Ground int

// We can foretell the first two. Of the third we know the words, and not how strictly it is marked.
const (
	NoZero Ground = iota
	FailsTheTest
	NeedsNewer
	WrongForm // It does not start, or its output is not in the stated format.
)

// These are the checks. The referee notes their findings.
var (
	Start = &Check{
		ID: "start", Words: func(t *words.Topics) words.Topic { return t.Start },
		needs: Started, Ground: WrongForm,
	}
	Greeting = &Check{
		ID: "greeting", Words: func(t *words.Topics) words.Topic { return t.Greeting },
		needs: Greeted, Ground: WrongForm,
	}
	Prompts = &Check{
		ID: "prompts", Words: func(t *words.Topics) words.Topic { return t.Prompts },
		needs: Fell, Ground: WrongForm,
	}
	Length = &Check{
		ID: "length", Words: func(t *words.Topics) words.Topic { return t.Length },
		needs: WonShort | WonLong,
	}
	Board = &Check{
		ID: "board", Words: func(t *words.Topics) words.Topic { return t.Board },
		needs: CrossedAll, Ground: WrongForm,
	}
	Fall = &Check{
		ID: "fall", Words: func(t *words.Topics) words.Topic { return t.Fall },
		needs: FellFirst | FellMiddle | FellLast,
	}
	Retry = &Check{
		ID: "retry", Words: func(t *words.Topics) words.Topic { return t.Retry },
		needs: RetriedFirst | RetriedMiddle | RetriedLast | RetriedOften,
	}
	Win = &Check{
		ID: "win", Words: func(t *words.Topics) words.Topic { return t.Win },
		needs: WonShort, Ground: WrongForm,
	}
	Quit = &Check{
		ID: "quit", Words: func(t *words.Topics) words.Topic { return t.Quit },
		needs: QuitFirst | QuitLast | QuitAfterRetry, Ground: WrongForm,
	}
	Attempts = &Check{
		ID: "attempts", Words: func(t *words.Topics) words.Topic { return t.Attempts },
		needs: CountedRetries,
	}
	Exit = &Check{
		ID: "exit", Words: func(t *words.Topics) words.Topic { return t.Exit },
		needs: Ended,
	}
	BadLength = &Check{
		ID: "bad-length", Words: func(t *words.Topics) words.Topic { return t.BadLength },
		needs: TrialsAt(transcript.AskLength),
	}
	BadMove = &Check{
		ID: "bad-move", Words: func(t *words.Topics) words.Topic { return t.BadMove },
		needs: TrialsAt(transcript.AskMove),
	}
	BadCommand = &Check{
		ID: "bad-command", Words: func(t *words.Topics) words.Topic { return t.BadCommand },
		needs: TrialsAt(transcript.AskCommand),
	}
	Recovery = &Check{
		ID: "recovery", Words: func(t *words.Topics) words.Topic { return t.Recovery },
		needs: RecoveredToWin | RecoveredToQuit,
	}
	Random = &Check{
		ID: "random", Words: func(t *words.Topics) words.Topic { return t.Random },
		needs: SawBridges,
	}
	Layout = &Check{
		ID: "layout", Words: func(t *words.Topics) words.Topic { return t.Layout },
		needs: Ended, IsOfForm: true,
	}
)

// checks are in the order of the report.
var checks = []*Check{
	Start, Greeting, Prompts, Length, Board, Fall, Retry, Win, Quit, Attempts, Exit,
	BadLength, BadMove, BadCommand, Recovery, Random, Layout,
}

// badCheck returns the check on the bad answers at a prompt.
func badCheck(prompt transcript.Kind) *Check {
	switch prompt {
	case transcript.AskLength:
		return BadLength
	case transcript.AskMove:
		return BadMove
	default:
		return BadCommand
	}
}
