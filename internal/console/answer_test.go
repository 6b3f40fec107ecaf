package console

import (
	"strings"
	"testing"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

func korean() *text.Table {
	table := text.In(text.Korean)
	return table
}

func TestLengthIsDecimalDigits(t *testing.T) {
	for answer, want := range map[string]int{
		"3": 3, "20": 20, "03": 3, "010": 10, "３": 3, "１２": 12,
		"\t 7\u00a0\u3000":            7,
		strings.Repeat("0", 40) + "9": 9,
	} {
		if got, err := parseLength(text.Clean(answer), &korean().Refusal); got != want || err != nil {
			t.Errorf("%q = %d, %v, want %d", answer, got, err, want)
		}
	}
}

func TestBadLengthGetsTheMessageForItsCause(t *testing.T) {
	for want, answers := range map[string][]string{
		"입력이 비어 있습니다. 3 이상 20 이하의 숫자를 입력해주세요.": {"", "  ", "\u3000\u00a0"},
		"다리 길이는 3 이상 20 이하의 숫자여야 합니다.": {
			"0", "2", "21", "-3", "-0", "－３", strings.Repeat("9", 30), "18446744073709551619",
		},
		"숫자 외의 문자가 들어 있습니다. 3 이상 20 이하의 숫자를 입력해주세요.": {
			"a", "3a", "3.5", "3.0", "+3", "1e1", "0x10", "1 0", "1_0", "셋", "-", "--3", "٣", "³", "\xff", "3\x00",
			strings.Repeat("9", 30) + "x",
		},
	} {
		for _, answer := range answers {
			if _, err := parseLength(text.Clean(answer), &korean().Refusal); err == nil || err.Error() != want {
				t.Errorf("%q: got %v, want %s", answer, err, want)
			}
		}
	}
}

func TestBadMoveGetsTheMessageForItsCause(t *testing.T) {
	for want, answers := range map[string][]string{
		"입력이 비어 있습니다. U 또는 D를 입력해주세요.":                  {"", " \t"},
		"소문자는 쓸 수 없습니다. 대문자 U 또는 D를 입력해주세요.":            {"u", "d", " ｕ "},
		"한글이 입력되었습니다. 영문 입력으로 바꾼 뒤 대문자 U 또는 D를 입력해주세요.": {"ㅕ", "ㅇ", "위", "Uㅕ", "\u110b\u1171", "\uffb7"},
		"영문자가 아닙니다. U 또는 D를 입력해주세요.":                    {"1", "?", "\xff\xc0", "\x00", "↑"},
		"U 또는 D만 입력할 수 있습니다.":                           {"A", "x", "R", "r", "UU", "U D", "up", "U1", "é"},
	} {
		for _, answer := range answers {
			_, err := parseAction(text.Clean(answer), game.MoveUp, game.MoveDown, &korean().Refusal)
			if err == nil || err.Error() != want {
				t.Errorf("%q: got %v, want %s", answer, err, want)
			}
		}
	}
}

func TestSidesOfARunMayBeSetApart(t *testing.T) {
	for answer, want := range map[string]game.Actions{
		"DDU": "DDU", "D D D": "DDD", "D, D, U": "DDU", "U,D\tD,": "UDD", ", ,": "", "D, x": "", "D d": "", "D; D": "", "": "",
	} {
		if got, err := parseMoves(answer, &korean().Refusal); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", answer, got, err)
		}
	}
}
