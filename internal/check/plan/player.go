package plan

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
	prompt := p.ref.Wants
	hasFallen := wasWalking && prompt == transcript.AskCommand
	if hasFallen {
		p.crossOffFall()
	}
	for s := range p.trials.Each() {
		if t, ok := s.Trial(); ok && t.Prompt == prompt && t.When == p.ref.Moment() {
			p.trials &^= s
			return driver.Answer{Typed: t.Typed, Prompt: prompt, Due: [2]transcript.Kind{prompt}, Bad: true}, true
		}
	}
	a := driver.Answer{Prompt: prompt, Due: [2]transcript.Kind{transcript.AskMove}}
	switch {
	case prompt == transcript.AskLength:
		a.Typed = strconv.Itoa(len(p.bridge))
	case prompt == transcript.AskMove:
		a.Typed, a.MayEnd = string(p.side()), !p.isRuleInDoubt() && p.ref.Game.Crossed() == len(p.bridge)-1
		a.Due[1] = transcript.AskCommand
	case prompt == transcript.AskCommand && p.wantsToQuit():
		a.Typed, a.MayEnd = game.Quit.String(), true
	case prompt == transcript.AskCommand:
		a.Typed = game.Retry.String()
	}
	if a.MayEnd { // No move is due after a win or a quit.
		a.Due[0] = transcript.Extra
	}
	return a, prompt.IsPrompt()
}

func (p *player) crossOffFall() {
	if i := slices.Index(p.falls, p.ref.Game.Crossed()); i >= 0 {
		p.falls = slices.Concat(p.falls[:i], p.falls[i+1:])
	}
}

// isRuleInDoubt reports whether a retry has left the solution on the cell of the fall or
// on the first, and only its next reply can say which.
func (p *player) isRuleInDoubt() bool {
	return p.ref.Rule == "" && p.ref.Game.Last() == game.Retried && p.ref.Game.Crossed() > 0
}

// side returns the next step. While the rule is in doubt, falling again keeps the game
// from ending before that is settled.
func (p *player) side() game.Side {
	cell := p.ref.Game.Crossed()
	if p.isRuleInDoubt() || slices.Contains(p.falls, cell) {
		return p.safe(cell).Other()
	}
	return p.safe(cell)
}

func (p *player) wantsToQuit() bool {
	hasFallsAhead := slices.ContainsFunc(p.falls, func(cell int) bool { return cell >= p.ref.Game.Crossed() })
	isDoneFalling := p.quits == afterFalls && !hasFallsAhead
	return p.quits == atAnyFall || isDoneFalling
}

// safe returns the side that is known to hold, or else is guessed to.
func (p *player) safe(cell int) game.Side {
	if cell < len(p.ref.Known) {
		return game.Side(p.ref.Known[cell])
	}
	return game.Side(p.guess[cell])
}
