package cli

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// testSystem has an empty environment, and draws bridges that are all Up.
func testSystem(input string, stdout, stderr io.Writer) System {
	return System{
		Stdin:           strings.NewReader(input),
		Stdout:          stdout,
		Stderr:          stderr,
		IsTerminal:      func(Stream) bool { return false },
		Environ:         func() []string { return nil },
		OwnsWindow:      func() bool { return false },
		DisplayLanguage: func() string { return "" },
		Getenv:          func(string) string { return "" },
		// It is still the 24th in UTC.
		Now:  func() time.Time { return time.Date(2026, 12, 25, 1, 0, 0, 0, time.FixedZone("KST", 9*3600)) },
		Draw: func(int) int { return 1 },
	}
}

func TestUsageErrorNamesItsCauseBeforeAnythingIsPlayed(t *testing.T) {
	for args, want := range map[string]string{
		"--length 2":                     `--length 값이 잘못되었습니다: "2". 다리 길이는 3 이상 20 이하`,
		"--length 3.5":                   `"3.5"`,
		"--length 0x10":                  `"0x10"`,
		"--length +3":                    `"+3"`,
		"--length=":                      `--length 값이 잘못되었습니다: ""`,
		"--length 21 --lang en":          `Bad value for --length: "21"`,
		"--length":                       "flag needs an argument: --length",
		"--bridge UD":                    "3 이상 20 이하",
		"--bridge UXD":                   "U와 D로만",
		"--bridge=":                      "--bridge",
		"--retry never":                  "stay 또는 restart",
		"--retry=":                       "--retry",
		"--lang fr":                      "ko 또는 en",
		"--lang=":                        "--lang",
		"--length 3 --bridge UDU":        "--length 옵션과 --bridge 옵션은 함께",
		"5":                              `알 수 없는 명령 또는 인자입니다: "5"`,
		"--lang en --bridge UDU UDU":     `Unknown command or argument: "UDU"`,
		"--lives 0":                      "1 이상 99 이하",
		"--lives 100":                    "1 이상 99 이하",
		"--lives 1.5":                    `"1.5"`,
		"--code TE9A3":                   "여섯 글자",
		"--code TE9A3U":                  "여섯 글자",
		"--code TE9A3G":                  "잘못 적힌 글자",
		"--code TE9A3F --length 3":       "--length 옵션과 --code",
		"--code TE9A3F --daily":          "--code 옵션과 --daily",
		"--bridge UDD --daily":           "--bridge 옵션과 --daily",
		"--daily --retry restart":        "--retry 옵션을 쓸 수 없습니다",
		"--daily --lives 10":             "--lives 옵션을 쓸 수 없습니다",
		"--daily=2026-02-29":             "YYYY-MM-DD",
		"--daily=2026-1-5":               "YYYY-MM-DD",
		"--daily=":                       "YYYY-MM-DD",
		"--daily 2026-12-25":             "--daily=2026-12-25",
		"tui":                            "'bridgegame' 명령",
		"tui --lives 0":                  "1 이상 99 이하",
		"tui --describe":                 "--describe",
		"tui now":                        `"now"`,
		"tui --daily 2026-12-25":         "--daily=2026-12-25",
		"help nonsense":                  `"nonsense"`,
		"resume --tui --describe":        "--describe",
		"resume --length 3":              "unknown flag: --length",
		"stats all":                      `"all"`,
		"completion tcsh":                `"tcsh"`,
		"--memory":                       "'bridgegame tui --memory'",
		"--memory --length 3":            "--memory 옵션과 --length",
		"tui --memory --bridge UDD":      "--memory 옵션과 --bridge",
		"--memory --retry stay":          "--memory 옵션과 --retry",
		"--memory --lives 3":             "--memory 옵션과 --lives",
		"--memory --daily --code TE9A3F": "--code 옵션과 --daily",
		"--length .5":                    `".5"`,
		"--lives -3":                     `"-3"`,
		"TE9A3F.":                        "? bridgegame --code TE9A3F",
		"tui 2026-12-25":                 "? bridgegame tui --daily=2026-12-25",
		"--lenth 5":                      "--lenth. Did you mean: --length",
		"-lang en":                       "-lang. Did you mean: --lang",
		"-help":                          "-help. Did you mean: --help",
		"--tui":                          "Did you mean: bridgegame tui",
		"---code":                        "Did you mean: --code",
		"--daily Today":                  "--daily=today",
		"stast":                          "? bridgegame stats",
		"help chek":                      "Did you mean: bridgegame check",
		"tui memory":                     "? --memory",
		"--summary=maybe":                `Bad value for --summary: "maybe"`,
		"--colour --lang ko":             "알 수 없는 옵션입니다: --colour",
		"--lang=KO --length":             "--length 옵션에는 값이",
		"--a\x1b[2Jb":                    `--a\x1b[2Jb`,
		"--colour":                       "unknown flag: --colour",
	} {
		var stdout, stderr strings.Builder
		code := Run(strings.Fields(args), testSystem("3\nU\nU\nU\n", &stdout, &stderr))
		first, rest, _ := strings.Cut(stderr.String(), "\n")
		if code != exitUsage || stdout.Len() > 0 ||
			!strings.HasPrefix(first, "[ERROR] ") || !strings.Contains(first, want) || !strings.Contains(rest, "--help") {
			t.Errorf("%s: exit code %d, output %q, error %q, want %q", args, code, &stdout, &stderr, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk is full") }

func TestOutputThatCannotBeWrittenIsAFailure(t *testing.T) {
	for _, args := range []string{"", "--help", "--version", "completion zsh"} {
		var stderr strings.Builder
		code := Run(strings.Fields(args), testSystem("3\nU\nU\nU\n", fullDisk{}, &stderr))
		if got := stderr.String(); code != exitFailure || !strings.HasPrefix(got, "[ERROR] ") ||
			!strings.HasSuffix(got, ": disk is full\n") || strings.Count(got, "\n") != 1 {
			t.Errorf("%q: exit code %d, error %q", args, code, got)
		}
	}
}

func TestInputThatCannotFinishTheGameIsAFailure(t *testing.T) {
	for want, in := range map[string]io.Reader{
		"[ERROR] 게임이 끝나기 전에 입력이 끝났습니다.\n":     strings.NewReader("3\nU\nU\n"),
		"[ERROR] 입력 한 줄이 64 KiB 제한을 넘었습니다.\n": strings.NewReader(strings.Repeat("3", 65537)),
		"[ERROR] 입력을 읽을 수 없습니다: gone\n":       iotest.ErrReader(errors.New("gone")),
	} {
		var stdout, stderr strings.Builder
		sys := testSystem("", &stdout, &stderr)
		sys.Stdin = in
		if code := Run(nil, sys); code != exitFailure || stderr.String() != want || strings.Contains(stdout.String(), "최종") {
			t.Errorf("exit code %d, error %q, want %q; output:\n%s", code, &stderr, want, &stdout)
		}
	}
}

func TestDailyIsTodaysByTheLocalDate(t *testing.T) {
	var stdout strings.Builder
	code := Run([]string{"--daily", "--summary"}, testSystem("U\nD\nU\nU\nU\nD\nD\nD\nU\nU\nU\nU\n", &stdout, io.Discard))
	want := "다리 건너기 성공 (12/12칸, 시도 1회, 실수 0회): bridgegame --daily=2026-12-25\n"
	if code != exitOK || !strings.HasSuffix(stdout.String(), want) {
		t.Errorf("exit code %d, output:\n%s", code, &stdout)
	}
}

func TestLineCopiedFromAChatPlaysTheSameGame(t *testing.T) {
	play := func(args ...string) string {
		var out strings.Builder
		Run(args, testSystem("U\nU\nQ\n", &out, &out))
		return out.String()
	}
	for plain, copies := range map[string][]string{
		"--code TE9A3F":                 {"—code TE9A3F", "–code=te9a3f", "－－code TE9A3F", "--code TE9A3F.", "--code “TE9A3F”!", "--code\u00a0TE9A3F"},
		"--daily=2026-12-25":            {"—daily=2026–12–25.", "--daily=(2026-12-25)", "--daily=TODAY"},
		"--code TE9A3F --lives 1":       {"--code TE9A3F —lives 1."},
		"--code TE9A3F --retry restart": {"--code TE9A3F --retry Restart."},
		"--bridge UDD --lang en":        {"--bridge udd --lang=EN"},
		"--bridge UDD --describe=true":  {"--bridge UDD --describe=tRUE"},
	} {
		want := play(append(strings.Split(plain, " "), "--summary")...)
		for _, copied := range copies {
			if got := play(append(strings.Split(copied, " "), "--summary")...); got != want || !strings.Contains(got, ": bridgegame --") {
				t.Errorf("%s:\n%s\nwant:\n%s", copied, got, want)
			}
		}
	}
}

func TestHelpIsKoreanByFlagVariableOrLocale(t *testing.T) {
	for setting, korean := range map[string]bool{
		"": false, "--lang=ko": true, "BRIDGEGAME_LANG=KO": true, "LANG=ko_KR.UTF-8": true, "LC_MESSAGES=ko LANG=C": true,
		"LC_ALL=C LANG=ko_KR": false, "LANG=kok_IN": false, "LANG=ko_KR BRIDGEGAME_LANG=en": false,
		"BRIDGEGAME_LANG=ko --lang=en": false, "display=ko-KR": true,
	} {
		env := map[string]string{}
		for word := range strings.FieldsSeq(setting) {
			name, value, _ := strings.Cut(word, "=")
			env[name] = value
		}
		for _, args := range []string{"--help", "tui -h", "help resume", "stats -h", "check -h", "completion -h", "help -h"} {
			var out strings.Builder
			sys := testSystem("", &out, &out)
			sys.Getenv, sys.DisplayLanguage = func(name string) string { return env[name] }, func() string { return env["display"] }
			if lang := env["--lang"]; lang != "" {
				args += " --lang " + lang
			}
			code, page := Run(strings.Fields(args), sys), out.String()
			tooWide := slices.ContainsFunc(strings.Split(page, "\n"), func(line string) bool { return ansi.StringWidth(line) > 80 })
			if code != exitOK || strings.Contains(page, "사용법:") != korean || strings.Contains(page, "flags]") == korean || tooWide {
				t.Errorf("%s with %s: exit code %d:\n%s", args, setting, code, page)
			}
		}
	}
}

func TestZoneThatGoTakesForUTCIsUsedOrNamed(t *testing.T) {
	for tz, want := range map[string]string{
		"KST-9": "=2026-07-01\n", "<+09>-9": "=2026-07-01\n", "UTC0": "=2026-06-30\n",
		"GMT0BST,M3.5.0/1,M10.5.0": "=2026-07-01\n", "Asia/Seol": "[WARNING] TZ=Asia/Seol",
	} {
		var out strings.Builder
		sys := testSystem("Q", &out, &out)
		sys.Now = func() time.Time { return time.Date(2026, 6, 30, 23, 30, 0, 0, time.UTC) }
		sys.Getenv = func(name string) string { return map[string]string{"TZ": tz}[name] }
		Run(strings.Fields("--memory --describe --daily --summary"), sys)
		if !strings.Contains(out.String(), want) || strings.Contains(out.String(), "WARNING") != (tz == "Asia/Seol") {
			t.Errorf("TZ=%s:\n%s", tz, &out)
		}
	}
}

func TestWindowOfItsOwnWaitsForEnter(t *testing.T) {
	for _, atTerminal := range []bool{true, false} {
		var stderr strings.Builder
		sys, in := testSystem("", io.Discard, &stderr), strings.NewReader("U\nD\nD\n\n")
		sys.Stdin, sys.OwnsWindow = iotest.OneByteReader(in), func() bool { return true }
		sys.IsTerminal = func(Stream) bool { return atTerminal }
		if Run([]string{"--bridge", "UDD"}, sys); strings.Contains(stderr.String(), "Enter") != atTerminal || (in.Len() == 0) != atTerminal {
			t.Errorf("at a terminal %v: %d bytes unread, standard error %q", atTerminal, in.Len(), &stderr)
		}
	}
}
