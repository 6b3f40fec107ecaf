package tui

import (
	"testing"
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// played is a game on record: a daily of some kind, or with no kind a casual game.
type played struct {
	kind    game.Kind
	daysAgo int
	isOver  bool
}

func figuresOf(t *testing.T, now time.Time, records []played) (f Figures) {
	ledger := stats.NewLedger()
	for i, p := range records {
		at := now.AddDate(0, 0, -p.daysAgo).Add(-time.Duration(i) * time.Second)
		g := game.NewDaily(p.kind, game.DayOf(at))
		actions := game.DailySetup(game.DayOf(at)).Bridge.String()
		switch p.kind {
		case game.Memory:
			shown, _ := game.ReplayRun(game.DailyRun(game.DayOf(at)), "S")
			actions = "S"
			for _, step := range shown.Path() {
				actions += string(step.Side)
			}
			actions += "Q"
		case casual:
			g, _ = game.New(game.RandomSetup(3, game.DefaultRules(), func(int) int { return 1 }))
			actions = "UUU"
		default:
		}
		if !p.isOver {
			actions = actions[:1]
		}
		for _, a := range actions {
			if err := g.Play(game.Action(a)); err != nil {
				t.Fatal(err)
			}
		}
		if ledger.Add(g, at, at); !p.isOver {
			f.Unfinished = append(f.Unfinished, stats.Play{Game: g, Started: at, Played: at.UTC()})
		}
	}
	f.Stats = ledger.Total(game.DayOf(now))
	return f
}

const casual game.Kind = -1

func TestHomeOpensOnWhatMattersNow(t *testing.T) {
	const bridge, run, won, left = game.Plain, game.Memory, true, false
	now := time.Date(2026, 12, 25, 1, 0, 0, 0, time.FixedZone("KST", 9*3600)) // It is still the 24th in UTC.
	for name, c := range map[string]struct {
		records []played // the latest first
		want    choice
	}{
		"nothing on record":                 {nil, chooseDaily},
		"a game left long ago":              {[]played{{bridge, 1, won}, {casual, 20, left}}, chooseDaily},
		"a game left yesterday":             {[]played{{casual, 1, left}}, chooseDaily},
		"an old game, and today's is won":   {[]played{{bridge, 0, won}, {casual, 20, left}}, chooseNew},
		"a game left today":                 {[]played{{casual, 0, left}}, chooseResume},
		"and a streak waits for today's":    {[]played{{casual, 0, left}, {bridge, 1, won}}, chooseDaily},
		"and today's is half played":        {[]played{{casual, 0, left}, {bridge, 0, left}, {bridge, 1, won}}, chooseDaily},
		"and today's keeps the streak":      {[]played{{casual, 0, left}, {bridge, 0, won}, {bridge, 1, won}}, chooseResume},
		"today's run left":                  {[]played{{run, 0, left}}, chooseDailyRun},
		"today's daily left":                {[]played{{bridge, 0, left}}, chooseDaily},
		"a daily left nine days ago":        {[]played{{bridge, 9, left}, {bridge, 10, won}}, chooseDaily},
		"yesterday's left, with no streak":  {[]played{{bridge, 1, left}}, chooseDaily},
		"a streak hangs on yesterday's":     {[]played{{bridge, 1, left}, {bridge, 2, won}}, chooseYesterdays},
		"and a later game is left too":      {[]played{{casual, 0, left}, {bridge, 1, left}, {bridge, 2, won}}, chooseYesterdays},
		"and today's is won":                {[]played{{bridge, 0, won}, {bridge, 1, left}, {bridge, 2, won}}, chooseYesterdays},
		"a streak hangs on yesterday's run": {[]played{{run, 1, left}, {run, 2, won}}, chooseYesterdaysRun},
		"both streaks wait for today":       {[]played{{bridge, 1, won}, {run, 1, won}}, chooseDaily},
		"only the run's streak waits":       {[]played{{bridge, 0, won}, {run, 1, won}}, chooseDailyRun},
		"both are won":                      {[]played{{bridge, 0, won}, {run, 0, won}}, chooseNew},
	} {
		if got := firstChoice(figuresOf(t, now, c.records), now); got != c.want {
			t.Errorf("%s: home opens on %d, want %d", name, got, c.want)
		}
	}
}

func (r *rig) comesBackTo(t *testing.T, records ...played) *rig {
	r.options.Rules = game.DefaultRules()
	r.goHome()
	for range 2 { // The first reading was under way before.
		r.Update(figuresOf(t, r.now, records))
	}
	return r
}

func TestEnterFinishesYesterdaysAndAnotherGameIsARowAway(t *testing.T) {
	r := newRig(text.English).comesBackTo(t, played{casual, 0, false}, played{game.Plain, 1, false}, played{game.Plain, 2, true})
	r.shows(t, "> Yesterday's bridge", "yesterday's bridge to keep your 1-day streak.", "!bridgegame")
	r.after("↑").shows(t, "> Go on", "3 cells, at cell 2").after("↓\r").shows(t, "Daily bridge (2026-12-24)")

	r = newRig(text.English).comesBackTo(t, played{casual, 20, false}).shows(t, "> Today's bridge")
	var resumed time.Time
	r.options.Records.Resume = func(started time.Time) (stats.Round, error) {
		resumed = started
		return stats.Round{}, InUse("elsewhere")
	}
	if r.after("↑\r"); !resumed.Equal(r.now.AddDate(0, 0, -20)) {
		t.Errorf("it went on with the game of %v", resumed)
	}
}

func TestWordOfAnotherWindowGoesOnceThatHasLetGo(t *testing.T) {
	r := newRig(text.English).comesBackTo(t)
	r.options.Open = func(game.Playable) (stats.Round, error) { return stats.Round{}, InUse("in another window") }
	r.after("\r")
	for _, r.inUse = range []bool{true, false} {
		if r.shows(t, "in another window").Update(dateTick{}); !r.figures.loading {
			t.Error("the records are not read again")
		}
		r.after("~")
	}
	r.shows(t, "!in another window")
}
