package check

import (
	"maps"
	"slices"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// What solutions draw in place of the bar and the two marks. A board with these
// is wrong, but the game can still be followed.
const (
	bars      = "|ㅣ│｜lI/,"
	heldMarks = "Oo0○Ｏㅇ"
	fallMarks = "Xx×Ｘ"
)

// isRow recognises a row of a board, and not a printed bridge or a log line.
func isRow(printed string) bool {
	s := line{text: printed}.words()
	framed := strings.HasPrefix(s, "[") || strings.HasSuffix(s, "]") || strings.ContainsAny(s, "|ㅣ│｜")
	numbers := strings.Contains(s, ",") && !strings.ContainsAny(s, "OX") && strings.Contains(s, "0") // a bridge, all down
	return framed && !numbers && strings.Trim(withoutHoles(s), "[]'\" \t\u00a0\u3000_-."+bars+heldMarks+fallMarks) == ""
}

// withoutHoles blanks what JavaScript and Java print for a cell that was never set.
func withoutHoles(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "undefined", " "), "null", " ")
}

// walk reads what the last board among some lines shows, however it is drawn.
func walk(lines []line) []game.Step {
	rows := only(lines, row)
	rows = rows[max(len(rows)-2, 0):]
	barred := slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsAny(l.text, bars) })
	steps := map[int]game.Step{}
	for i, l := range rows {
		side, cell := []game.Side{game.Up, game.Down}[i], 0
		for _, r := range withoutHoles(l.words()) {
			if held := strings.ContainsRune(heldMarks, r); held || strings.ContainsRune(fallMarks, r) {
				steps[cell] = game.Step{Side: side, Held: held}
			}
			if !barred || strings.ContainsRune(bars, r) {
				cell++
			}
		}
	}
	var walked []game.Step
	for _, cell := range slices.Sorted(maps.Keys(steps)) {
		walked = append(walked, steps[cell])
	}
	return walked
}

func endsInFall(steps []game.Step) bool { return len(steps) > 0 && !steps[len(steps)-1].Held }

func boardRows(g *game.Game) []string { return strings.Split(text.Board(g), "\n") }

// boardFlaw says how the game's board is not among some lines, if it is not.
func boardFlaw(g *game.Game, lines []line) flaw {
	want, rows := boardRows(g), only(lines, row)
	for i := 1; i < len(rows); i++ {
		if rows[i-1].words() == want[0] && rows[i].words() == want[1] {
			return noFlaw
		}
	}
	switch {
	case len(rows) == 0:
		return noBoard
	case slices.Equal(walk(rows), g.Steps()):
		return misdrawn
	default:
		return wrongMarks
	}
}
