package tui

import "bridgegame/internal/game"

// crossing is the screen of a game.
type crossing struct {
	model *model
	game  *game.Game
}

func (c *crossing) title() []string {
	return c.model.roundTitle(c.model.text.Screen.Title, c.model.text.Daily.Bridge)
}

func (c *crossing) isForReading() bool { return c.game.Over() }

func (c *crossing) bindings() []binding {
	m, hint := c.model, &c.model.text.Keys
	switch c.game.State() {
	case game.Walking:
		return m.moveKeys(m.play)
	case game.Fallen:
		return []binding{bind(hint.Retry, m.playing(game.Retry), "r", "space"), bind(hint.GiveUp, m.giveUp, "q"), m.escapeKey()}
	default:
		next := func() { m.newBridge(c.game.Len(), c.game.Setup().Rules) }
		return []binding{bind(hint.Next, next, "n"), m.homeKey(), m.leaveKey()}
	}
}

func (c *crossing) draw(p *page) {
	g, say := c.game, &c.model.text.Screen
	lives := say.NoLimit
	if left, limited := g.Lives(); limited {
		lives = say.Lives.With(left)
	}
	p.write(essential, plain, say.Crossed.With(g.Crossed(), g.Len()), say.Attempt.With(g.Attempts()), lives)
	p.scene(picture{cells: g.Len(), steps: g.Steps(), asking: g.State() == game.Walking}, essential)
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
}

func (c *crossing) drawResult(p *page) {
	g, t := c.game, c.model.text
	ink, scores := bad, []string{t.Summary.Slips.With(g.Tally().Slips)}
	if g.State() == game.Won {
		ink, scores = good, append(scores, t.Screen.Luck.With(g.Tally().Luck().Top()))
	}
	p.write(essential, ink, append([]string{t.Result.Heading}, t.Verdict(g)...)...)
	p.write(detail, plain, scores...)
	c.model.drawSharing(p)
}
