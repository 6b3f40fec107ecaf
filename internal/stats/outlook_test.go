package stats

import (
	"testing"

	"bridgegame/internal/game"
)

// Today is the 25th. The play is begun on its day, or today if that is still to come.
func TestOutlookSaysWhatAPlayMeansForTheStreak(t *testing.T) {
	for name, c := range map[string]struct {
		won, unfinished []int
		day             int
		risks, isBehind bool
	}{
		"today's, with no streak":          {day: 25},
		"today's, after a win":             {won: []int{24}, day: 25, risks: true},
		"today's, after one at stake":      {won: []int{23}, unfinished: []int{24}, day: 25, risks: true},
		"today's, after one unfinished":    {unfinished: []int{24}, day: 25},
		"today's, won as the first":        {won: []int{25}, day: 25},
		"tomorrow's, with no streak":       {day: 26},
		"tomorrow's, ahead of a streak":    {won: []int{24}, day: 26, risks: true},
		"yesterday's, after a win":         {won: []int{23}, unfinished: []int{24}, day: 24, risks: true},
		"an older one, after a win":        {won: []int{22, 24}, unfinished: []int{23}, day: 23},
		"an older one, before a gap":       {won: []int{22}, unfinished: []int{23}, day: 23, isBehind: true},
		"an older one, before an open one": {unfinished: []int{23, 24}, day: 23},
	} {
		d := Dailies{}
		for _, day := range c.won {
			d.Note(wonDaily(t, day), at(day, 9), at(day, 9))
		}
		for _, day := range c.unfinished {
			begun := game.NewDaily(game.Plain, date(day))
			d.Note(begun, at(day, 9), at(day, 9))
		}
		o := d.Outlook(daily(game.Plain, date(c.day)), at(min(c.day, 25), 9), at(25, 12))
		if o.Standing != Counting || o.RisksStreak != c.risks || o.IsLeftBehind != c.isBehind {
			t.Errorf("%s: %+v", name, o)
		}
	}
}

func TestDayThatWasLostIsNotLeftBehindByItself(t *testing.T) {
	setup := game.DailySetup(date(24))
	lost, _ := game.Replay(setup, game.Actions(game.Side(setup.Bridge.String()[0]).Other())+"Q")
	d := Dailies{}
	d.Note(lost, at(24, 9), at(24, 9))
	if o := d.Outlook(daily(game.Plain, date(24)), at(24, 9), at(25, 12)); o.Result != Lost || o.IsLeftBehind {
		t.Errorf("%+v", o)
	}
}
