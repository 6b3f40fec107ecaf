//go:build unix

package e2e

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"
)

// whole matches the rest of a row of key hints, to its end.
const whole = `.*Esc\] (나가기|leave)$`

// settle waits for the last row of a page, whose keys are given, and so for the
// whole page: a frame is drawn from the top down.
func (t *terminal) settle(lastRow string) string {
	t.t.Helper()
	t.waitFor(lastRow+" on the last row", func() bool {
		rows := strings.Split(strings.TrimSpace(t.screen()), "\n")
		return regexp.MustCompile(lastRow).MatchString(rows[len(rows)-1])
	})
	return t.screen()
}

// waitForFigures waits for the home screen to say how both dailies stand.
func (t *terminal) waitForFigures() {
	t.waitFor("the figures", func() bool {
		return strings.Count(t.screen(), "도전 전")+strings.Count(t.screen(), "not played") == 2
	})
}

// Colour is off, so these also show that every state can be told without it.
func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, lang := range []string{"ko", "en"} {
		u := newUser(t, "BRIDGEGAME_LANG="+lang, "NO_COLOR=1")
		check := func(name, screen string) {
			t.Helper()
			golden(t, "testdata/screens/"+name+"."+lang+".txt", screen)
			for _, r := range screen {
				if width.LookupRune(r).Kind() == width.EastAsianAmbiguous {
					t.Errorf("%s has %q, whose width is ambiguous", name, r)
				}
			}
		}
		home := u.tui()
		home.waitForFigures()
		check("home", home.settle(`Enter`+whole))

		term := u.tui("--bridge", longBridge, "--lives", "3", "--retry", "restart")
		check("start", term.settle(`/U`+whole))
		term.press(longBridge[:12] + "U")
		check("fallen", term.settle(`/R\]`+whole)) // With no bracket, it would match "[Left/Right]" before the fall.
		term.press("r"+longBridge[:12], "12/20", "[@][?]")
		check("walking", term.settle(`/U`+whole))
		term.press("UrD")
		check("lost", term.settle(`\[N`+whole))

		term = u.tui("--memory", "--code", shortCode, "--no-save")
		term.press("sddd"+"sud", `\ X /`)
		check("run", term.settle(`Space`+whole))

		term = u.tui("--daily=2026-12-25", "--no-save")
		term.press("uur" + "uduuuddduuuu")
		check("won", term.settle(`\[N`+whole))
	}
}

func TestNarrowTerminalScrollsTheBridge(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", longBridge)
	term.resize(30, 12)
	term.see("::: @ | 1  2  3  4  5  6  7 >>")
	term.press(longBridge[:12], "12/20", "[O][@][?]", "<<  9 10 11 12 13 14 15 16  >>")
	term.resize(30, 18) // A result keeps its words before its lanes.
	term.press(longBridge[12:], "19 20 | /|  :")
}

func TestTerminalTooSmallSaysSoAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", longBridge)
	term.press(longBridge[:5], "5/20")
	term.settle(`/U` + whole)
	drawn := len(term.output())
	term.resize(1, 1) // No Korean letter fits, so there is no text to wait for.
	term.waitFor("a frame", func() bool { return len(term.output()) > drawn })
	for _, size := range [][2]int{{19, 24}, {80, 3}} {
		term.resize(size[0], size[1])
		term.see("창이 너무 작습니다.")
		term.resize(80, 24)
		term.see("5/20", "::::/") // A key can overtake a new size, and is ignored until the game is seen.
	}
	term.press(longBridge[5:], "게임 성공 여부: 성공")
}

func TestColourIsFromThePaletteAndNoColorTurnsItOff(t *testing.T) {
	t.Parallel()
	palette := regexp.MustCompile(`\x1b\[(\d+;)*[349][0-7](;\d+)*m`)
	fixed := regexp.MustCompile(`\x1b\[(\d+;)*[34]8[;:]`)
	for value, want := range map[string]bool{"": true, "1": false, "yes": false, "0": false} {
		term := newUser(t, "NO_COLOR="+value, "COLORTERM=truecolor").tui("--bridge", "UDD")
		term.press("uu", "[Space/R]")
		if out := term.output(); palette.MatchString(out) != want || fixed.MatchString(out) {
			t.Errorf("NO_COLOR=%s: output %q", value, out)
		}
	}
}

func TestNothingIsDrawnWhileIdle(t *testing.T) {
	t.Parallel()
	term := newUser(t).tui("--bridge", "UDD")
	term.press("ㅕ", hangulHint)
	term.drawsNothingAfter("쓸 수 있습니다.")
}

func (t *terminal) drawsNothingAfter(hint string) {
	// An absence cannot be waited for. A slow machine makes this see less, and
	// cannot make it fail: the hint is the last thing in the last frame.
	time.Sleep(300 * time.Millisecond)
	const endOfFrame = 32 // bytes that put back the cursor and the ink
	if _, after, found := strings.Cut(t.output(), hint); !found || len(after) > endOfFrame {
		t.t.Errorf("drew %q", after)
	}
}

func TestJetBrainsTerminalIsNeverSentABackTab(t *testing.T) {
	t.Parallel()
	backTab := regexp.MustCompile(`\x1b\[\d*Z`)
	for emulator, want := range map[string]bool{"other": true, "JetBrains-JediTerm": false} {
		term := newUser(t, "TERMINAL_EMULATOR="+emulator).tui("--bridge", "UDDUU", "--lang", "en")
		for i, side := range "UDDUU" {
			term.press(map[rune]string{'U': "d", 'D': "u"}[side], "[Space/R]")
			term.press("r", "[Up/U]")
			term.press(string(side), "Crossed "+strconv.Itoa(i+1)+"/5", "Esc] leave")
		}
		if backTab.MatchString(term.output()) != want {
			t.Errorf("%s: output %q", emulator, term.output())
		}
	}
}
