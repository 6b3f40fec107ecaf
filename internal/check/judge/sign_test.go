package judge

import (
	"strings"
	"testing"

	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// A step is sure only where its board and what follows it agree.
func TestEachBoardWithEachSequelHasItsSign(t *testing.T) {
	const oneStep, twoSteps = "> U\n[ O ]\n[   ]\n\nMOVE\n", "> U\n[ O | O ]\n[   |   ]\n\nMOVE\n"
	sequels := []string{"MOVE\n", sample.AskCommand + "\n", "게임 성공 여부: 성공\n$ exited", "게임 성공 여부: 실패\n$ exited", "$ exited"}
	names := map[sign]string{unclear: "?", seemsHeld: "held", surelyHeld: "HELD", seemsFallen: "fell", surelyFallen: "FELL"}
	for name, c := range map[string]struct{ before, board, want string }{
		"ends in O":      {"", "[ O ]\n[   ]\n", "HELD fell HELD held held"},
		"shows the win":  {oneStep + twoSteps, "[ O | O | O ]\n[   |   |   ]\n", "HELD held HELD held held"},
		"shows the fall": {"", "[ X ]\n[   ]\n", "fell FELL fell FELL fell"},
		"ends in X":      {"", "[   ]\n[ X ]\n", "held FELL fell FELL fell"},
		"never drawn":    {"", "", "held fell held fell ?"},
		"left out":       {oneStep, "", "? fell held fell ?"},
	} {
		var got []string
		for _, sequel := range sequels {
			played := sample.Transcript(strings.ReplaceAll(opening+"> 3\n\nMOVE\n"+c.before+"> U\n"+c.board+sequel, "MOVE", sample.AskMove))
			last := len(played.Turns) - 1
			ref := Follow(transcript.Transcript{Turns: played.Turns[:last]})
			ref.reply = played.Turns[last].Reply
			got = append(got, names[ref.signOf(game.Up, transcript.Walk(transcript.Rows(ref.reply.Lines)))])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("a board that %s: got %q, want %q", name, got, c.want)
		}
	}
}
