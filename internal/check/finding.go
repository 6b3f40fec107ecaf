package check

import (
	"slices"
	"time"

	"bridgegame/internal/game"
)

// flaw is the way in which a check fails.
type flaw int

const (
	noFlaw flaw = iota

	neverAsked // for a length
	garbled
	wrongLine // a fixed line is misspelt or missing

	notPlayed // a valid answer did not lead to the next prompt
	ranOn     // it printed that prompt, and did not wait there
	endedEarly
	wentOn // past the last cell

	noBoard
	noWinningBoard
	misdrawn // the marks are right
	wrongMarks

	fallNotAsked
	fellOnHeldSide
	heldOnFallenSide
	neitherRule
	otherRule
	noFinalBlock
	askedAgain // after the final block
	badExit

	accepted // a bad answer
	noErrorMark
	notReadAgain

	sameBridge
	oneSide

	otherLines
	errorNotFirst
	promptNotRepeated
	noLineEnd
)

// finding is one fault, as it showed in one game.
type finding struct {
	check      ID
	flaw       flaw
	answer     answer // the one that showed it
	followedBy kind   // the prompt of a good answer after it, if only that one showed it
	number     int    // the length or the cell, for a flaw that names one
	expected   []string
	came       []string
	reply      reply // without its lines

	transcript []string // the end of the game
	turns      int      // how long the game was

	afterRetry   bool
	afterRefusal bool
	derailed     situation // if the game could not be followed further
}

// situation is something that a game must come to, for a check to be passed.
type situation uint32

// Each is one bit, so a situation can also stand for a set of them.
const (
	started situation = 1 << iota
	began             // a length was accepted
	moved
	fellFirst
	fellMiddle
	fellLast
	retriedFirst
	retriedMiddle
	retriedLast
	retriedOften
	crossedAll
	wonShort
	wonLong
	quitFirst // with no retry before
	quitLast
	quitAfterRetry
	ended
	countedRetries
	recoveredToWin
	recoveredToQuit
	endOfSituations
)

// often is how many retries show a bridge that is drawn anew, but for a chance
// of under one in a million.
const often = 20

func (s situation) has(wanted situation) bool { return s&wanted == wanted }

// each returns the situations of a set, one by one.
func (s situation) each() (all []situation) {
	for one := started; one < endOfSituations; one <<= 1 {
		if s.has(one) {
			all = append(all, one)
		}
	}
	return all
}

// played is what one start of the solution showed.
type played struct {
	job      job
	over     time.Time
	findings []finding

	met             situation
	metWithoutRetry situation
	known           string   // the safe sides that came to light
	typedBad        []answer // the bad answers, whether refused or not
	finished        bool     // it was followed as far as its job wanted

	rule      game.RetryRule // if a retry showed it
	ruleShown finding        // where, should that rule be the wrong one
}

// mayHaveBeenRushed reports a game that went wrong after an answer, which may
// have been typed at a prompt where the solution never stopped.
func (g played) mayHaveBeenRushed() bool {
	return slices.ContainsFunc(g.findings, func(f finding) bool { return f.derailed != 0 && f.derailed != started })
}
