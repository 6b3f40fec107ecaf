package tui

import (
	"testing"

	"bridgegame/internal/text"
)

func TestKeysAfterLeavingAreNotPlayed(t *testing.T) {
	if got := after(text.Korean, "3\ruquu").game.Actions(); got != "U" {
		t.Errorf("played %s, want U", got)
	}
}
