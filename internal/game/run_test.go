package game

import (
	"errors"
	"fmt"
	"testing"
	"time"
)

// These come from the contract. Never change a row.
func TestPinnedRunsWorkForEver(t *testing.T) {
	for key, want := range map[Key]string{
		"2026-12-25": "DDU DUU UDDD DUDDDDUDDDUUDUDUUUDD",
		"TE9A3F":     "DDD DDU UUUD DUDUDUDUUUDUUUUDDUUU",
	} {
		if got := fmt.Sprint(key.bridge(3, 0), key.bridge(3, 1), key.bridge(4, 0), key.bridge(20, 0)); got != want {
			t.Errorf("%s: got %s, want %s", key, got, want)
		}
	}
}

func run(t *testing.T, actions Actions) *Run {
	t.Helper()
	r, err := ReplayRun(DailyRun("2026-12-25"), actions)
	if err != nil {
		t.Fatalf("%s: %v", actions, err)
	}
	return r
}

func TestRunGrowsOnACrossingAndCostsALifeOnAFall(t *testing.T) {
	for actions, want := range map[Actions]string{ // length, lives, score, choices, crossings, cells of path
		"":            "3 3 0 [S Q] [] 0",
		"S":           "3 3 0 [U D] [] 3",
		"SD":          "3 3 0 [U D] [] 0",
		"SDDU":        "4 3 3 [S Q] [true] 0",
		"SDDD":        "3 2 0 [S Q] [false] 3",
		"SUSDUU":      "4 2 3 [S Q] [false true] 0",
		"SUSDUUSUDDD": "5 2 4 [S Q] [false true true] 0", // Falls count from 0 at each length.
		"Q":           "3 3 0 [] [] 0",
		"SDDUQ":       "4 3 3 [] [true] 0",
		"SUSUS":       "3 1 0 [U D] [false false] 3",
		"SUSDUUSDS":   "4 1 3 [U D] [false true false] 4",
	} {
		r := run(t, actions)
		if got := fmt.Sprintf("%d %d %d %v %v %d", r.Len(), r.Lives(), r.Score(), r.Choices(), r.Status().Crossings, len(r.Path())); got != want {
			t.Errorf("%q: got %s, want %s", actions, got, want)
		}
	}
}

func TestRunEndsAtTheThirdFallOrTheLongestBridge(t *testing.T) {
	for _, falls := range []bool{true, false} {
		r, bridges := run(t, ""), 0
		for ; !r.Over(); bridges++ {
			_ = r.Play(Show)
			for _, step := range r.Path() {
				if falls {
					step.Side = step.Side.Other()
				}
				_ = r.Play(Action(step.Side)) // Past a fall it is refused.
			}
		}
		want := [2]int{18, 20}
		if falls {
			want = [2]int{3, 0}
		}
		if got := [2]int{bridges, r.Score()}; got != want {
			t.Errorf("falling %v: bridges and score %v", falls, got)
		}
	}
}

func TestRunRefusesActionsOutOfTurnAndOddSetups(t *testing.T) {
	for _, actions := range []Actions{"U", "R", "SS", "SQ", "SDQ", "SUR", "SDDUD", "QS"} {
		if _, err := ReplayRun(DailyRun("2026-12-25"), actions); !errors.Is(err, ErrNotAllowed) {
			t.Errorf("%s: %v", actions, err)
		}
	}
	for _, setup := range []RunSetup{{}, {"te9a3f", Shared}, {"TE9A3F", Daily}, {"TE9A3F", Practice}, {"2026-12-25", Random}} {
		if _, err := NewRun(setup); !errors.Is(err, ErrBadSetup) {
			t.Errorf("%v: %v", setup, err)
		}
	}
}

func TestPathShowsForASecondAndAQuarterOfOneACell(t *testing.T) {
	if three, four := run(t, "S").ShowTime(), run(t, "SDDUS").ShowTime(); three != 1750*time.Millisecond || four != 2*time.Second {
		t.Errorf("%v and %v", three, four)
	}
}
