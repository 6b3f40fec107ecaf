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
			standing := d.standing(g.Origin(), c.started, c.played)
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
	if m.Runs != 29 || m.Unfinished != 1 || m.Best != 5 || m.DailyStreak != 2 || m.Today.Status().Score != 5 {
		t.Errorf("got %+v", m)
	}
	if s := m.DailyScores; len(s) != 14 || s[0] != (Score{date(12), 3}) || s[11] != (Score{date(23), 0}) || s[13] != (Score{date(25), 5}) {
		t.Errorf("scores %v", s)
	}
	if sum.Games+sum.Unfinished+sum.DailyStreak+len(sum.Best)+len(sum.Wins) != 0 || sum.Today != nil || sum.Empty() {
		t.Errorf("runs count as games: %+v", sum)
	}
}

func TestLossEndsTheStreakAtOnceAndLeavesTheLongest(t *testing.T) {
	lost, _ := game.Replay(game.DailySetup(date(25)), "DQ")
	underWay, _ := game.Replay(game.DailySetup(date(25)), "D")
	for today, streak := range map[game.Playable]int{
		lost: 0, underWay: 2, wonDaily(t, 25): 3, runTo(t, game.DailyRun(date(25)), 0, game.Quit): 0, runTo(t, game.DailyRun(date(25)), 3): 2,
	} {
		l := NewLedger()
		l.Add(today, at(25, 1), at(25, 1))
		for _, day := range []int{1, 2, 3, 4, 6, 23, 24, 26} {
			l.Add(wonDaily(t, day), at(min(day, 25), 2), at(min(day, 25), 2))
			l.Add(runTo(t, game.DailyRun(date(day)), 3, game.Quit), at(min(day, 25), 2), at(min(day, 25), 2))
		}
		l.Add(wonDaily(t, 5), at(20, 1), at(20, 1)) // too late
		sum := l.Total(date(25))
		h := map[game.Kind]Habit{game.Plain: sum.Habit, game.Memory: sum.Memory.Habit}[today.Origin().Kind]
		last := map[int]Result{0: Lost, 2: Open, 3: Won}[streak]
		if h.DailyStreak != streak || h.LongestStreak != 4 || h.Calendar[27] != (DayResult{date(25), last}) ||
			h.Calendar[0].Day != "2026-11-28" || h.Calendar[6].Result != Won || h.Calendar[7].Result != NotPlayed {
			t.Errorf("after %s: %+v", today.Actions(), h)
		}
	}
}

func TestRunIsHeldAgainstTheOthersEvenOnceItIsSaved(t *testing.T) {
	random := game.RunSetup{Key: "TE9A3F", Source: game.Random}
	own := Round{Game: runTo(t, random, 5, game.Quit), Started: func() time.Time { return at(25, 1) }}
	for other, wantNew := range map[int]bool{4: true, 5: false, 6: false} {
		for _, ownHour := range []int{1, 2} { // With 2, it is a third window's, and ours is not saved.
			l := NewLedger()
			l.Add(own.Game, at(25, ownHour), at(25, 3))
			l.Add(runTo(t, random, other, game.Quit), at(25, 4), at(25, 4))
			var best BestRun
			best.Read(l.Total(date(25)).Memory)
			if got, isNew := best.With(own); got != max(other, 5) || isNew != (wantNew && ownHour == 1) {
				t.Errorf("against %d: best %d, new %v", other, got, isNew)
			}
		}
	}
}

func TestBestRunIsHeldAgainstTheSecondBestInWhicheverOrderTheyWereSaved(t *testing.T) {
	random := game.RunSetup{Key: "TE9A3F", Source: game.Random}
	own := Round{Game: runTo(t, random, 5, game.Quit), Started: func() time.Time { return at(25, 5) }}
	for _, scores := range [][]int{{3, 4, 5}, {5, 4, 3}, {4, 5, 3}} {
		l := NewLedger()
		for _, score := range scores {
			l.Add(runTo(t, random, score, game.Quit), at(25, score), at(25, score))
		}
		var best BestRun
		best.Read(l.Total(date(25)).Memory)
		// The saved copy of the round is a best of 5, but while it stood at 4 it was no new one.
		earlier := own
		earlier.Game = runTo(t, random, 4)
		if got, isNew := best.With(earlier); got != 4 || isNew {
			t.Errorf("saved as %v: best %d, new %v", scores, got, isNew)
		}
	}
}

// ended returns a day's bridge or run that was won, or was given up with nothing crossed.
func ended(t *testing.T, kind game.Kind, day int, won bool) game.Playable {
	switch setup := game.DailySetup(date(day)); {
	case kind == game.Memory && won:
		return runTo(t, game.DailyRun(date(day)), 3, game.Quit)
	case kind == game.Memory:
		return runTo(t, game.DailyRun(date(day)), 0, game.Quit)
	case won:
		return wonDaily(t, day)
	default:
		g, err := game.Replay(setup, game.Actions(game.Side(setup.Bridge.String()[0]).Other())+"Q")
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
}

func TestPlayThatWasFinishedTooEarlyLeavesItsDayOpen(t *testing.T) {
	for _, kind := range []game.Kind{game.Plain, game.Memory} {
		for _, wonEarly := range []bool{true, false} {
			d, early := Dailies{}, ended(t, kind, 20, wonEarly)
			d.Note(ended(t, kind, 19, true), at(19, 1), at(19, 1))
			d.Note(early, at(18, 1), at(18, 2))
			again, onTheDay := d.standing(early.Origin(), time.Time{}, at(18, 3)), d.standing(early.Origin(), time.Time{}, at(20, 1))
			if h := d.habit(kind, date(20)); h.DailyStreak != 1 || h.Today != nil || again != Replay || onTheDay != Counting {
				t.Errorf("kind %d, won %v: standings %d and %d, %+v", kind, wonEarly, again, onTheDay, h)
			}
			// The history may hold them in any order.
			d.Note(ended(t, kind, 20, wonEarly), at(20, 2), at(20, 2))
			d.Note(ended(t, kind, 20, !wonEarly), at(20, 1), at(20, 1))
			d.Note(early, at(17, 1), at(17, 2))
			if got := d.Streak(kind, date(20)); (got == 2) == wonEarly || (got == 0) != wonEarly {
				t.Errorf("kind %d, won %v early and the reverse on the day: streak %d", kind, wonEarly, got)
			}
		}
	}
}

func TestPlayOnTheDayAfterAnEarlyOneIsNoBest(t *testing.T) {
	l := NewLedger()
	l.Add(runTo(t, game.DailyRun(date(20)), 4, game.Quit), at(18, 1), at(18, 1))
	l.Add(runTo(t, game.DailyRun(date(20)), 9, game.Quit), at(20, 1), at(20, 1))
	if m := l.Total(date(20)).Memory; m.Best != 4 || m.DailyStreak != 1 || len(m.DailyScores) != 1 || m.DailyScores[0].Score != 9 {
		t.Errorf("got %+v", m)
	}
}

func TestStreakIsAtStakeWhileYesterdaysPlayCanStillKeepIt(t *testing.T) {
	begun, _ := game.Replay(game.DailySetup(date(24)), "D")
	for name, c := range map[string]struct {
		yesterday, today game.Playable
		began            time.Time
		want             int
	}{
		"today is open":       {begun, nil, at(24, 23), 3},
		"today is won":        {begun, wonDaily(t, 25), at(24, 23), 3},
		"today is lost":       {begun, ended(t, game.Plain, 25, false), at(24, 23), 0},
		"begun too late":      {begun, nil, at(25, 0), 0},
		"begun too early":     {begun, nil, at(20, 0), 0},
		"yesterday is played": {wonDaily(t, 24), nil, at(24, 23), 0},
	} {
		d := Dailies{}
		for _, day := range []int{19, 21, 22, 23} {
			d.Note(wonDaily(t, day), at(day, 1), at(day, 1))
		}
		d.Note(c.yesterday, c.began, at(24, 23))
		if c.today != nil {
			d.Note(c.today, at(25, 1), at(25, 1))
		}
		if got := d.Outlook(daily(game.Plain, date(25)), time.Time{}, at(25, 12)).Stake.Days; got != c.want || d.Outlook(daily(game.Memory, date(25)), time.Time{}, at(25, 12)).Stake.Days != 0 {
			t.Errorf("%s: %d days are at stake, want %d", name, got, c.want)
		}
	}
}
