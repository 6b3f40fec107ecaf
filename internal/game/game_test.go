package game

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func bridge(t testing.TB, sides string) Bridge {
	t.Helper()
	b, err := ParseBridge(sides)
	if err != nil {
		t.Fatalf("ParseBridge(%q): %v", sides, err)
	}
	return b
}

func play(t testing.TB, sides string, rules Rules, actions string) *Game {
	t.Helper()
	g, err := New(Setup{Bridge: bridge(t, sides), Rules: rules, Source: Practice})
	if err != nil {
		t.Fatal(err)
	}
	for i, a := range []Action(actions) {
		if err := g.Play(a); err != nil {
			t.Fatalf("bridge %s, action %d of %s: %v", sides, i+1, actions, err)
		}
	}
	return g
}

func TestFallOnLastCellIsNotAWin(t *testing.T) {
	g := play(t, "UDU", Rules{Retry: Stay}, "UDD")
	if g.State() != Fallen || g.Over() {
		t.Errorf("state = %v, over = %v, want a fall that waits for an answer", g.State(), g.Over())
	}
}

func TestQuitLosesAndKeepsTheFallOnTheBoard(t *testing.T) {
	g := play(t, "UDU", Rules{Retry: Stay}, "UUQ")
	want := []Step{{Up, true}, {Up, false}}
	if g.State() != Lost || g.Attempts() != 1 || !reflect.DeepEqual(g.Steps(), want) {
		t.Errorf("state %v, attempts %d, steps %v", g.State(), g.Attempts(), g.Steps())
	}
}

func TestRetryTakesBackWhatItsRuleSays(t *testing.T) {
	for rule, want := range map[RetryRule][]Step{
		Stay:    {{Up, true}, {Down, true}},
		Restart: {},
	} {
		g := play(t, "UDU", Rules{Retry: rule}, "UDDR")
		if g.State() != Walking || g.Attempts() != 2 || !reflect.DeepEqual(g.Steps(), want) {
			t.Errorf("%s: state %v, attempts %d, steps %v", rule, g.State(), g.Attempts(), g.Steps())
		}
	}
}

func TestActionOutOfTurnIsRefusedAndChangesNothing(t *testing.T) {
	for played, refused := range map[string]string{
		"":    "RQuX\x00",
		"U":   "RQ",
		"D":   "UDr",
		"DQ":  "UDRQ",
		"UDU": "UDRQ",
	} {
		for _, a := range []Action(refused) {
			g := play(t, "UDU", Rules{Retry: Stay}, played)
			if err := g.Play(a); !errors.Is(err, ErrNotAllowed) {
				t.Errorf("%q after %q: error = %v", a, played, err)
			}
			if !reflect.DeepEqual(g, play(t, "UDU", Rules{Retry: Stay}, played)) {
				t.Errorf("%q after %q changed the game", a, played)
			}
		}
	}
}

func TestLastLifeEndsTheGameWithNoRetry(t *testing.T) {
	for actions, want := range map[string]struct {
		state State
		lives int
	}{
		"":      {Walking, 2},
		"D":     {Fallen, 1},
		"DRU":   {Walking, 1},
		"DRUDU": {Won, 1},
		"DRD":   {Lost, 0},
		"DRUDD": {Lost, 0},
	} {
		g := play(t, "UDU", Rules{Retry: Stay, Lives: 2}, actions)
		if lives, limited := g.Lives(); g.State() != want.state || lives != want.lives || !limited {
			t.Errorf("%q: state %v with %d lives, want %v", actions, g.State(), lives, want)
		}
	}
}

func TestWatcherSeesEachAcceptedActionOnceItIsApplied(t *testing.T) {
	g := play(t, "UDU", Rules{Retry: Stay}, "")
	var seen []string
	g.Watch(func() { seen = append(seen, fmt.Sprint(g.Actions(), " ", g.Crossed())) })
	for _, a := range []Action("URUDQ") {
		_ = g.Play(a)
	}
	if want := []string{"U 1", "UU 1", "UUQ 1"}; !reflect.DeepEqual(seen, want) {
		t.Errorf("saw %q, want %q", seen, want)
	}
}

func TestFurthestOutlastsARestart(t *testing.T) {
	if g := play(t, "UDDU", Rules{Retry: Restart}, "UDDDRU"); g.Status().Furthest != 3 || g.Crossed() != 1 {
		t.Errorf("furthest %d, crossed %d", g.Status().Furthest, g.Crossed())
	}
}

func TestGameTellsWhatEachActionDid(t *testing.T) {
	for actions, want := range map[string]Event{
		"": Began, "U": Held, "UDU": Arrived, "D": Fell, "DR": Retried, "DQ": GaveUp, "DRD": Fell,
	} {
		got := play(t, "UDU", Rules{Retry: Stay, Lives: 2}, actions).Last()
		if isStep := strings.HasSuffix(actions, "U") || strings.HasSuffix(actions, "D"); got != want || got.IsStep() != isStep {
			t.Errorf("%q: got %v, want %v", actions, got, want)
		}
	}
}

func TestRetracingEndsAtTheFirstUnseenCell(t *testing.T) {
	for actions, want := range map[string]bool{"": false, "U": false, "UUR": true, "UURU": true, "UURUD": false} {
		if got := play(t, "UDU", Rules{Retry: Restart}, actions).Retracing(); got != want {
			t.Errorf("%q: got %v", actions, got)
		}
	}
	if play(t, "UDU", Rules{Retry: Stay}, "UUR").Retracing() {
		t.Error("a player who stays is retracing")
	}
}

func TestNoWayInMakesAnInvalidGame(t *testing.T) {
	good := Setup{Bridge: bridge(t, "UDU"), Rules: Rules{Stay, MaxLives}, Source: Random}
	if _, err := New(good); err != nil {
		t.Fatal(err)
	}
	up := func(int) int { return 1 }
	for name, spoil := range map[string]func(*Setup){
		"no bridge":       func(s *Setup) { s.Bridge = Bridge{} },
		"short bridge":    func(s *Setup) { s.Bridge = RandomBridge(MinLength-1, up) },
		"long bridge":     func(s *Setup) { s.Bridge = RandomBridge(MaxLength+1, up) },
		"too many lives":  func(s *Setup) { s.Rules.Lives++ },
		"negative lives":  func(s *Setup) { s.Rules.Lives = -1 },
		"no rule":         func(s *Setup) { s.Rules.Retry = "" },
		"no source":       func(s *Setup) { s.Source = "" },
		"another's daily": func(s *Setup) { s.Source, s.Day = Daily, "2026-12-25" },
		"no such day":     func(s *Setup) { *s = DailySetup("2026-02-30") },
	} {
		setup := good
		spoil(&setup)
		_, newErr := New(setup)
		_, replayErr := Replay(setup, "U")
		if !errors.Is(newErr, ErrBadSetup) || !errors.Is(replayErr, ErrBadSetup) {
			t.Errorf("%s: %v and %v", name, newErr, replayErr)
		}
	}
}
