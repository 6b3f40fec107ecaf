package tui

import (
	"slices"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// crossing is the screen of a game.
type crossing struct {
	model *model
	round stats.Round
	game  *game.Game
}

func (c *crossing) title() []string {
	return c.model.roundTitle(c.model.text.Screen.Title)
}

func (c *crossing) isForReading() bool { return c.game.Over() }

func (c *crossing) bindings() []binding {
	m, hint := c.model, &c.model.text.Keys
	switch c.game.State() {
	case game.Walking:
		return m.moveKeys(m.play)
	case game.Fallen:
		return []binding{bind(hint.Retry, m.action(game.Retry), "r", "space"), bind(hint.GiveUp, m.giveUp, "q"), m.homeKey(), m.escapeKey()}
	default:
		next := func() { m.newBridge(c.game.Len(), c.game.Setup().Rules) }
		return m.resultKeys(bind(hint.Next, next, "n"))
	}
}

func (c *crossing) draw(p *page) {
	g, say := c.game, &c.model.text.Screen
	lives := say.NoLimit
	if left, limited := g.Lives(); limited {
		lives = say.Lives.With(left)
	}
	status := []string{say.Crossed.With(g.Crossed(), g.Len()), say.Attempt.With(g.Attempts()), lives}
	if g.Over() { // The result gives the attempts.
		status = slices.Delete(status, 1, 2)
	}
	rank, lanes := c.model.ranks(essential)
	p.write(rank, plain, status...)
	p.scene(picture{cells: g.Len(), steps: g.Steps(), asking: g.State() == game.Walking}, lanes)
	p.gap()
	switch {
	case g.Over():
		c.drawResult(p)
	case g.Fell():
		p.write(essential, bad, say.Fell)
	case g.Retracing():
		p.write(essential, strong, say.Recall)
	default:
		p.write(essential, strong, say.Choose)
	}
	switch {
	case g.Setup().Rules.Retry != game.Restart:
	case g.Last() == game.Began:
		p.write(notice, plain, say.WillRestart)
	case g.State() == game.Fallen:
		p.write(notice, plain, say.Restarts)
	}
}

func (c *crossing) drawResult(p *page) {
	g, t := c.game, c.model.text
	verdict := plain
	switch {
	case g.State() == game.Won && g.Attempts() == 1:
		p.write(essential, good, t.Screen.WonAtOnce)
	case g.State() == game.Won:
		p.write(essential, good, t.Screen.Won)
	case g.Last().IsStep():
		p.write(essential, bad, t.Screen.OutOfLives)
	default: // The player has given up, and needs no headline to know it.
		verdict = bad
	}
	p.write(essential, verdict, append([]string{t.Result.Heading}, t.Verdict(g)...)...)
	p.write(detail, plain, t.Scores(g, c.round.Unseen())...)
	c.model.drawSharing(p)
}

func (c *crossing) printed() []string {
	g, t := c.game, c.model.text
	return slices.Concat(t.FinalBlock(g, text.Board(g)), []string{""}, t.Scores(g, c.round.Unseen()), t.ToCopy(c.model.share(c.round)))
}
