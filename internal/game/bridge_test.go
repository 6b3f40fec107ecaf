package game

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestBridgeIsWrittenInEitherCase(t *testing.T) {
	if got := bridge(t, "uDdU").String(); got != "UDDU" {
		t.Errorf("got %s, want UDDU", got)
	}
}

func TestBadBridgeIsRefusedForItsCause(t *testing.T) {
	for sides, want := range map[string]error{
		"":                      ErrOutOfRange,
		"UD":                    ErrOutOfRange,
		strings.Repeat("U", 21): ErrOutOfRange,
		"UXD":                   ErrNotASide,
		"U D":                   ErrNotASide,
		"위":                     ErrNotASide,
	} {
		if _, err := ParseBridge(sides); !errors.Is(err, want) {
			t.Errorf("ParseBridge(%q) = %v, want %v", sides, err, want)
		}
	}
}

// Each count below is binomial, and may stray five standard deviations.
func TestEveryCellIsFairAndIndependent(t *testing.T) {
	const samples = 16384
	draw := rand.New(rand.NewPCG(1, 2)).IntN
	for length := MinLength; length <= MaxLength; length++ {
		// bothUp[i][i] counts the bridges with cell i up.
		var bothUp [MaxLength][MaxLength]float64
		for range samples {
			b := RandomBridge(length, draw)
			for i := range length {
				for j := i; j < length; j++ {
					if b.safe(i) == Up && b.safe(j) == Up {
						bothUp[i][j]++
					}
				}
			}
		}
		for i := range length {
			for j := i; j < length; j++ {
				p := 0.25
				if i == j {
					p = 0.5
				}
				if math.Abs(bothUp[i][j]-samples*p) > 5*math.Sqrt(samples*p*(1-p)) {
					t.Errorf("length %d: cells %d and %d were up in %v of %d", length, i, j, bothUp[i][j], samples)
				}
			}
		}
	}
}
