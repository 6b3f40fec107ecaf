package console

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"bridgegame/internal/game"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can still give another.
	os.Exit(m.Run())
}

func options(in io.Reader, out io.Writer) Options {
	return Options{In: in, Out: out, Text: korean(), Notices: io.Discard, Warning: func() string { return "" }}
}

// dealer starts games whose "random" bridge has the given sides.
func dealer(sides string, rules game.Rules) game.Dealer {
	return func(length int) (*game.Game, error) {
		bridge, _ := game.ParseBridge(sides[:length])
		return game.New(game.Setup{Bridge: bridge, Rules: rules, Source: game.Random})
	}
}

func output(t rapid.TB, deal game.Dealer, input string) string {
	t.Helper()
	var out strings.Builder
	if err := Ask(options(strings.NewReader(input), &out), deal); err != nil {
		t.Fatalf("input %q: %v\n%s", input, err, &out)
	}
	return out.String()
}

var wrong = strings.NewReplacer("U", "D", "D", "U").Replace

// script writes a game's input and its output side by side. It keeps the two
// rows as plain strings, so that it shares no logic with the code under test.
type script struct {
	in, out  string
	up, down string
}

func (s *script) board() string {
	return "[" + s.up[1:] + "]\n[" + s.down[1:] + "]\n\n"
}

func (s *script) move(side, mark string) {
	marks := map[string]string{side: mark, wrong(side): " "}
	s.up += "| " + marks["U"] + " "
	s.down += "| " + marks["D"] + " "
	s.in += side + "\n"
	s.out += "이동할 칸을 선택해주세요. (위: U, 아래: D)\n" + s.board()
}

func (s *script) cross(sides string) {
	for _, side := range sides {
		s.move(string(side), "O")
	}
}

func (s script) ending(outcome string, attempts int) string {
	return fmt.Sprintf("%s최종 게임 결과\n%s게임 성공 여부: %s\n총 시도한 횟수: %d\n", s.out, s.board(), outcome, attempts)
}

func TestEveryShortBridgeWithAFallAtEveryCell(t *testing.T) {
	for length := 3; length <= 8; length++ {
		for bits := range 1 << length {
			sides := strings.NewReplacer("1", "U", "0", "D").Replace(fmt.Sprintf("%0*b", length, bits))
			for cell := range length {
				checkFall(t, sides, cell, game.Stay)
				checkFall(t, sides, cell, game.Restart)
			}
		}
	}
}

func checkFall(t *testing.T, sides string, cell int, rule game.RetryRule) {
	t.Helper()
	check := func(input, want string) {
		t.Helper()
		if got := output(t, dealer(sides, game.Rules{Retry: rule}), input); got != want {
			t.Fatalf("%s, %s, input %q:\n%s\nwant:\n%s", sides, rule, input, got, want)
		}
	}
	s := script{
		in:  strconv.Itoa(len(sides)) + "\n",
		out: "다리 건너기 게임을 시작합니다.\n\n다리의 길이를 입력해주세요.\n\n",
	}
	s.cross(sides[:cell])
	s.move(wrong(sides[cell:cell+1]), "X")
	s.out += "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n"
	check(s.in+"Q\n", s.ending("실패", 1))

	if rule == game.Restart {
		cell = 0
	}
	s.in, s.up, s.down = s.in+"R\n", s.up[:4*cell], s.down[:4*cell]
	s.cross(sides[cell:])
	check(s.in, s.ending("성공", 2))
}

// drawGame draws a dialogue and the answers that finish it.
func drawGame(t *rapid.T) (game.Dealer, []string) {
	sides := rapid.StringMatching(`[UD]{3,8}`).Draw(t, "bridge")
	deal := dealer(sides, game.Rules{Retry: rapid.SampledFrom([]game.RetryRule{game.Stay, game.Restart}).Draw(t, "rule")})
	answers := []string{strconv.Itoa(len(sides))}
	for g, _ := deal(len(sides)); !g.Over(); {
		a := rapid.SampledFrom(g.Choices()).Draw(t, "action")
		_ = g.Play(a)
		answers = append(answers, a.String())
	}
	return deal, answers
}

// refused draws answers that no prompt accepts.
var refused = rapid.SliceOfN(rapid.SampledFrom([]string{"", " ", "21", "3.5", "u", "q", "ㅕ", "?", "UU", "😀"}), 0, 3)

func TestRefusedAnswersChangeNothingButTheirOwnLines(t *testing.T) {
	refusal := regexp.MustCompile(`(?m)^(.+\n)\[ERROR\] .+\n(.+\n)`)
	rapid.Check(t, func(t *rapid.T) {
		deal, answers := drawGame(t)
		var noisy []string
		for _, answer := range answers {
			noisy = append(append(noisy, refused.Draw(t, "refused")...), answer)
		}
		got := output(t, deal, strings.Join(noisy, "\n"))
		for range len(noisy) - len(answers) {
			m := refusal.FindStringSubmatch(got)
			if m == nil || m[1] != m[2] {
				t.Fatalf("want an error between two equal prompts in:\n%s", got)
			}
			got = strings.Replace(got, m[0], m[1], 1)
		}
		if want := output(t, deal, strings.Join(answers, "\n")); got != want {
			t.Fatalf("got:\n%s\nwant:\n%s", got, want)
		}
	})
}

func TestEveryEncodingAndLineEndGivesTheSameOutput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		deal, answers := drawGame(t)
		var plain, mixed string
		for _, answer := range answers {
			for _, line := range append(refused.Draw(t, "refused"), answer) {
				end := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "line end")
				if line+end == "\n" && strings.HasSuffix(mixed, "\r") {
					end = "\r" // An LF here would be part of the line end before it.
				}
				plain, mixed = plain+line+"\n", mixed+line+end
			}
		}
		if rapid.Bool().Draw(t, "last line end left out") {
			mixed = strings.TrimRight(mixed, "\r\n")
		}
		want := output(t, deal, plain)
		for _, name := range slices.Sorted(maps.Keys(encodings)) {
			if got := output(t, deal, encodings[name](mixed)); got != want {
				t.Fatalf("%s %q:\n%s\nwant:\n%s", name, mixed, got, want)
			}
		}
	})
}

func TestLineCutByAReadErrorIsNotAnAnswer(t *testing.T) {
	cause := errors.New("device gone")
	in := io.MultiReader(strings.NewReader("3\nU\nU\nU"), iotest.ErrReader(cause))
	err := Ask(options(in, io.Discard), dealer("UUU", game.DefaultRules()))
	if _, ok := errors.AsType[*ReadError](err); !ok || !errors.Is(err, cause) {
		t.Errorf("error = %v, want a ReadError with its cause", err)
	}
}

func TestLivesFollowEveryFallAndAWarningIsToldOnceBeforeItsBoard(t *testing.T) {
	var out strings.Builder
	o := options(strings.NewReader("3\nD\nR\nD\n"), &out)
	o.Notices, o.Warning = &out, func() string { return "not saved" }
	if err := Ask(o, dealer("UUU", game.Rules{Retry: game.Stay, Lives: 2})); err != nil {
		t.Fatal(err)
	}
	got := out.String()
	if strings.Count(got, "not saved") != 1 || !strings.Contains(got, "not saved\n[   ]") || !strings.Contains(got, "남은 목숨: 0\n최종") {
		t.Error(got)
	}
}
