package check

import (
	"cmp"
	"slices"
	"strings"

	"bridgegame/internal/game"
)

// move judges the reply to a move. A first step on a cell reveals its safe
// side, and every later one must agree.
func (ref *referee) move(side game.Side) {
	if !ref.learnRule(side) {
		return
	}
	r, cell := ref.reply, ref.game.Crossed()
	lines, final := r.split()
	held, shown := ref.shows(side)
	switch {
	case !shown:
		ref.lost()
		return
	case cell == len(ref.played.known):
		ref.played.known += string(sideIf(held, side))
	case held != (ref.played.known[cell] == byte(side)):
		ref.play(game.Action(side))
		ref.derail(cmp.Or(ref.fellAt, retriedOften), finding{
			check: checkRetry, flaw: map[bool]flaw{true: heldOnFallenSide, false: fellOnHeldSide}[held], number: cell + 1,
			expected: boardRows(ref.game), came: excerpt(only(lines, row)),
		})
		return
	}
	ref.play(game.Action(side))
	ref.judgeBoard(lines, final != nil)
	ref.meet(moved | ref.fellAt)
	ref.fellAt = 0
	if ref.game.Attempts() > often {
		ref.meet(retriedOften)
	}

	switch state := ref.game.State(); {
	case state == game.Fallen:
		ref.fall(cell)
	case state == game.Won:
		ref.win(final)
	case r.asks(askMove):
		ref.prompted(row, row, blank)
	case r.concludes():
		ref.derail(crossedAll, finding{check: checkLength, flaw: endedEarly, number: cell + 1, expected: ref.sentence(askMove)})
	default:
		ref.derail(moved, finding{check: ref.moveCheck(), flaw: notPlayed, expected: append(boardRows(ref.game), ref.sentence(askMove)...)})
	}
}

// sideIf returns the side itself, or else the other one.
func sideIf(same bool, side game.Side) game.Side {
	if same {
		return side
	}
	return side.Other()
}

// moveCheck returns the check that a move's fault belongs to.
func (ref *referee) moveCheck() ID {
	if ref.hasRetried() {
		return checkRetry
	}
	return checkBoard
}

// learnRule reads the retry rule from the size of the first board that can tell
// the two apart. It reports whether the game goes on.
func (ref *referee) learnRule(side game.Side) bool {
	if ref.played.rule != "" || ref.game.Last() != game.Retried || ref.game.Crossed() == 0 {
		return true
	}
	lines, _ := ref.reply.split()
	cells := len(walk(lines))
	if cells == 0 {
		cells = len(walk(ref.reply.lines))
	}
	stays := cells == ref.game.Crossed()+1
	ref.played.rule = map[bool]game.RetryRule{true: game.Stay, false: game.Restart}[stays]
	ref.game = ref.replay(ref.game.Actions())
	if stays || cells == 1 {
		ref.played.ruleShown = ref.here(finding{check: checkRetry, flaw: otherRule})
		return true
	}
	ref.play(game.Action(side))
	ref.played.rule = ""
	f := finding{check: checkRetry, flaw: neitherRule, expected: boardRows(ref.game), came: excerpt(only(lines, row))}
	if cells == 0 {
		f.flaw, f.came = noBoard, nil
	}
	ref.derail(ref.fellAt, f)
	return false
}

// shows reports whether the solution took a step to hold, if that can be told.
// Either the board or the next prompt may be the faulty one.
func (ref *referee) shows(side game.Side) (held, shown bool) {
	r := ref.reply
	lines, _ := r.split()
	steps := walk(lines)
	if len(steps) == 0 {
		steps = walk(r.lines)
	}
	drawn := func(held bool) bool {
		return slices.Equal(steps, append(ref.game.Steps(), game.Step{Side: side, Held: held}))
	}
	switch {
	case r.asks(askCommand) && ref.isOnLastCell() && drawn(true):
		// A win that asks to retry, unless the solution draws every fall so.
		return !ref.has(wrongMarks), ref.hasRetried()
	case r.asks(askCommand):
		return false, true
	case r.asks(askMove) && len(steps) == 0:
		return true, !r.refused && !ref.drawsBoards // One that draws them has not moved.
	case r.asks(askMove):
		return !drawn(false), true
	case len(steps) > 0:
		return !endsInFall(steps), true
	default:
		verdict := strings.Join(texts(only(r.lines, outcome)), "")
		return !strings.Contains(verdict, ref.contract.text.Result.Lost), verdict != ""
	}
}

func (ref *referee) isOnLastCell() bool { return ref.game.Crossed() == ref.game.Len()-1 }

func (ref *referee) has(wanted flaw) bool {
	return slices.ContainsFunc(ref.played.findings, func(f finding) bool { return f.flaw == wanted })
}

// lost ends a game in which it cannot be told whether a step held.
func (ref *referee) lost() {
	switch f := (finding{check: ref.moveCheck(), flaw: notPlayed}); {
	case ref.reply.asks(askCommand): // Another game will tell whose fault it is.
		ref.wants = other
	case ref.isOnLastCell() && ref.game.Last() != game.Retried:
		f.check = checkBoard
		ref.derail(crossedAll, f)
	default:
		ref.derail(moved, f)
	}
}

func (ref *referee) judgeBoard(lines []line, concludes bool) {
	f := finding{check: ref.moveCheck(), flaw: boardFlaw(ref.game, lines), expected: boardRows(ref.game), came: excerpt(only(lines, row))}
	ref.drawsBoards = ref.drawsBoards || f.flaw != noBoard
	switch {
	case f.flaw == noFlaw, f.flaw == noBoard && concludes && !ref.game.Over(): // Ending there is the fault.
		return
	case f.flaw == noBoard && ref.game.Over():
		f.check, f.flaw = checkBoard, noWinningBoard
	case f.flaw == misdrawn:
		f.check = checkBoard
	}
	if len(f.came) == 0 {
		f.came = excerpt(only(lines, other))
	}
	ref.note(f)
}

// placeOf returns the situations of a fall on a cell, and of the retry from it.
func placeOf(cell, length int) (fell, retried situation) {
	switch cell {
	case 0:
		return fellFirst, retriedFirst
	case length - 1:
		return fellLast, retriedLast
	default:
		return fellMiddle, retriedMiddle
	}
}

func (ref *referee) fall(cell int) {
	fell, retried := placeOf(cell, ref.game.Len())
	if !ref.reply.asks(askCommand) {
		ref.derail(fell, finding{
			check: checkFall, flaw: fallNotAsked, number: cell + 1,
			expected: append(boardRows(ref.game), ref.sentence(askCommand)...),
		})
		return
	}
	ref.meet(fell)
	ref.fellAt = retried
	ref.prompted(row, row, blank)
}
