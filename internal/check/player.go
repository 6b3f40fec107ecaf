package check

import (
	"slices"
	"strconv"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// player types the answers of one job. It crosses off the falls and the trials
// that are done, and its referee tells it where the game stands.
type player struct {
	job
	ref *judge.Referee
}

func (p *player) answer(turn transcript.Turn) (driver.Answer, bool) {
	wasWalking := p.ref.Wants == transcript.AskMove
	p.ref.Hear(turn)
	a, g := driver.Answer{Prompt: p.ref.Wants}, p.ref.Game
	if wasWalking && a.Prompt == transcript.AskCommand {
		if i := slices.Index(p.falls, g.Crossed()); i >= 0 {
			p.falls = slices.Concat(p.falls[:i], p.falls[i+1:])
		}
	}
	for s := range p.trials.Each() {
		if t, ok := s.Trial(); ok && t.Prompt == a.Prompt && t.When == p.ref.Moment() {
			p.trials &^= s
			a.Typed, a.Bad = t.Typed, true
			return a, true
		}
	}
	switch {
	case a.Prompt == transcript.AskLength:
		a.Typed = strconv.Itoa(len(p.bridge))
	case a.Prompt == transcript.AskMove && p.ref.Rule == "" && g.Last() == game.Retried && g.Crossed() > 0:
		// The solution is here or on the first cell, and its reply will say which.
		// Falling here again keeps the game from ending before that is known.
		a.Typed = string(p.safe(g.Crossed()).Other())
	case a.Prompt == transcript.AskMove:
		side := p.safe(g.Crossed())
		if slices.Contains(p.falls, g.Crossed()) {
			side = side.Other()
		}
		a.Typed, a.MayEnd = string(side), g.Crossed() == g.Len()-1
	case a.Prompt != transcript.AskCommand:
		return a, false
	case p.quits == atAnyFall, p.quits == afterFalls && !slices.ContainsFunc(p.falls, func(cell int) bool { return cell >= g.Crossed() }):
		a.Typed, a.MayEnd = game.Quit.String(), true
	default:
		a.Typed = game.Retry.String()
	}
	return a, true
}

// safe returns the side that is known to hold, or else is guessed to.
func (p *player) safe(cell int) game.Side {
	if cell < len(p.ref.Known) {
		return game.Side(p.ref.Known[cell])
	}
	return game.Side(p.guess[cell])
}
