package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// sign is what the reply to a move shows of whether the step held. Either the board or what
// follows it may be the faulty one, so a sign is sure only where the two agree.
type sign int

const (
	unclear sign = iota
	seemsHeld
	seemsFallen
	surelyHeld
	surelyFallen
)

func (s sign) held() bool   { return s == seemsHeld || s == surelyHeld }
func (s sign) isSure() bool { return s == surelyHeld || s == surelyFallen }

// boardSign is what the board of such a reply shows.
type boardSign int

const (
	endsInO      boardSign = iota
	showsTheWin            // It is right for crossing the last cell, and no fall has been drawn so.
	showsTheFall           // It is right for a fall.
	endsInX                // It has other steps than those that were taken.
	neverDrawn             // There is none, as after every move so far.
	leftOut                // There is none, which is unusual for this solution or follows a refusal.
)

// sequel is what follows that board.
type sequel int

const (
	asksMove sequel = iota
	asksRetry
	saysWon
	saysLost
	saysNothing
)

var signs = [...][saysNothing + 1]sign{
	//             asksMove, asksRetry, saysWon, saysLost, saysNothing
	endsInO:      {surelyHeld, seemsFallen, surelyHeld, seemsHeld, seemsHeld},
	showsTheWin:  {surelyHeld, seemsHeld, surelyHeld, seemsHeld, seemsHeld},
	showsTheFall: {seemsFallen, surelyFallen, seemsFallen, surelyFallen, seemsFallen},
	endsInX:      {seemsHeld, surelyFallen, seemsFallen, surelyFallen, seemsFallen},
	neverDrawn:   {seemsHeld, seemsFallen, seemsHeld, seemsFallen, unclear},
	leftOut:      {unclear, seemsFallen, seemsHeld, seemsFallen, unclear},
}

// signOf reads the reply to a step on some side, whose board shows some steps.
func (ref *Referee) signOf(side game.Side, steps []game.Step) sign {
	return signs[ref.boardSign(side, steps)][ref.sequel(steps)]
}

func (ref *Referee) boardSign(side game.Side, steps []game.Step) boardSign {
	if len(steps) == 0 {
		if ref.drawsBoards || ref.reply.HasRefusal() {
			return leftOut
		}
		return neverDrawn
	}
	last := game.Step{Side: side, Held: steps[len(steps)-1].Held}
	isRight := slices.Equal(steps, append(ref.Game.Steps(), last))
	hasDrawnWrongly := ref.has(func(f Finding) bool { return f.Flaw == WrongMarks })
	switch {
	case last.Held && isRight && ref.isOnLastCell() && !hasDrawnWrongly:
		return showsTheWin
	case last.Held:
		return endsInO
	case isRight:
		return showsTheFall
	default:
		return endsInX
	}
}

func (ref *Referee) sequel(steps []game.Step) sequel {
	prompt, _ := ref.reply.Prompt()
	endsInAFall := len(steps) > 0 && !steps[len(steps)-1].Held
	onlyAsksToRetry := len(steps) == 0 && prompt.Kind == transcript.AskCommand
	due := transcript.AskMove
	if endsInAFall || onlyAsksToRetry {
		due = transcript.AskCommand
	}
	asked, outcomes := ref.asked(due), transcript.Only(ref.reply.Lines, transcript.Outcome)
	switch {
	case asked == transcript.AskMove:
		return asksMove
	case asked == transcript.AskCommand:
		return asksRetry
	case len(outcomes) == 0:
		return saysNothing
	case strings.Contains(outcomes[0].Text, transcript.Contract().Result.Lost):
		return saysLost
	default:
		return saysWon
	}
}
