//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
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
// Bubble Tea's default of 60 frames a second. Saving is on.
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

// veteran returns a user whose history holds so many 20-cell games.
func veteran(b *testing.B, games int) *user {
	u := newUser(b)
	var history strings.Builder
	for i := range games {
		fmt.Fprintf(&history, `{"version":1,"id":"%032x","started":"2026-12-25T09:00:00.123456789+09:00",`+
			`"time":"2026-12-25T09:01:00.123456789+09:00","bridge":%q,"source":"random","retry":"stay",`+
			`"lives":0,"actions":%q}`+"\n", i, longBridge, strings.ReplaceAll(longBridge, "D", "URD"))
	}
	writeFile(b, u.history(), history.String())
	syscall.Sync()
	u.has(counts{Won: games})
	return u
}

// A saved game from start to exit with 100,000 games stored, against none.
func BenchmarkGameWithHistory(b *testing.B) {
	game := func(u *user) time.Duration {
		master, slave, err := pty.Open()
		must(b, err)
		defer func() { _, _ = master.Close(), slave.Close() }()
		_, err = master.WriteString(answers("UDD"))
		must(b, err)
		return u.time(slave, program(), "--code", shortCode)
	}
	novice, old := veteran(b, 0), veteran(b, 100_000)
	compare(b, 50, func() time.Duration {
		must(b, os.Truncate(novice.history(), 0))
		syscall.Sync()
		return game(novice)
	}, func() time.Duration {
		syscall.Sync()
		return game(old)
	})
}

// The statistics of 100,000 games against those of 10,000.
func BenchmarkStats(b *testing.B) {
	few := job{veteran(b, 10_000), []string{program(), "stats"}, ""}
	many := job{veteran(b, 100_000), []string{program(), "stats"}, ""}
	compare(b, 50, few.time, many.time)
	many.reportPeak(b)
}
