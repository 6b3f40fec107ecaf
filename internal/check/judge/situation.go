package judge

import (
	"iter"
	"strconv"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// Situation is a set of things that a game can bring about.
type Situation uint64

// A check passes only once the situations that it needs have been met.
const (
	Greeted Situation = 1 << iota // it got as far as a greeting should
	Started
	TookLength
	Moved
	Fell
	CrossedAll
	WonShort
	WonLong
	Ended
	FellFirst
	FellMiddle
	FellLast
	RetriedFirst
	RetriedMiddle
	RetriedLast
	RetriedOften
	CountedRetries
	QuitFirst
	QuitLast
	QuitAfterRetry
	RecoveredToWin
	RecoveredToQuit
	SawBridges // enough of them to tell whether they are random
	firstTrial // each of the Trials is a situation too
)

// Often is how many retries show a bridge that is drawn anew, but for a chance
// under one in a million.
const Often = 20

// Has reports whether the set holds all of another.
func (s Situation) Has(other Situation) bool { return s&other == other }

// HasAny reports whether the set holds some of another.
func (s Situation) HasAny(other Situation) bool { return s&other != 0 }

// Each yields the situations of the set one by one.
func (s Situation) Each() iter.Seq[Situation] {
	return func(yield func(Situation) bool) {
		for rest := s; rest != 0 && yield(rest&-rest); rest &= rest - 1 {
			continue
		}
	}
}

// before returns the situation that a game passes on its way to another, if any.
func (s Situation) before() Situation {
	switch t, isTrial := s.Trial(); {
	case s == Started:
		return 0
	case s == Greeted, s == TookLength, t.Prompt == transcript.AskLength:
		return Started
	case s == Moved, t.Prompt == transcript.AskMove && t.When == AtOnce:
		return TookLength
	case isTrial && t.When != AfterCrossing, (RetriedOften | CountedRetries | QuitAfterRetry | RecoveredToWin | RecoveredToQuit).Has(s):
		return Fell
	case s == RetriedFirst, s == QuitFirst:
		return FellFirst
	case s == RetriedMiddle:
		return FellMiddle
	case s == RetriedLast, s == QuitLast:
		return FellLast
	default:
		return Moved
	}
}

// Trial is a bad answer, with where it is typed.
type Trial struct {
	Prompt transcript.Kind
	Typed  string
	When   Moment
}

// Moment tells apart the times at which one prompt comes.
type Moment int

// A solution may have a path of its own for each.
const (
	AtOnce        Moment = iota
	AfterCrossing        // a move, where a refusal has something to spoil
	AfterRetry           // the first move after R, or a command after a second fall
)

var trials = func() (all []Trial) {
	add := func(prompt transcript.Kind, when Moment, typed ...string) {
		for _, s := range typed {
			all = append(all, Trial{prompt, s, when})
		}
	}
	add(transcript.AskLength, AtOnce, strconv.Itoa(game.MinLength-1), strconv.Itoa(game.MaxLength+1), "0", "-3", "", "a", "3a", "3.5")
	// A character class such as [U|D] or [U,D] lets a bar or a comma through.
	add(transcript.AskMove, AtOnce, "", "u", "d", "1", "A", "R", "UD", "|", ",")
	add(transcript.AskMove, AfterCrossing, "A")
	add(transcript.AskMove, AfterRetry, "A")
	add(transcript.AskCommand, AtOnce, "", "r", "q", "1", "A", "U", "RQ", "|", ",")
	add(transcript.AskCommand, AfterRetry, "A")
	return all
}()

// Trial returns the trial that a single situation stands for, if it does.
func (s Situation) Trial() (Trial, bool) {
	for i, t := range trials {
		if s == firstTrial<<i {
			return t, true
		}
	}
	return Trial{}, false
}

func trialsWhere(wanted func(Trial) bool) (s Situation) {
	for i, t := range trials {
		if wanted(t) {
			s |= firstTrial << i
		}
	}
	return s
}

// TrialsAt returns the trials of a prompt.
func TrialsAt(prompt transcript.Kind) Situation {
	return trialsWhere(func(t Trial) bool { return t.Prompt == prompt })
}

// AllTrials are the trials of all three prompts.
const AllTrials = ^(firstTrial - 1)
