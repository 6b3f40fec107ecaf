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

// Script is the shortest game that brings some situations about. The package check plays them in this order.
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
	is       Situation
	after    Situation // which a game passes on its way there
	neededBy []ID      // which pass only once it has been met
	script   Script
	traits   trait
}

var facts = []fact{
	{Started, 0, []ID{start}, noScript, despiteSuspect},
	{Greeted, Started, []ID{greeting}, noScript, despiteSuspect},
	{TookLength, Started, nil, WinsShort, 0},
	{Moved, TookLength, nil, WinsShort, 0},
	{CrossedAll, Moved, []ID{board}, WinsShort, 0},
	{WonShort, Moved, []ID{length, win}, WinsShort, 0},
	{WonLong, Moved, []ID{length}, WinsLong, 0},
	{Ended, Moved, []ID{exit, layout}, WinsShort, needsNoCrossing},
	{SawBridges, Moved, []ID{random}, ShowsBridge, 0},
	{Fell, Moved, []ID{prompts}, QuitsOnFirst, needsAFall | needsNoCrossing},
	{FellFirst, Moved, []ID{fall}, QuitsOnFirst, needsAFall | needsNoCrossing},
	{FellMiddle, Moved, []ID{fall}, RetriesInMiddle, needsAFall},
	{FellLast, Moved, []ID{fall}, QuitsOnLast, needsAFall},
	{RetriedFirst, FellFirst, []ID{retry}, RetriesOften, needsARetry},
	{RetriedMiddle, FellMiddle, []ID{retry}, RetriesInMiddle, needsARetry},
	{RetriedLast, FellLast, []ID{retry}, RetriesOnLast, needsARetry},
	{RetriedOften, Fell, []ID{retry}, RetriesOften, needsARetry},
	{CountedRetries, Fell, []ID{attempts}, RetriesOften, needsARetry},
	{QuitFirst, FellFirst, []ID{quit}, QuitsOnFirst, needsNoCrossing},
	{QuitLast, FellLast, []ID{quit}, QuitsOnLast, 0},
	{QuitAfterRetry, Fell, []ID{quit}, QuitsAfterRetry, needsARetry},
	{RecoveredToWin, Fell, []ID{recovery}, RecoversToWin, needsARetry | despiteSuspect},
	{RecoveredToQuit, Fell, []ID{recovery}, RecoversToQuit, needsNoCrossing | despiteSuspect},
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

// needs returns the situations that must all have been met for a check to pass.
func (c ID) needs() Situation {
	return where(func(f fact) bool { return slices.Contains(f.neededBy, c) }) | trialsWhere(func(t Trial) bool { return badCheck(t.Prompt) == c })
}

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
