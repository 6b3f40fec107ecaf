//go:build unix

package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bridgegame/internal/game"
)

const hangulHint = "방금 누른 키는 한글이었습니다."

func (u *user) tui(args ...string) *terminal {
	u.t.Helper()
	term := u.start(append([]string{"tui"}, args...)...)
	term.see("Esc]")
	return term
}

func TestLengthIsPickedWithArrowsOrDigits(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		up:                                  "0/10",
		right + right + down + right + left: "0/12",
		strings.Repeat(left, 30):            "0/3 ",
		strings.Repeat(right, 30):           "0/20",
		"7":                                 "0/7 ",
		"15":                                "0/15",
		"１２":                                "0/12",
		"15" + left:                         "0/14",
		"19\x7f\x7f\x7f4":                   "0/4 ",
	} {
		newUser(t).tui().press(keys+enter, want)
	}
}

func TestLengthOutOfRangeStartsNothing(t *testing.T) {
	t.Parallel()
	for _, digits := range []string{"2", "21", "100", "2000", "\x7f\x7f"} {
		term := newUser(t).tui()
		term.press(digits+enter, "3 이상 20 이하", "[Enter]")
		term.press("5"+enter, "0/5 ")
	}
}

// This test is not parallel: under -race, it keeps a core busy for seconds.
func TestKeysOfOneBurstAllCountInOrder(t *testing.T) {
	term := newUser(t).tui("--bridge", longBridge)
	term.press(up+down+"dU\rUD\r"+"dr"+"DR"+down+" "+"u", "7/20", "시도 4")
	// This burst is longer than one read of the terminal.
	term.press(strings.Repeat(up+"r", 1500), "7/20", "시도 1504")
}

func TestHeldKeySkipsNeitherAFallNorTheResult(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("uuuuuddd"+enter+"nㅕ", hangulHint, "1/3", "[Space/R]")
	term.press("rddddduuur "+enter+"ㅕ", hangulHint, "게임 성공 여부: 성공", "총 시도한 횟수: 2")
}

func TestPasteAndHangulMoveNothing(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("\x1b[200~udd\nq\x1b[201~"+"ㅕㅇ위ㅂ"+enter, hangulHint, "0/3", "/U]")
	term.press(up, "1/3")
	term.waitFor("the hint go", func() bool { return !strings.Contains(term.screen(), hangulHint) })
}

func TestQGivesUpAfterAFallAndOtherwiseLeaves(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("dQ", "게임 성공 여부: 실패", "[N]")
	term.press("q")
	term.exits(0)
	term.see("최종 게임 결과\n[   ]\n[ X ]\n\n게임 성공 여부: 실패\n")

	for _, args := range [][]string{nil, {"--bridge", "UDD"}} {
		term = newUser(t).tui(args...)
		term.press("qudd") // The keys after q come too late.
		term.exits(0)
		term.lacks("최종")
	}
}

func TestRestartHidesTheOldPath(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDDU", "--retry", "restart")
	term.press("udu", "[ O ]", `\ X /`)
	term.press("r", "0/4", "떠올려", "U |[ ? ][   ][   ][   ]|", "D |[ ? ][   ][   ][   ]|")
}

func TestNextBridgeIsRandomWithTheSameLengthAndRules(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--daily=2026-12-25")
	term.press("uduuuddduuuu", "bridgegame tui --daily=2026-12-25")
	term.press("N", "0/12", "목숨 10", "/U]")
	// This ends in a fall or, once in 4,096 bridges, a win. Either way qq leaves.
	term.press(strings.Repeat("u", 12))
	term.press("qq")
	term.exits(0)
	shared := regexp.MustCompile(`bridgegame tui --code \w{6} --retry restart --lives 10\r\n$`)
	if !shared.MatchString(term.output()) {
		t.Errorf("the screen:\n%s", term.screen())
	}
}

func TestLeavingPrintsTheLastFinishedGameAndNotTheNextOne(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("uddn", "0/3")
	term.press(esc)
	term.exits(0)
	term.see("게임 성공 여부: 성공\n총 시도한 횟수: 1\n\n실수: 0회", "--code TE9A3F\n")
	term.lacks("운:") // The player wrote the bridge out.
}

func TestBothFrontEndsReachTheSameResult(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	rapid.Check(t, func(r *rapid.T) {
		sides := rapid.StringMatching(`[UD]{3,7}`).Draw(r, "bridge")
		bridge, _ := game.ParseBridge(sides)
		rules := game.Rules{
			Retry: rapid.SampledFrom([]game.RetryRule{game.Stay, game.Restart}).Draw(r, "retry"),
			Lives: rapid.IntRange(0, 4).Draw(r, "lives"),
		}
		var actions string
		for g, _ := game.New(game.Setup{Bridge: bridge, Rules: rules, Source: game.Practice}); !g.Over(); {
			choices := g.Choices()
			if !g.Fell() {
				choices = append(choices, game.Action(sides[g.Crossed()])) // so that some games are won
			}
			a := rapid.SampledFrom(choices).Draw(r, "action")
			must(t, g.Play(a))
			actions += a.String()
		}
		args := []string{"--bridge", sides, "--retry", string(rules.Retry), "--summary"}
		if rules.Lives > 0 {
			args = append(args, "--lives", strconv.Itoa(rules.Lives))
		}

		dialogue, _, _ := u.run(answers(actions), args...)
		_, want, found := strings.Cut(dialogue, finalBlock)
		want = strings.Replace(want, ": bridgegame --", ": bridgegame tui --", 1)
		want = regexp.MustCompile(`운: .*\n`).ReplaceAllString(want, "") // The full screen knows that the bridge was seen.
		want = strings.Replace(want, "\n다리 건너기 ", "\n\n결과를 공유하려면 아래를 복사하세요:\n다리 건너기 ", 1)
		term := u.tui(args...)
		term.press(actions + "q")
		term.exits(0)
		// The full screen may give the command a line of its own.
		if got := strings.NewReplacer("):\r\n", "): ", "\r\n", "\n").Replace(term.output()); !found || !strings.HasSuffix(got, finalBlock+want) {
			r.Fatalf("full screen:\n%s\ndialogue:\n%s", term.screen(), want)
		}
	})
}

func TestWheelMovesNothingAndNoKeyboardExtensionIsAskedFor(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("\x1b[<64;9;9M\x1b[<65;9;9M\x1b[<0;9;9M\x1b[<0;9;9m"+"г", "영문자가 아니었습니다", "0/3")
	extension := regexp.MustCompile(`\x1b\[(>4;[12]m|[>=<]\d*(;\d)?u|\d* q)`) // The last would set the cursor's shape.
	if out := term.output(); !strings.Contains(out, "\x1b[?1002h") || extension.MatchString(out) {
		t.Errorf("output %q", out)
	}
}

func TestKeysWorkAfterAPasteWhoseEndCameInTwoReads(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.pressInTwo("\x1b[200~dd\x1b[20", 150*time.Millisecond, "1~u") // past the time in which Bubble Tea would join them
	term.see("1/3")
}

func TestOldMouseReportInTwoPiecesMovesNothing(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	const report = "\x1b[M ud"
	for cut := len("\x1b["); cut < len(report); cut++ {
		term.pressInTwo(report[:cut], 2*time.Millisecond, report[cut:])
	}
	term.press("ㅕ", hangulHint, "0/3", "/U]")
}
