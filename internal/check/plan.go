package check

import (
	"slices"
	"strconv"

	"bridgegame/internal/game"
)

// In each round, every open situation has at least an even chance. So one that
// can be met is missed in all rounds less than once in a million checks.
const (
	maxRounds = 21
	// Without a retry, the last of 3 cells is reached and missed 1 time in 8.
	startsWithoutRetry = 6
	// These bound the cost of a solution that is broken in many ways.
	maxStarts = 200
	maxHangs  = 8
	// So many plain games must lack a fault before refusals or retries get the blame.
	controls = 16
)

func badAnswers() (all []answer) {
	add := func(prompt kind, typed ...string) {
		for _, s := range typed {
			all = append(all, answer{prompt: prompt, typed: s, bad: true})
		}
	}
	add(askLength, strconv.Itoa(game.MinLength-1), strconv.Itoa(game.MaxLength+1), "0", "-3", "", "a", "3a", "3.5")
	add(askMove, "", "u", "d", "1", "A", "R", "UD")
	add(askCommand, "", "r", "q", "1", "A", "U", "RQ")
	return all
}

// reaching returns the situation in which a prompt has been seen.
func reaching(prompt kind) situation {
	return map[kind]situation{askLength: started, askMove: began, askCommand: fellFirst}[prompt]
}

// plan returns the next round of games, or none when all is settled.
//
// Starts are the cost, so the first round hopes for the best: it tries all the
// bad answers in one game. If that goes wrong, each gets a start of its own.
func (e *evidence) plan() []job {
	short, long := e.length(game.MinLength, +1), e.length(game.MaxLength, -1)
	if e.rounds == 0 {
		bad := badAnswers()
		return []job{
			{length: long, bad: bad}, {length: short, aim: toQuitAtOnce, bad: bad[len(bad)-1:]},
			{length: short, aim: toQuitFirst}, {length: short, aim: toQuitLast},
		}
	}
	if _, walled := e.wall(started); walled || e.rounds >= maxRounds || len(e.games) >= maxStarts || e.hangs() >= maxHangs {
		return nil
	}
	jobs := slices.Concat(e.planSituations(short, long), e.planRefusals(short, long))
	if len(jobs) == 0 {
		jobs = slices.Concat(e.planRandom(short, long), e.planControls(short, long))
	}
	if len(jobs) == 1 { // A second core would idle.
		jobs = append(jobs, jobs[0])
	}
	return jobs
}

// length returns a limit of the length, or its neighbour if the solution refuses it.
func (e *evidence) length(limit, step int) int {
	if slices.ContainsFunc(e.derailments(began), func(f finding) bool { return f.answer.typed == strconv.Itoa(limit) }) {
		return limit + step
	}
	return limit
}

func (e *evidence) hangs() (n int) {
	for _, f := range e.plain {
		if f.derailed != 0 && !f.answer.bad && f.reply.isDear() {
			n++
		}
	}
	return n
}

func (e *evidence) planSituations(short, long int) (jobs []job) {
	for _, order := range []struct {
		meets situation
		job   job
	}{
		{wonLong | retriedOften | fellMiddle | retriedMiddle | countedRetries, job{length: long}},
		{started | began | moved | fellFirst | retriedFirst | crossedAll | wonShort | ended, job{length: short}},
		{quitFirst, job{length: short, aim: toQuitFirst}},
		{fellLast | retriedLast | quitLast, job{length: short, aim: toQuitLast}},
	} {
		if slices.ContainsFunc(order.meets.each(), e.isOpen) {
			jobs = append(jobs, order.job)
		}
	}
	if e.isOpen(quitAfterRetry) && !e.isOpen(quitLast) { // That one comes after a retry.
		jobs = append(jobs, job{length: short, aim: toQuitAfterRetry})
	}
	if e.obstacle != nil && len(jobs) > 0 {
		return slices.Repeat([]job{{length: short, aim: toQuitAtOnce}}, startsWithoutRetry)
	}
	return jobs
}

func (e *evidence) planRefusals(short, long int) (jobs []job) {
	var refused []answer
	for _, a := range badAnswers() {
		switch _, failed := e.mishandles(a); {
		case e.refuses(a):
			refused = append(refused, a)
		case !failed && e.met.has(reaching(a.prompt)):
			solo := job{length: short, bad: []answer{a}, solo: true}
			if e.obstacle != nil {
				solo.aim = toQuitAtOnce
			}
			jobs = append(jobs, solo)
		}
	}
	if len(jobs) > 0 || len(refused) == 0 || len(e.suspects) > 0 || e.refusesByLuck != "" || e.isOpen(fellFirst) {
		return jobs
	}
	if e.isOpen(recoveredToWin) && e.met.has(wonLong) {
		jobs = append(jobs, job{length: long, bad: refused})
	}
	if last := refused[len(refused)-1:]; e.isOpen(recoveredToQuit) && e.met.has(quitFirst) {
		jobs = append(jobs, job{length: short, aim: toQuitAtOnce, bad: last})
	}
	return jobs
}

// planControls looks in plain play for a fault that has shown only after a
// refusal, or only on a board after a retry.
func (e *evidence) planControls(short, long int) []job {
	plain := 0
	for _, g := range e.games {
		if len(g.job.bad) == 0 {
			plain++
		}
	}
	boardInDoubt := e.obstacle != nil && e.obstacle.flaw == wrongMarks
	switch {
	case plain >= controls || len(e.suspects) == 0 && !boardInDoubt:
		return nil
	case e.obstacle != nil:
		return slices.Repeat([]job{{length: long, aim: toQuitAtOnce}}, startsWithoutRetry)
	default:
		return []job{{length: long}, {length: short}, {length: short, aim: toQuitFirst}, {length: short, aim: toQuitLast}}
	}
}
