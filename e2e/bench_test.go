//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/template"
	"bridgegame/internal/check/testdata/tools"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	pairs "bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// A whole 20-cell game against an empty Go program.
func BenchmarkPipedGame(b *testing.B) {
	u := newUser(b)
	empty := job{u, []string{build("empty", "./testdata/empty")}, ""}
	game := job{u, []string{released(), "--bridge", longBridge}, answers(longBridge)}
	compare(b, 50, empty.time, game.time)
	game.reportPeak(b)
}

// A script of 1,000,000 lines against one of 100,000.
func BenchmarkLongScript(b *testing.B) {
	u := newUser(b)
	script := func(lines int) job {
		// On the last cell: a refused move, a fall, a refused command, a retry.
		input := answers(longBridge[:19]) + strings.Repeat("ㅕ\nD\nr\nR\n", (lines-20)/4) + "U\n"
		return job{u, []string{released(), "--bridge", longBridge}, input}
	}
	short, long := script(100_000), script(1_000_000)
	compare(b, 50, short.time, long.time)
	long.reportPeak(b)
}

// A whole check of a correct solution against one piped game of it. Its start
// takes a tenth of a second of processor time.
func BenchmarkCheck(b *testing.B) {
	u := newUser(b)
	// The game ends with its input, whatever the bridge.
	game := job{u, []string{sampleProgram(), "busy"}, "3\n" + answers("URDRURDQ")}
	check := job{u, []string{released(), "check", sampleProgram(), "busy"}, ""}
	compare(b, 50, game.time, check.time)
}

// A whole check of a correct JavaScript folder against one bare start of Node.
func BenchmarkCheckNode(b *testing.B) {
	u := nodeUser(b)
	compare(b, 50, job{u, []string{"node", "-e", ""}, ""}.time, u.timeCheck)
}

// The check of a JavaScript folder with a fault against that of the correct one.
func BenchmarkCheckFaultyNode(b *testing.B) {
	for name, edit := range map[string][]string{
		"unfinished":     {"if (!held) return this.fall();", "return;"},
		"crash":          {"this.fall()", "this.fal()"},
		"uncaught":       {`Console.print("[ERROR]`, `throw new Error("[ERROR]`},
		"draws-for-ever": drawsForEver,
		"never-closes":   {"Console.close();", ""},
	} {
		b.Run(name, func(b *testing.B) { compare(b, 50, nodeUser(b).timeCheck, nodeUser(b, edit...).timeCheck) })
	}
}

// The check of a JavaScript folder whose loop fills a list for ever, against that of the
// correct one. The peak is that of its largest process, and six can run at once.
func BenchmarkCheckFullHeap(b *testing.B) {
	u := nodeUser(b, "play() {", "play() { for (const all = []; ; ) all.push(1);")
	compare(b, 50, nodeUser(b).timeCheck, u.timeCheck)
	job{u, []string{"sh", "-c", "bridgegame check; [ $? = 1 ]"}, ""}.reportPeak(b)
}

var toolOf = map[string]*tools.Tool{"node": tools.Node, "java": tools.JDK, "kotlin": tools.Kotlin}

// A whole check of a JVM folder against its compile alone.
func BenchmarkCheckJVM(b *testing.B) {
	for language, file := range map[string]string{"java": javaMain, "kotlin": kotlinMain} {
		b.Run(language, func(b *testing.B) {
			tools.Need(b, tools.JDK, toolOf[language])
			u := folderUser(b, language, file)
			table, keeper := words.In(text.English), process.NewKeeper()
			defer keeper.Close()
			compare(b, 50, func() time.Duration {
				machine, start := template.Machine{Env: u.env, Getenv: os.Getenv, Scratch: b.TempDir(), Say: &table.Missing, Keeper: keeper, Patience: patience, OnCompile: func() {}}, time.Now()
				_, err := template.Build(b.Context(), u.home, machine)
				must(b, err)
				return time.Since(start)
			}, u.timeCheck)
		})
	}
}

// A check with --assignment against one without, in each language.
func BenchmarkCheckAssignment(b *testing.B) {
	for language, file := range map[string]string{"node": nodeMain, "java": javaMain, "kotlin": kotlinMain} {
		b.Run(language, func(b *testing.B) {
			tools.Need(b, toolOf[language])
			u := folderUser(b, language, file)
			compare(b, 50, u.timeCheck, func() time.Duration { return u.timeCheckWith("--assignment") })
		})
	}
}

func (u *user) timeCheck() time.Duration { return u.timeCheckWith() }

func (u *user) timeCheckWith(flags ...string) time.Duration {
	start := time.Now()
	if _, stderr, status := u.run("", append([]string{"check"}, flags...)...); status > 1 {
		u.t.Fatal(stderr)
	}
	return time.Since(start)
}

// The time from a key to the screen that shows it, against the same program at
// Bubble Tea's default of 60 frames a second. Saving is on.
func BenchmarkKeyToScreen(b *testing.B) {
	keyToScreen(b, []string{"--code", longCode}, [][2]string{{"d", "[Space/R]"}, {"r", "[Up/U]"}})
}

// The same in a memory run, for showing a path, hiding it and walking on.
func BenchmarkKeyToScreenInARun(b *testing.B) {
	keyToScreen(b, []string{"--memory", "--code", shortCode}, [][2]string{
		{" ", "[ * ]"}, {"d", "from memory"}, {"d", "[ O ][ @ ]"}, {"d", "Across"}, {"q", "Longest"},
	})
}

// keyToScreen presses the keys in turn. After a "q" it starts the program anew.
func keyToScreen(b *testing.B, args []string, turns [][2]string) {
	random := rand.New(rand.NewPCG(1, 2))
	presser := func(path string) func() time.Duration {
		u := newUser(b)
		var term *terminal
		turn := -1
		return func() time.Duration {
			if turn < 0 || turns[turn][0] == "q" {
				if term != nil {
					_ = term.cmd.Process.Kill()
				}
				term = u.open(u.command(path, append([]string{"tui", "--lang", "en"}, args...)...))
				term.see("Esc]")
			}
			turn = (turn + 1) % len(turns)
			// A player's key comes at any moment of a frame.
			time.Sleep(time.Duration(random.Int64N(int64(time.Second / 60))))
			start := time.Now()
			term.press(turns[turn][0], turns[turn][1])
			return time.Since(start)
		}
	}
	at60 := patched(b, releasedGame, "../internal/tui/tui.go", "framesPerSecond = 120", "framesPerSecond = 60")
	compare(b, 95, presser(at60), presser(released()))
}

// veteran returns a user whose history holds so many won games. One in 25 is a
// daily, which for 100,000 is eleven years of them, and the rest have 20 cells.
func veteran(b *testing.B, games int) *user {
	u := newUser(b)
	var history strings.Builder
	for i := range games {
		if i%25 == 24 {
			day := game.DayOf(time.Now().AddDate(0, 0, -2-i/25))
			fmt.Fprintf(&history, `{"version":1,"id":"%032x","started":"%[2]sT09:00:00Z","time":"%[2]sT09:01:00Z","bridge":"%[3]s",`+
				`"source":"daily","day":"%[2]s","retry":"restart","lives":10,"actions":"%[3]s"}`+"\n", i, day, game.DailySetup(day).Bridge)
			continue
		}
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
		master, slave, err := pairs.OpenPair()
		must(b, err)
		defer func() { _, _ = master.Close(), slave.Close() }()
		_, err = master.WriteString(answers("UDD"))
		must(b, err)
		return u.time(slave, released(), "--code", shortCode)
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
	few := job{veteran(b, 10_000), []string{released(), "stats"}, ""}
	many := job{veteran(b, 100_000), []string{released(), "stats"}, ""}
	compare(b, 50, few.time, many.time)
	many.reportPeak(b)
}

// firstFrame returns the time from starting the full screen to its first frame.
func firstFrame(u *user, args ...string) func() time.Duration {
	return func() time.Duration {
		start := time.Now()
		term := u.tui(args...)
		took := time.Since(start)
		_ = term.cmd.Process.Kill()
		term.wait()
		return took
	}
}

// reportScreenPeak reports the memory of the full screen once it shows a text.
func reportScreenPeak(b *testing.B, u *user, text string, args ...string) {
	term := u.tui(args...)
	term.see(text)
	_, status, _ := strings.Cut(readFile(b, fmt.Sprintf("/proc/%d/status", term.cmd.Process.Pid)), "VmHWM:")
	kib, err := strconv.ParseFloat(strings.Fields(status)[0], 64)
	must(b, err)
	b.ReportMetric(kib/1024, "peak-MiB")
}

// The home screen's first frame with 100,000 games stored, against none.
func BenchmarkHome(b *testing.B) {
	old := veteran(b, 100_000)
	compare(b, 50, firstFrame(veteran(b, 0)), firstFrame(old))
	reportScreenPeak(b, old, "도전 전")
}

// The daily's first frame against "stats", both with 100,000 games stored.
func BenchmarkDaily(b *testing.B) {
	old := veteran(b, 100_000)
	compare(b, 50, job{old, []string{released(), "stats"}, ""}.time, firstFrame(old, "--daily"))
	reportScreenPeak(b, old, "0/12", "--daily")
}

// The statistics of a folder whose history and one unfinished game are 1 GB of
// zeros each, against those of 100,000 games.
func BenchmarkHugeRecord(b *testing.B) {
	u := newUser(b)
	for _, path := range []string{u.history(), filepath.Join(u.folder(), "unfinished/a.json")} {
		writeFile(b, path, "")
		must(b, os.Truncate(path, 1e9))
	}
	huge := job{u, []string{released(), "stats"}, ""}
	compare(b, 50, job{veteran(b, 100_000), huge.argv, ""}.time, huge.time)
	huge.reportPeak(b)
}
