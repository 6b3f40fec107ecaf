package report

import (
	"strings"
	"testing"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

func compared(flaw *judge.Flaw, expected, came string) string {
	table := words.In(text.English)
	f := judge.Finding{Flaw: flaw, Expected: []string{expected}, Came: transcript.Plain(came)}
	return strings.Join(Report{Say: table}.comparison(diagnosis.Fault{Finding: f}), " ")
}

func TestCharacterIsNamedOnlyIfTheEyeCannotTellIt(t *testing.T) {
	const board, sentence = "[ O |   | X ]", "이동할 칸을 선택해주세요."
	for _, c := range []struct{ expected, came, named string }{
		{sentence, "이동한 칸을 선택해주세요.", ""},
		{sentence, "이동할 칸을 선택해 주세요.", ""},
		{sentence, "이동할 칸을 선택해주세요", ""},
		{board, "[ X |   | X ]", ""},
		{sentence, sentence + " ", "a space"},
		{sentence, "이동할\u00a0칸을 선택해주세요.", "U+00A0"},
		{sentence, "이동할 칸을 선택해주세요．", "U+FF0E"},
		{sentence, "이동할 \u110f\u1161\u11ab을 선택해주세요.", "(NFD)"},
		{board, "[ O ㅣ   | X ]", "U+3163"},
		{board, "[ 0 |   | X ]", "U+0030"},
		{board, "[ O l   | X ]", "U+006C"},
	} {
		got := compared(judge.WrongLine, c.expected, c.came)
		if names := strings.Contains(got, ", and got"); !strings.Contains(got, "^") || names != (c.named != "") || !strings.Contains(got, c.named) {
			t.Errorf("%q should name %q: %s", c.came, c.named, got)
		}
	}
}

func TestWordingOfARefusalIsNeverCompared(t *testing.T) {
	for _, flaw := range []*judge.Flaw{judge.Accepted, judge.NotReadAgain, judge.ErrorNotFirst} {
		if got := compared(flaw, "[ERROR] ...", "[ERROR] no"); strings.Contains(got, "^") {
			t.Errorf("%v: %s", flaw.Shows, got)
		}
	}
}
