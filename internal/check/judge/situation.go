package judge

import (
	"iter"
	"slices"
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

// Script is the shortest game that brings some situations about. The package plan plays them in this order.
type Script int

// Every game is a start, and a trial has a game of its own, so those have no script.
const (
	noScript Script = iota
	WinsShort
	WinsLong
	ShowsBridge
	QuitsOnFirst
	RetriesInMiddle
	QuitsOnLast
	RetriesOften
	RetriesOnLast
	QuitsAfterRetry
	RecoversToWin
	RecoversToQuit
)

// trait is a set of things that may be true of a situation.
type trait int

const (
	needsAFall      trait = 1 << iota // It is out of reach if the solution lets nobody fall.
	needsNoCrossing                   // It is in reach even if the solution lets nobody cross a cell.
	needsARetry                       // It lies behind an obstacle.
	despiteSuspect                    // A game with a suspect still counts for it.
)

// fact is all that is known of one situation.
type fact struct {
	is     Situation
	after  Situation // which a game passes on its way there
	script Script
	traits trait
}

var facts = []fact{
	{Started, 0, noScript, despiteSuspect},
	{Greeted, Started, noScript, despiteSuspect},
	{TookLength, Started, WinsShort, 0},
	{Moved, TookLength, WinsShort, 0},
	{CrossedAll, Moved, WinsShort, 0},
	{WonShort, Moved, WinsShort, 0},
	{WonLong, Moved, WinsLong, 0},
	{Ended, Moved, WinsShort, needsNoCrossing},
	{SawBridges, Moved, ShowsBridge, 0},
	{Fell, Moved, QuitsOnFirst, needsAFall | needsNoCrossing},
	{FellFirst, Moved, QuitsOnFirst, needsAFall | needsNoCrossing},
	{FellMiddle, Moved, RetriesInMiddle, needsAFall},
	{FellLast, Moved, QuitsOnLast, needsAFall},
	{RetriedFirst, FellFirst, RetriesOften, needsARetry},
	{RetriedMiddle, FellMiddle, RetriesInMiddle, needsARetry},
	{RetriedLast, FellLast, RetriesOnLast, needsARetry},
	{RetriedOften, Fell, RetriesOften, needsARetry},
	{CountedRetries, Fell, RetriesOften, needsARetry},
	{QuitFirst, FellFirst, QuitsOnFirst, needsNoCrossing},
	{QuitLast, FellLast, QuitsOnLast, 0},
	{QuitAfterRetry, Fell, QuitsAfterRetry, needsARetry},
	{RecoveredToWin, Fell, RecoversToWin, needsARetry | despiteSuspect},
	{RecoveredToQuit, Fell, RecoversToQuit, needsNoCrossing | despiteSuspect},
}

func where(wanted func(fact) bool) (s Situation) {
	for _, f := range facts {
		if wanted(f) {
			s |= f.is
		}
	}
	return s
}

// Aim returns the situations that a script is for.
func (script Script) Aim() Situation { return where(func(f fact) bool { return f.script == script }) }

func (t trait) situations() Situation { return where(func(f fact) bool { return f.traits&t != 0 }) }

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
	case !isTrial:
		return facts[slices.IndexFunc(facts, func(f fact) bool { return f.is == s })].after
	case t.Prompt == transcript.AskLength:
		return Started
	case t.Prompt == transcript.AskMove && t.When == AtOnce:
		return TookLength
	case t.When == AfterCrossing:
		return Moved
	default:
		return Fell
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

var trials = [...]Trial{
	{transcript.AskLength, strconv.Itoa(game.MinLength - 1), AtOnce},
	{transcript.AskLength, strconv.Itoa(game.MaxLength + 1), AtOnce},
	{transcript.AskLength, "0", AtOnce},
	{transcript.AskLength, "-3", AtOnce},
	{transcript.AskLength, "", AtOnce},
	{transcript.AskLength, "a", AtOnce},
	{transcript.AskLength, "3a", AtOnce},
	{transcript.AskLength, "3.5", AtOnce},
	{transcript.AskMove, "", AtOnce},
	{transcript.AskMove, "u", AtOnce},
	{transcript.AskMove, "d", AtOnce},
	{transcript.AskMove, "1", AtOnce},
	{transcript.AskMove, "A", AtOnce},
	{transcript.AskMove, "R", AtOnce},
	{transcript.AskMove, "UD", AtOnce},
	{transcript.AskMove, "|", AtOnce}, // A character class such as [U|D] or [U,D] lets a bar or a comma through.
	{transcript.AskMove, ",", AtOnce},
	{transcript.AskMove, "A", AfterCrossing},
	{transcript.AskMove, "A", AfterRetry},
	{transcript.AskCommand, "", AtOnce},
	{transcript.AskCommand, "r", AtOnce},
	{transcript.AskCommand, "q", AtOnce},
	{transcript.AskCommand, "1", AtOnce},
	{transcript.AskCommand, "A", AtOnce},
	{transcript.AskCommand, "U", AtOnce},
	{transcript.AskCommand, "RQ", AtOnce},
	{transcript.AskCommand, "|", AtOnce},
	{transcript.AskCommand, ",", AtOnce},
	{transcript.AskCommand, "A", AfterRetry},
}

// Each trial takes a bit of a Situation. With more trials than there are bits, this does not compile.
const _ Situation = firstTrial << (len(trials) - 1)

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
