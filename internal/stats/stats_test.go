package stats

import (
	"errors"
	"testing"
	"time"

	"bridgegame/internal/game"
)

// at returns an hour of a day of December 2026, in Seoul.
func at(day, hour int) time.Time {
	return time.Date(2026, 12, day, hour, 0, 0, 0, time.FixedZone("KST", 9*3600))
}

func date(day int) game.Day { return game.DayOf(at(day, 12)) }

func wonDaily(t *testing.T, day int) game.Playable {
	setup := game.DailySetup(date(day))
	g, err := game.Replay(setup, game.Actions(setup.Bridge.String()))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// runTo returns a run that has crossed up to a score, and then played the rest.
func runTo(t *testing.T, setup game.RunSetup, score int, rest ...game.Action) game.Playable {
	r, err := game.NewRun(setup)
	for err == nil && r.Score() < score {
		err = r.Play(game.Show)
		for _, step := range r.Path() {
			err = errors.Join(err, r.Play(game.Action(step.Side)))
		}
	}
	for _, a := range rest {
		err = errors.Join(err, r.Play(a))
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestDayCountsIfBegunOnItOrTheDayBeforeOrWonOnIt(t *testing.T) {
	for name, c := range map[string]struct {
		started, played time.Time
		streak          int
	}{
		"on the day":          {at(20, 0), at(20, 1), 1},
		"past midnight":       {at(20, 23), at(21, 0), 1},
		"finished days later": {at(20, 23), at(25, 0), 1},
		"a zone ahead":        {at(19, 20), at(19, 21), 1},
		"early, won on it":    {at(10, 12), at(20, 12), 1},
		"two days early":      {at(18, 23), at(19, 1), 0},
		"a day late":          {at(21, 0), at(21, 1), 0},
	} {
		for _, g := range []game.Playable{wonDaily(t, 20), runTo(t, game.DailyRun(date(20)), 3, game.Quit)} {
			d, kind := Dailies{}, g.Origin().Kind
			standing := d.Standing(g.Origin(), c.started, c.played)
			d.Note(g, c.started, c.played)
			if got := d.Streak(kind, date(21)); got != c.streak || (standing == Counting) != (got == 1) || d.Streak(1-kind, date(21)) != 0 {
				t.Errorf("%s, kind %d: streak %d, standing %d", name, kind, got, standing)
			}
		}
	}
}

func TestBestRunIsOfFinishedRandomRunsAndFirstPlays(t *testing.T) {
	l, random := NewLedger(), game.RunSetup{Key: "TE9A3F", Source: game.Random}
	add := func(g game.Playable, when time.Time) { l.Add(g, when, when) }
	add(runTo(t, random, 4, game.Quit), at(25, 1))
	add(runTo(t, random, 9), at(25, 2))
	add(runTo(t, game.RunSetup{Key: "TE9A3F", Source: game.Shared}, 9, game.Quit), at(25, 3))
	add(runTo(t, game.DailyRun(date(25)), 9, game.Quit), at(25, 5))
	add(runTo(t, game.DailyRun(date(25)), 5, game.Quit), at(25, 4))
	add(runTo(t, game.DailyRun(date(23)), 0, game.Quit), at(23, 4))
	for day := 1; day <= 24; day++ {
		add(runTo(t, game.DailyRun(date(day)), 3, game.Quit), at(day, 12))
	}
	sum := l.Total(date(25))
	m := sum.Memory
	if m.Runs != 29 || m.Unfinished != 1 || m.Best != 5 || m.DailyStreak != 2 || m.Today.Score != 5 {
		t.Errorf("got %+v", m)
	}
	if s := m.DailyScores; len(s) != 14 || s[0] != (Score{date(12), 3}) || s[11] != (Score{date(23), 0}) || s[13] != (Score{date(25), 5}) {
		t.Errorf("scores %v", s)
	}
	if sum.Games+sum.Unfinished+sum.DailyStreak+len(sum.Best)+len(sum.Wins) != 0 || sum.Today != nil || sum.Empty() {
		t.Errorf("runs count as games: %+v", sum)
	}
}
