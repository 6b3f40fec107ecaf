package transcript

import (
	"slices"
	"strings"
	"testing"
)

func TestLineIsKnownByItsLikeness(t *testing.T) {
	for want, lines := range map[Kind][]string{
		AskLength:  {"다리 길이를 입력해 주세요", "다리 길이 입력:", "다리의 길이를 입력해주세요. (3~20 사이)"},
		AskMove:    {"이동한 칸을 선택해주세요.", "어느 칸을 선택? -> 위: U, 아래: D"},
		AskCommand: {"게임을 다시 시작할지 여부를 입력해주세요.", "다시 시도할까요? (재시도 R, 종료 Q)"},
		Refusal:    {"Error: [ERROR] 다리의 길이를 입력해주세요.", "[ERROR] (재시도: R, 종료: Q) 중 하나"},
		Row:        {"[O|X]", "[ O ㅣ   ]", "[ undefined | O ]", "> [   ]", "-> [ O ]", "[]"},
		Heading:    {"최종게임결과"},
		Outcome:    {"게임 성공여부 : 성공"},
		Count:      {"총 시도 횟수: 2"},
		Extra: {
			"[U, D, U]", "[ 'U', 'D', 'D' ]", "[0, 0, 0]", "[1, 0, 1]", "U", "[INFO]", "(숫자 크기를 입력)", "다시 입력하시겠습니까?",
			"이동하느라 수고하셨습니다. 안녕히 가세요.", "Try a bigger size next time?",
			"다리 길이는 3부터 20 사이의 숫자여야 합니다.", "    at InputView.readBridgeSize (App.js:3:11)",
		},
	} {
		for _, l := range lines {
			if got := classify(l).Kind; got != want {
				t.Errorf("%q is kind %d, want %d", l, got, want)
			}
		}
	}
}

func TestOnlyWhatStaysOnAScreenIsRead(t *testing.T) {
	for printed, want := range map[string]string{
		"a\r\nb\r\r\n":                      "a|b|",
		"\ufeff\x1b[1;31ma\x1b[m\a\n":       "a|",
		"wait...\r\x1b[Ka":                  "a",
		"wait...\x1b[2K\x1b[1Ga":            "a",
		"wait\r    \ra":                     "a   ",
		"a|\b \b":                           "a ",
		"a\nwait\n\x1b[1A\x1b[2Kb\n":        "a|b|",
		"a\nwait\nmore\x1b[F\x1b[Jb":        "a|b",
		"\x1b]0;title\aa\x1b[999999999Gb\n": "a|",
		"\xb4\xd9\xb8\xae\n다리":              "다리|다리",
		"다리\xea":                            "다리",
		"다리\xea\xb1":                        "다리",
		"\xb4\xd9\xb8\xae":                  "다리",
	} {
		if got := strings.Join(screen([]byte(printed)), "|"); got != want {
			t.Errorf("%q shows %q, want %q", printed, got, want)
		}
	}
	if flood := screen([]byte("first\n" + strings.Repeat("\n", MaxOutput) + "last")); len(flood) > 3*keptLines || flood[0] != "first" || flood[len(flood)-1] != "last" {
		t.Errorf("a flood is kept as %d lines", len(flood))
	}
}

func TestStackIsCutToItsMessageAndTheSolutionsOwnFrames(t *testing.T) {
	for printed, want := range map[string]string{
		"node:internal/modules/cjs/loader:1|  throw err;|  ^|Error: no|Require stack:|- src/a.js|- src/App.js|    at Module._load (node:internal/modules:1:2)|" +
			"    at a (src/a.js:1:2)|    at a (src/a.js:1:2)|    at b (src/b.js:1:2) {|  code: 'MODULE_NOT_FOUND',|  requireStack: [ 'src/a.js' ]|}|Node.js v20.1.0": "Error: no|    at a (src/a.js:1:2)|    at b (src/b.js:1:2)",
		"Exception|\tat java.base/java.lang.Integer.parseInt(Integer.java:1)|\tat b.B.a(B.java:1)|\tat b.B.b(B.java:2)|\tat b.B.c(B.java:3)|" +
			"\tat b.B.d(B.java:4)|\t... 3 more": "Exception|\tat b.B.a(B.java:1)|\tat b.B.b(B.java:2)|\tat b.B.c(B.java:3)",
		"src/a.js:9|  a.b();|    ^|TypeError: no|    at c (src/a.js:9:5)":         "TypeError: no|    at c (src/a.js:9:5)",
		"src/a.js:9|  class {{|        ^|SyntaxError: no|    at (src/App.js:1:5)": "src/a.js:9|  class {{|        ^|SyntaxError: no|    at (src/App.js:1:5)",
		"(node:77) Warning: a cycle|(Use `node --trace-warnings ...`)|Error: no":  "Error: no",
	} {
		if got := strings.Join(WithoutStack(strings.Split(printed, "|"), SeemsOwn), "|"); got != want {
			t.Errorf("%q is cut to %q, want %q", printed, got, want)
		}
	}
}

func TestLineHasTheCallThatBeganIt(t *testing.T) {
	call := func(kind EventKind, row, line int) Event {
		return Event{Kind: kind, Row: row, Callers: Stack{{"a.js", line}}}
	}
	reply := Read([]byte("one\ntwo\nthree and more\nfour\n"), nil, call(Prints, 0, 10), call(Draws, 2, 15), call(Prints, 2, 20), call(Prints, 2, 30), call(Reads, 3, 40))
	var got []int
	for _, l := range reply.Lines {
		got = append(got, l.Callers[0].Line)
	}
	if want := []int{10, 10, 20, 40}; !slices.Equal(got, want) {
		t.Errorf("the lines are printed at %v, want %v", got, want)
	}
}

func TestBracketBesideAPromptIsASlipInItAndNoBoard(t *testing.T) {
	prompt := AskCommand.Sentence()
	for _, printed := range []string{prompt + "]", "[" + prompt + "]", "[ " + prompt + " ]", "[" + prompt, prompt + "|", prompt + "[]"} {
		if lines := Read([]byte(printed), nil).Lines; len(lines) != 1 || lines[0].Kind != AskCommand || lines[0].Exact() {
			t.Errorf("%q is read as %+v", printed, lines)
		}
	}
	for _, printed := range []string{"[   ]" + prompt, "[X]" + prompt, prompt + "[ O ]"} {
		if lines := Read([]byte(printed), nil).Lines; len(Only(lines, Row)) != 1 || len(lines) != 2 {
			t.Errorf("%q is read as %+v", printed, lines)
		}
	}
}
