package console

import (
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// conclude follows a round that was played to its end with the text to share, and with what it
// means for the streak. It passes on the error of one that was not.
func (d *dialogue) conclude(err error) error {
	if err != nil {
		return err
	}
	r := d.round
	// Every reader of a daily's text crosses that bridge too, so a player gets one that tells no cell.
	isForFriends := d.options.IsOnScreen && r.Game.Origin().Source == game.Daily
	if d.options.Summary && !isForFriends {
		if r.Game.Origin().Kind == game.Memory {
			d.say("")
		}
		d.say(d.text.Share(r.Game, text.Lines, r.Standing()).String())
	}
	d.notice(d.text.Closing(r, text.Lines)...)
	if d.options.Summary && isForFriends {
		share := d.text.ShareOnScreen(r.Game, r.Standing(), r.StreakToShare())
		if d.options.Describe { // A row of marks is long to listen to.
			share = d.text.ShareToAll(r.Game, text.Lines, r.Standing())
		}
		d.say(d.text.ToCopy(share)...)
	}
	return nil
}
