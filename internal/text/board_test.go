package text

import (
	"testing"

	"bridgegame/internal/game"
)

func TestGameWithNoStepHasABoardAndASentence(t *testing.T) {
	for _, actions := range []game.Actions{"", "UUR"} {
		g, err := game.Replay(game.DailySetup("2026-12-25"), actions)
		if err != nil {
			t.Fatal(err)
		}
		if board, said := Board(g), english().Describe(g); board != "[  ]\n[  ]" || said != "You are at the start of a bridge of 12 cells." {
			t.Errorf("%q: board %q, sentence %q", actions, board, said)
		}
	}
}
