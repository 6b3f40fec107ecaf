package game

import (
	"testing"
)

func TestSlipIsAFallOnACellAlreadyShown(t *testing.T) {
	for actions, want := range map[string]Tally{
		"UDU":        {Guesses: 3},
		"DRUURUDD":   {Guesses: 3, WrongGuesses: 3},
		"DRD":        {Guesses: 1, WrongGuesses: 1, Slips: 1}, // shown by a fall
		"UURD":       {Guesses: 2, WrongGuesses: 1, Slips: 1}, // shown by a crossing
		"UURDRUURUD": {Guesses: 2, WrongGuesses: 1, Slips: 2},
	} {
		if got := play(t, "UDU", Rules{Retry: Restart}, actions).Tally(); got != want {
			t.Errorf("%s: got %+v, want %+v", actions, got, want)
		}
	}
}

func TestLuckIsTheBinomialTailTruncated(t *testing.T) {
	for tally, want := range map[Tally]string{
		{Guesses: 3}:                            "87.5%",
		{Guesses: 3, WrongGuesses: 1, Slips: 9}: "50.0%",
		{Guesses: 3, WrongGuesses: 3}:           "0.0%",
		{Guesses: 4}:                            "93.7%", // 93.75
		{Guesses: 20}:                           "99.9%",
		{Guesses: 20, WrongGuesses: 5}:          "97.9%",
		{Guesses: 20, WrongGuesses: 10}:         "41.1%", // 41.19
	} {
		if got := tally.Luck().String(); got != want {
			t.Errorf("%+v: got %s, want %s", tally, got, want)
		}
	}
}
