package diagnosis

import (
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

func TestGameIsWrittenAsTheTemplatesTestTakesIt(t *testing.T) {
	const quits = "> 3\n> U\n> Q\n최종 게임 결과\n게임 성공 여부: 실패\n$ exited\n"
	for _, c := range []struct {
		game  string
		draws int       // of 1, on its first answer
		want  [3]string // in JavaScript, Kotlin and Java
	}{
		{quits, 3, [3]string{
			`mockRandoms([1, 1, 1]); mockQuestions(["3", "U", "Q"]); new App().play();`,
			`assertRandomNumberInRangeTest({ run("3", "U", "Q") }, 1, 1, 1)`,
			`assertRandomNumberInRangeTest(() -> run("3", "U", "Q"), 1, 1, 1);`,
		}},
		{"> 3\n>\n", 100, [3]string{
			`mockRandoms([1, 1, 1]); mockQuestions(["3", ""]); new App().play();`,
			`assertRandomNumberInRangeTest({ runException("3", "", "") }, 1, 1, 1)`,
			`assertRandomNumberInRangeTest(() -> runException("3", "", ""), 1, 1, 1);`,
		}},
		{"> 3.5\n$ hung\n", 100, [3]string{
			`mockQuestions(["3.5"]); new App().play();`, `assertSimpleTest { runException("3.5") }`, `assertSimpleTest(() -> runException("3.5"));`,
		}},
		{"> 3\n> U\n[ X ]\n[   ]\n", 0, [3]string{}}, // It drew its bridge by itself.
	} {
		game := sample.Transcript(c.game)
		game.Dictated = "UUU"
		game.Turns[1].Events = slices.Repeat([]transcript.Event{{Kind: transcript.Draws, Draw: transcript.Draw{Most: 1, Result: 1}}}, c.draws)
		for i, l := range []*source.Language{source.JavaScript, source.Kotlin, source.Java} {
			if got := strings.Join(Subject{Say: new(words.Table), Source: &source.Files{Language: l}}.reproduce(judge.Finding{Game: game}), " "); got != c.want[i] {
				t.Errorf("%q is written as %s, want %s", c.game, got, c.want[i])
			}
		}
	}
}
