//go:build linux

package e2e

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

// A whole 20-cell game against an empty Go program.
func BenchmarkPipedGame(b *testing.B) {
	u := newUser(b)
	empty := job{u, []string{build("empty", "./testdata/empty")}, ""}
	game := job{u, []string{program(), "--bridge", longBridge}, answers(longBridge)}
	compare(b, 50, empty.time, game.time)
	game.reportPeak(b)
}

// A script of 1,000,000 lines against one of 100,000.
func BenchmarkLongScript(b *testing.B) {
	u := newUser(b)
	script := func(lines int) job {
		// On the last cell: a refused move, a fall, a refused command, a retry.
		input := answers(longBridge[:19]) + strings.Repeat("ㅕ\nD\nr\nR\n", (lines-20)/4) + "U\n"
		return job{u, []string{program(), "--bridge", longBridge}, input}
	}
	short, long := script(100_000), script(1_000_000)
	compare(b, 50, short.time, long.time)
	long.reportPeak(b)
}

// The time from a key to the screen that shows it, against the same program at
// Bubble Tea's default of 60 frames a second.
func BenchmarkKeyToScreen(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	presser := func(path string) func() time.Duration {
		u := newUser(b)
		term := u.open(u.command(path, "tui", "--code", longCode, "--lang", "en"))
		term.see("0/20")
		turns := [][2]string{{"d", "[R/Space]"}, {"r", "[U/Up]"}}
		return func() time.Duration {
			// A player's key comes at any moment of a frame.
			time.Sleep(time.Duration(random.Int64N(int64(time.Second / 60))))
			start := time.Now()
			term.press(turns[0][0], turns[0][1])
			slices.Reverse(turns)
			return time.Since(start)
		}
	}
	at60 := patched(b, "../internal/tui/tui.go", "framesPerSecond = 120", "framesPerSecond = 60")
	compare(b, 95, presser(at60), presser(program()))
}
