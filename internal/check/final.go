package check

import (
	"cmp"
	"slices"

	"bridgegame/internal/game"
)

func (ref *referee) win(final []line) {
	won := wonShort
	if ref.played.job.isLong() {
		won = wonLong
	}
	ref.meet(crossedAll)
	if ref.reply.asks(askMove) {
		ref.derail(won, finding{check: checkLength, flaw: wentOn, number: ref.game.Len(), expected: ref.sentence(heading)})
	} else if ref.finalBlock(checkWin, won, final) {
		ref.recovered(recoveredToWin)
		ref.layout(row, row, blank, heading, row, row, blank, outcome, count)
	}
}

func (ref *referee) quit() {
	var met situation
	switch {
	case ref.isOnLastCell():
		met = quitLast
	case ref.game.Crossed() == 0 && !ref.hasRetried():
		met = quitFirst
	}
	if ref.hasRetried() {
		met |= quitAfterRetry
	}
	ref.play(game.Quit)
	final := ref.reply.lines
	if len(only(final, heading)) > 0 {
		_, final = ref.reply.split()
	}
	if ref.finalBlock(checkQuit, met, final) {
		ref.recovered(recoveredToQuit)
		ref.layout(heading, row, row, blank, outcome, count)
	}
}

func (ref *referee) recovered(how situation) {
	if n := len(ref.played.typedBad); n > 0 && n == len(ref.played.job.bad) {
		ref.meet(how)
	}
}

// finalBlock judges the end of the game, and reports whether there was one.
func (ref *referee) finalBlock(check ID, met situation, final []line) bool {
	r, t := ref.reply, ref.contract.text
	verdict := t.Verdict(ref.game)
	brokeOff := (r.ending != exited || r.err != nil) && len(only(final, count)) == 0
	if !r.concludes() || brokeOff {
		expected := slices.Concat(ref.sentence(heading), boardRows(ref.game), verdict)
		ref.derail(cmp.Or(met, endOfSituations), finding{check: check, flaw: noFinalBlock, expected: expected})
		return false
	}
	ref.wants, ref.played.finished = other, true
	ref.meet(met | ended)
	if ref.hasRetried() {
		ref.meet(countedRetries)
	}

	ref.fixedLine(check, final, heading, t.Result.Heading)
	if flaw := boardFlaw(ref.game, final); flaw != noFlaw {
		ref.note(finding{check: check, flaw: flaw, expected: boardRows(ref.game), came: excerpt(only(final, row))})
	}
	ref.fixedLine(check, r.lines, outcome, verdict[0])
	ref.fixedLine(checkAttempts, r.lines, count, verdict[1])

	after := r.lines[slices.IndexFunc(r.lines, func(l line) bool { return l.kind.isFinal() }):]
	if prompts := only(after, askLength, askMove, askCommand); len(prompts) > 0 {
		ref.note(finding{check: checkExit, flaw: askedAgain, came: excerpt(prompts)})
	} else if r.ending != exited || r.err != nil {
		ref.note(finding{check: checkExit, flaw: badExit})
	}
	return true
}

// fixedLine wants a line word for word. If it is missing, what came is the line
// that was meant as it, or else any that was meant as nothing known.
func (ref *referee) fixedLine(check ID, lines []line, k kind, want string) {
	if slices.ContainsFunc(lines, func(l line) bool { return l.words() == want }) {
		return
	}
	came := only(lines, k)
	if len(came) == 0 {
		came = only(lines, other)
	}
	ref.note(finding{check: check, flaw: wrongLine, expected: []string{want}, came: excerpt(came)})
}
