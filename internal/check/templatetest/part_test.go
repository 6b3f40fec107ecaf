package templatetest

import (
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

func TestWinWantsItsFinalBlockWithTheRowsInOrder(t *testing.T) {
	const upper, lower, rest = "[ O |   | O ]", "[   | O |   ]", "최종 게임 결과 게임 성공 여부: 성공 총 시도한 횟수: 1"
	for output, want := range map[string][]string{
		upper + lower + rest:         nil,
		rest + upper + "\n" + lower:  nil,
		lower + upper + rest:         {upper, lower},
		lower + upper + lower + rest: {upper, lower},
		lower + rest:                 {upper},
		upper + lower + strings.Replace(rest, ": 1", ": 2", 1): {"총 시도한 횟수: 1"},
	} {
		if got := Wins.missingFrom(output); !slices.Equal(got, want) {
			t.Errorf("%q lacks %q, want %q", output, got, want)
		}
	}
}

func TestHeadingOfEachPartNamesItsInputs(t *testing.T) {
	for _, lang := range text.Languages() {
		table := words.In(lang)
		for part, inputs := range map[*Part][]string{MakesBridge: MakesBridge.numbers, Wins: Wins.answers, Refuses: Refuses.answers} {
			if heading := part.Words(&table.Test).Fails; !strings.Contains(heading, strings.Join(inputs, ", ")) {
				t.Errorf("%q does not name %q", heading, inputs)
			}
		}
	}
}
