package transcript

import (
	"maps"
	"slices"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// What solutions draw in place of the bar and the two marks. A board with these
// is wrong, but the game can still be followed.
const (
	bars      = "|ㅣ│｜lI/,"
	heldMarks = "Oo0○Ｏㅇ"
	fallMarks = "Xx×Ｘ"
)

// isRow recognises a row of a board, and not a printed bridge or a log line.
func isRow(s string) bool {
	framed := strings.HasPrefix(s, "[") || strings.HasSuffix(s, "]") || strings.ContainsAny(s, "|ㅣ│｜")
	isBridgeOfZeros := strings.Contains(s, ",") && !strings.ContainsAny(s, "OX") && strings.Contains(s, "0")
	hasOnlyMarks := strings.Trim(withoutHoles(s), "[]'\" \t\u00a0\u3000_-."+bars+heldMarks+fallMarks) == ""
	return framed && hasOnlyMarks && !isBridgeOfZeros
}

// withoutHoles blanks what JavaScript and Java print for a cell that was never set.
func withoutHoles(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "undefined", " "), "null", " ")
}

// Rows returns the rows among some lines. Beside two that are well drawn, any
// other is a picture, such as [ X_X ].
func Rows(lines []Line) []Line {
	rows := Only(lines, Row)
	if well := pick.All(rows, isWellDrawn); len(well) >= 2 && len(well)%2 == 0 {
		return well
	}
	return rows
}

func isWellDrawn(row Line) bool {
	blanked := strings.ReplaceAll(strings.ReplaceAll(row.Words(), "O", " "), "X", " ")
	return strings.ReplaceAll(blanked, "|   ", "") == "[   ]"
}

// Walk reads the steps that a board shows, however it is drawn. Of more than two
// rows, it takes the last two that have as many cells as each other.
func Walk(rows []Line) []game.Step {
	cells := func(l Line) int { return len(strings.FieldsFunc("."+l.Text, isBar)) }
	for len(rows) > 2 && cells(rows[len(rows)-1]) != cells(rows[len(rows)-2]) {
		rows = rows[:len(rows)-1]
	}
	rows = rows[max(len(rows)-2, 0):]
	barred := slices.ContainsFunc(rows, func(l Line) bool { return strings.ContainsFunc(l.Text, isBar) })
	steps := map[int]game.Step{}
	for i, l := range rows {
		side, cell := []game.Side{game.Up, game.Down}[i], 0
		for _, r := range withoutHoles(l.Words()) {
			held := strings.ContainsRune(heldMarks, r)
			if held || strings.ContainsRune(fallMarks, r) {
				steps[cell] = game.Step{Side: side, Held: held}
			}
			if !barred || isBar(r) {
				cell++
			}
		}
	}
	return pick.Each(slices.Sorted(maps.Keys(steps)), func(cell int) game.Step { return steps[cell] })
}

func isBar(r rune) bool { return strings.ContainsRune(bars, r) }
