package console

import (
	"fmt"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// follow takes up a round. From then on, each action is followed at once by what it has brought
// to light: a save that failed, or another window.
func (d *dialogue) follow(round stats.Round) {
	d.round = round
	told, hasWarned := round.Standing(), false
	round.Game.Watch(func() {
		d.notice(d.text.Overtaken(told, round)...)
		told = round.Standing()
		if warning := d.options.Warning(); warning != "" && !hasWarned {
			hasWarned = true
			d.notice(warning)
		}
	})
}

func (d *dialogue) introduce(greeting string) {
	d.say(greeting, "")
	d.notice(d.text.Introduction(d.round, d.options.Today)...)
}

// showWhereItStopped says nothing of a game that has not begun.
func (d *dialogue) showWhereItStopped(g *game.Game) {
	if len(g.Steps()) > 0 {
		d.say(d.board(g), "")
	}
	if g.State() == game.Fallen {
		d.tellLives(g)
		d.warnOfQuitting()
	}
}

// remarkOn says what an action means beyond the board that has just been shown.
func (d *dialogue) remarkOn(g *game.Game) {
	if g.Last() == game.Fell {
		d.tellLives(g)
	}
	if g.Last() == game.Retried && d.options.Describe {
		d.notice(d.text.Position(g.Status()))
	}
	if g.State() != game.Fallen {
		return
	}
	if g.Origin().Source == game.Daily && g.Setup().Rules.Retry == game.Restart { // The player did not choose that rule.
		d.notice(d.text.Screen.Restarts)
	}
	d.warnOfQuitting()
}

func (d *dialogue) tellLives(g *game.Game) {
	if left, limited := g.Lives(); limited {
		d.say(d.text.Dialogue.LivesLeft.With(left))
	}
}

// warnOfQuitting comes before a prompt at which Q loses the game. The dialogue's lines
// are fixed, so it cannot ask whether the player means that, as the full screen does.
func (d *dialogue) warnOfQuitting() {
	if outlook := d.round.Outlook(); outlook.RisksStreak {
		d.notice(d.text.Daily.QuitEnds)
	} else if outlook.Standing == stats.Counting {
		d.notice(d.text.Daily.QuitGivesUp)
	}
}

// conclude follows a round that was played to its end with the summary, the text to share, and
// what it means for the streak.
func (d *dialogue) conclude() {
	r := d.round
	if g, isAGame := r.Game.(*game.Game); isAGame && d.options.Summary {
		d.say(d.text.SummaryBlock(g)...)
	}
	// Every reader of a daily's text crosses that bridge too, so a player gets one that tells no cell.
	isForFriends := d.options.IsOnScreen && r.Game.Origin().Source == game.Daily
	if d.options.Summary && !isForFriends {
		if r.Game.Origin().Kind == game.Memory {
			d.say("")
		}
		d.say(d.text.Share(r.Game, text.Lines, r.Standing()).String())
	}
	front := text.Lines
	if d.options.Describe {
		front = text.ByEar
	}
	d.notice(d.text.Closing(r, front)...)
	if d.options.Summary && isForFriends {
		share := d.text.ShareOnScreen(r.Game, r.Standing(), r.StreakToShare())
		if d.options.Describe { // A row of marks is long to listen to.
			share = d.text.ShareToAll(r.Game, text.Lines, r.Standing())
		}
		d.say(d.text.ToCopy(share)...)
	}
}

// notice says lines beside the dialogue, after all that has been said in it.
func (d *dialogue) notice(lines ...string) {
	if d.options.Notices == nil {
		return
	}
	for _, line := range lines {
		_ = d.streams.flush() // The buffer keeps an error for the next flush.
		_, _ = fmt.Fprintln(d.options.Notices, line)
	}
}
