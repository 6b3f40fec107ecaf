package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// boardKinds are the lines that a move prints.
var boardKinds = []transcript.Kind{transcript.Row, transcript.Row, transcript.Blank}

// move judges the reply to a move. A first step on a cell reveals its safe
// side, and every later one must agree.
func (ref *Referee) move(side game.Side) {
	lines, final := ref.split()
	rows := transcript.Rows(lines)
	steps := transcript.Walk(rows)
	if len(steps) == 0 {
		steps = transcript.Walk(transcript.Rows(final))
	}
	ref.learnRule(side, len(steps), rows)
	if !ref.Wants.IsPrompt() { // The board fits neither rule.
		return
	}
	cell, shown := ref.Game.Crossed(), ref.signOf(side, steps)
	if shown == unclear {
		ref.lost(side)
		return
	}
	held := ref.holds(side, shown, rows)
	// With no board, a prompt that contradicts the given bridge is more likely the move asked again.
	if len(steps) == 0 && held != shown.held() {
		ref.lost(side)
		return
	}
	switch both, fellBefore := ref.fellOnBothSides(); {
	case cell == len(ref.Known):
		ref.reveal(side, held)
	case fellBefore && !held && ref.Known[cell] == byte(side):
		ref.findings, ref.Wants, ref.trust.hasOverruled = append(ref.findings, both), transcript.Extra, true
		return
	case held != (ref.Known[cell] == byte(side)):
		ref.play(game.Action(side))
		flaw := FellOnHeldSide
		if held {
			flaw = HeldOnFallenSide
		}
		ref.cutShort(Finding{Check: Retry, Flaw: flaw, Expected: ref.board(), Came: rows, spoilsRetries: true})
		return
	}
	ref.play(game.Action(side))
	ref.judgeBoard(lines)
	ref.meet(Moved | ref.retryFrom)
	ref.retryFrom = 0
	if ref.Game.Attempts() > Often {
		ref.meet(RetriedOften)
	}

	switch state := ref.Game.State(); {
	case state == game.Fallen:
		ref.fall(cell)
	case state == game.Won:
		ref.win(final)
	case ref.came(transcript.AskMove):
		ref.goOn(transcript.AskMove, boardKinds...)
	case ref.reply.Concludes():
		ref.cutShort(Finding{
			Check: Length, Flaw: EndedEarly, Expected: append(ref.board(), transcript.AskMove.Sentence()),
		})
	default:
		ref.missing(ref.moveCheck(), NotPlayed, transcript.AskMove, ref.board()...)
	}
}

func (ref *Referee) reveal(side game.Side, held bool) {
	if held {
		ref.guessesHeld++
	} else {
		side = side.Other()
	}
	ref.Known += string(side)
	if !ref.hasRetried() {
		ref.knownBeforeRetry++
	}
}

func (ref *Referee) board() []string { return strings.Split(text.Board(ref.Game), "\n") }

func (ref *Referee) isOnLastCell() bool { return ref.Game.Crossed() == ref.cells-1 }

// moveCheck returns the check that a move's fault belongs to.
func (ref *Referee) moveCheck() *Check {
	if ref.hasRetried() {
		return Retry
	}
	return Board
}

// learnRule reads the retry rule from the size of the first board that can tell
// the two apart. A board that fits neither cuts the game short.
func (ref *Referee) learnRule(side game.Side, cells int, rows []transcript.Line) {
	canTell := ref.Game.Last() == game.Retried && ref.Game.Crossed() > 0
	if ref.Rule != "" || !canTell {
		return
	}
	stays := cells == ref.Game.Crossed()+1
	rule, flaw := game.Restart, Restarted // It is a flaw only if the other rule is wanted.
	if stays {
		rule, flaw = game.Stay, Stayed
	}
	ref.Rule = rule
	ref.Game = ref.replay(ref.Game.Actions())
	if stays || cells == 1 {
		ref.ruleShown = ref.here(Finding{Check: Retry, Flaw: flaw})
		return
	}
	ref.play(game.Action(side))
	ref.Rule = ""
	f := Finding{Check: Retry, Flaw: NeitherRule, Expected: ref.board(), Came: rows, spoilsRetries: true}
	if cells == 0 {
		f.Flaw = NoBoard
	}
	ref.cutShort(f)
}

// lost ends a game in which it cannot be told whether a step held. The board to
// expect is that of the bridge that was given, or else of a step that holds.
func (ref *Referee) lost(side game.Side) {
	c := ref.moveCheck()
	if ref.isOnLastCell() && ref.Game.Last() != game.Retried {
		c = Board
	}
	cell, safe := ref.Game.Crossed(), side
	if given := ref.sofar.GivenBridge(); cell < len(given) {
		safe = game.Side(given[cell])
	}
	ref.cutShort(Finding{Check: c, Flaw: NotPlayed, Expected: ref.boardIf(side, safe), spoilsRetries: c == Retry})
}

// boardFlaw says how the game's board is not among some lines, if it is not.
func (ref *Referee) boardFlaw(lines []transcript.Line) *Flaw {
	want, rows := ref.board(), transcript.Rows(lines)
	for i := 1; i < len(rows); i++ {
		if rows[i-1].Words() == want[0] && rows[i].Words() == want[1] {
			return nil
		}
	}
	switch {
	case len(rows) == 0:
		return NoBoard
	case slices.Equal(transcript.Walk(rows), ref.Game.Steps()):
		return Misdrawn
	default:
		return WrongMarks
	}
}

func (ref *Referee) judgeBoard(lines []transcript.Line) {
	f := Finding{
		Check: ref.moveCheck(), Flaw: ref.boardFlaw(lines), Expected: ref.board(), Came: transcript.Rows(lines),
	}
	noBoard := f.Flaw == NoBoard
	ref.drawsBoards = ref.drawsBoards || !noBoard
	endedEarly := ref.reply.Concludes() && !ref.Game.Over()
	switch {
	case f.Flaw == nil, noBoard && endedEarly: // Ending there is the fault.
		return
	case noBoard && ref.Game.Over():
		f.Check, f.Flaw = Board, NoWinningBoard
	case f.Flaw == Misdrawn:
		f.Check = Board
	default:
		f.spoilsRetries = noBoard || f.Check == Retry // Only a board can show the retry rule.
	}
	if len(f.Came) == 0 {
		f.Came = transcript.Only(lines, transcript.Extra)
	}
	ref.note(f)
}

func (ref *Referee) fall(cell int) {
	if !ref.came(transcript.AskCommand) {
		ref.missing(Fall, FallNotAsked, transcript.AskCommand, ref.board()...)
		return
	}
	ref.goOn(transcript.AskCommand, boardKinds...)
	fell, retried := FellMiddle, RetriedMiddle
	switch cell {
	case 0:
		fell, retried = FellFirst, RetriedFirst
	case ref.cells - 1:
		fell, retried = FellLast, RetriedLast
	}
	ref.meet(Fell | fell)
	ref.retryFrom = retried
}
