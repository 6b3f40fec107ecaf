//go:build linux

package e2e

import (
	"strings"
	"testing"
)

const longBridge = "UDDUUDUDDDUUDUDUUDDU"

// answers puts each letter on a line of its own.
func answers(letters string) string {
	return strings.Join(strings.Split(letters, ""), "\n") + "\n"
}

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
