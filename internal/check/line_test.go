package check

import "testing"

func TestLineIsKnownByItsKeyWords(t *testing.T) {
	for want, lines := range map[kind][]string{
		askLength:  {"다리 길이를 입력해 주세요", "다리 길이 입력:", "다리의 길이를 입력해주세요. (3~20 사이)"},
		askMove:    {"이동한 칸을 선택해주세요.", "어느 쪽? -> 위: U, 아래: D"},
		askCommand: {"게임을 다시 시작할지 여부를 입력해주세요.", "다시? (R/Q)"},
		refusal:    {"Error: [ERROR] 다리의 길이를 입력해주세요.", "[ERROR] (재시도: R, 종료: Q) 중 하나"},
		row:        {"[O|X]", "[ O ㅣ   ]", "[ undefined | O ]", "> [   ]", "[]"},
		heading:    {"최종게임결과"},
		outcome:    {"게임 성공여부 : 성공", "최종 게임 결과: 실패"},
		count:      {"총 시도 횟수: 2"},
		other: {
			"[U, D, U]", "[ 'U', 'D', 'D' ]", "[0, 0, 0]", "[1, 0, 1]", "U", "[INFO]", "다시 시도해주세요.",
			"다리 길이는 3부터 20 사이의 숫자여야 합니다.", "    at InputView.readBridgeSize (App.js:3:11)",
		},
	} {
		for _, l := range lines {
			if got := classify(l); got != want {
				t.Errorf("%q is kind %d, want %d", l, got, want)
			}
		}
	}
}
