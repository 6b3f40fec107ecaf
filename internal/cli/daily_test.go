package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bridgegame/internal/game"
)

// crossDaily is the answers that cross a day's bridge.
func crossDaily(day game.Day) string {
	return strings.Join(strings.Split(game.DailySetup(day).Bridge.String(), ""), " ")
}

func TestDailyOpenedAgainGoesOnWithItsFirstPlay(t *testing.T) {
	p := newPlayer(t)
	if _, stderr := p.run("--daily", "U", exitFailure); strings.Contains(stderr, "streak") {
		t.Errorf("a first play said %q", stderr)
	}
	p.now = p.now.Add(24 * time.Hour) // past midnight
	stdout, stderr := p.run("--daily=2026-12-25", crossDaily("2026-12-25")[2:], exitOK)
	holds(t, stdout, "game.\n\n[ O ]\n[   ]\n", "Outcome: won")
	if want := `Daily bridge (2026-12-25)
It has 12 cells, and you have 10 lives. A fall sends you back to the first cell.
Going on with your unfinished first play.
You are before cell 2 of 12. This is attempt 1. Lives left: 10.
Daily streak: 1. Today's bridge is ready.
`; stderr != want {
		t.Errorf("standard error %q", stderr)
	}
	if s := p.stats(); s.Games != 1 || s.Unfinished != 0 || s.DailyStreak != 1 {
		t.Errorf("got %+v", s)
	}
}

func TestReplayIsSaidAndMarkedAndNeverCounts(t *testing.T) {
	p := newPlayer(t)
	first, _ := p.run("--daily --summary", "D Q", exitOK)
	again, stderr := p.run("--daily --summary", "D Q", exitOK)
	holds(t, stderr, "This is a replay")
	p.now = p.now.Add(-time.Minute) // The clock is set back.
	_, stderr = p.run("--daily", crossDaily("2026-12-25"), exitOK)
	holds(t, stderr, "This is a replay", "You have no streak going.")
	if s := p.stats(); again != strings.Replace(first, "game lost:", "game lost (replay):", 1) || again == first || s.DailyStreak != 0 || len(s.Best) != 0 {
		t.Errorf("got %+v, and output:\n%s", s, again)
	}
}

func TestDailyThatCannotAddToTheStreakSaysSo(t *testing.T) {
	for day, off := range map[game.Day]bool{"2026-12-24": true, "2026-12-25": false, "2026-12-26": false, "2026-12-27": true} {
		for _, run := range []string{"", " --memory --describe"} {
			if _, stderr := newPlayer(t).run("--daily="+string(day)+run, "", exitFailure); strings.Contains(stderr, "will not add") != off {
				t.Errorf("%s%s: standard error %q", day, run, stderr)
			}
		}
	}
}

func TestByEarThePlayerIsToldWhereTheyStand(t *testing.T) {
	p := newPlayer(t)
	for rule, want := range map[string]string{"stay": "You are before cell 2 of 3.\n", "restart": "You are before cell 1 of 3.\n"} {
		_, told := p.run("--bridge UDD --describe --retry "+rule, "U U R", exitFailure)
		_, silent := p.run("--bridge UDD --retry "+rule, "U U R", exitFailure)
		if told != want+silent {
			t.Errorf("%s: standard error %q and %q", rule, told, silent)
		}
	}
	_, stderr := p.run("--daily --describe", "D R U U", exitFailure)
	holds(t, stderr, "has 12 cells, and you have 10 lives. A fall sends you back")
	for day, title := range map[string]string{"2026-12-09": "12월 9일의 다리\n", "2020-01-01": "2020년 1월 1일의 다리\n"} {
		_, stderr = p.run("--lang ko --daily="+day, "", exitFailure)
		holds(t, stderr, title, "12칸", "10개")
	}
	_, stderr = p.run("resume --describe", "", exitFailure)
	holds(t, stderr, "You fell on cell 2 of 12. This is attempt 2. Lives left: 8.")

	var piped strings.Builder
	if Run(strings.Fields("--daily --describe"), testSystem("D\nR\nD\nQ\n", io.Discard, &piped)); piped.Len() > 0 {
		t.Errorf("a piped game said %q", &piped)
	}
}

func TestRunIsResumedByEarWithoutItsPathAndCounted(t *testing.T) {
	p := newPlayer(t)
	p.run("--memory --daily --describe", "S DDU S U", exitFailure)
	_, stderr := p.run("resume", "", exitUsage)
	holds(t, stderr, "--tui", "--describe")
	stdout, stderr := p.run("resume --describe", "DDD Q", exitOK)
	holds(t, stderr, "You are before cell 2 of 4. Lives left: 3.", "Daily streak: 1.")
	if strings.Contains(stdout, "The path") || !strings.HasSuffix(stdout, "Longest bridge: 4\n") {
		t.Errorf("output:\n%s", stdout)
	}

	p.run("", "3 U U U", exitOK)
	page, _ := p.run("stats", "", exitOK)
	holds(t, page, "Games: 1 ", "Finished runs: 1 ", "Best score: 4\n", "run scores: 4\n")
	said, _ := p.run("stats --describe", "", exitOK)
	holds(t, said, "Best score: 4.\n", "On 2026-12-25 you scored 4.", "On 3 cells with the rule stay, your fewest attempts are 1.")
	if strings.ContainsAny(said, "#|") {
		t.Errorf("by ear:\n%s", said)
	}
}

// An earlier release began a new play each time, so several may be unfinished.
func TestDailyGoesOnWithTheFirstOfSeveralUnfinishedPlays(t *testing.T) {
	p := newPlayer(t)
	folder := filepath.Join(p.env["BRIDGEGAME_HOME"], "unfinished")
	err := os.Mkdir(folder, 0o700)
	for id, play := range map[string][2]string{"a": {"00:30", "U"}, "b": {"00:10", "UD"}, "c": {"00:20", "UDU"}} {
		record := fmt.Sprintf(`{"version":1,"id":%q,"started":"2026-12-25T%[2]s:00+09:00","time":"2026-12-25T%[2]s:00+09:00",`+
			`"bridge":"UDUUUDDDUUUU","source":"daily","day":"2026-12-25","retry":"restart","lives":10,"actions":%q}`, id, play[0], play[1])
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, id+".json"), []byte(record), 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	stdout, _ := p.run("--daily", "", exitFailure)
	holds(t, stdout, "\n[ O |   ]\n[   | O ]\n")
}

func TestDialogueSaysBesideItselfThatADailyRestarts(t *testing.T) {
	stdout, stderr := newPlayer(t).run("--daily", "D Q", exitOK)
	if holds(t, stderr, "sends you back to the first cell", "A retry starts from the first cell"); strings.Contains(stdout, "first cell") {
		t.Errorf("output:\n%s", stdout)
	}
}

func TestStatisticsEndWithTheDailies(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(24 * time.Hour)
	p.run("--daily", "U Q D Q", exitOK)
	p.run("--daily --memory --describe", "Q", exitOK)
	page, _ := p.run("stats", "", exitOK)
	if want := `
       Daily bridge           Daily run
       Su Mo Tu We Th Fr Sa   Su Mo Tu We Th Fr Sa
12-20                  O  X                      X
O won   X lost   . not played   ? still open
Daily streak: 0   Longest streak: 1
Daily run streak: 0   Longest streak: 0

To share your result, copy this:
💔💔💔💔💔💔💔💔💔💔
Bridge game lost: bridgegame tui --daily=2026-12-26
Memory run, 0 cells (-): bridgegame tui --memory --daily=2026-12-26
`; !strings.HasSuffix(page, want) {
		t.Errorf("the page:\n%s", page)
	}
	said, _ := p.run("stats --describe", "", exitOK)
	holds(t, said, "Longest streak: 1.", "Days won: 1.\n", "Days lost: 1, on 2026-12-26.", "bridgegame --daily=2026-12-26\n")
	data, _ := p.run("stats --json", "", exitOK)
	holds(t, data, `"daily_streak":0,"longest_daily_streak":1,`, `"daily_streak":0,"longest_daily_streak":0,`)
}

func TestDayThatWasPlayedEarlyCountsOnItsDay(t *testing.T) {
	const day = "2026-12-27"
	whole := crossDaily(day)
	for early, onTheDay := range map[string]string{whole: whole, whole[:1]: whole[2:]} {
		p, status := newPlayer(t), exitOK
		if early != whole {
			status = exitFailure
		}
		p.run("--daily="+day, early, status)
		p.now = p.now.Add(48 * time.Hour)
		if _, stderr := p.run("--daily", onTheDay, exitOK); strings.Contains(stderr, "will not add") || p.stats().DailyStreak != 1 {
			t.Errorf("after %q: %q, %+v", early, stderr, p.stats())
		}
		_, stderr := p.run("--daily", "", exitFailure)
		holds(t, stderr, "This is a replay")
	}
}

func TestDialogueWarnsThatQEndsTheStreakOnlyWhereItDoes(t *testing.T) {
	const run = "--daily --memory --describe"
	warnings := func(p *player, args, answers string) int {
		stdout, stderr := p.run(args, answers, exitFailure)
		if strings.Contains(stdout, "Ctrl-C") {
			t.Errorf("output:\n%s", stdout)
		}
		return strings.Count(stderr, "Ctrl-C leaves")
	}
	for _, c := range []struct {
		args, answers string
		want          int
	}{
		{"--daily", "U", 0}, {"--daily", "D R D", 2}, {"--daily=2026-12-20", "U D U D", 0}, {"--daily --no-save", "D", 0}, {"--code TE9A3F", "D", 0},
		{run, "S U", 2}, {run, "S DDU S D", 1},
	} {
		if got := warnings(newPlayer(t), c.args, c.answers); got != c.want {
			t.Errorf("%s, after %s: %d warnings", c.args, c.answers, got)
		}
	}
	p := newPlayer(t)
	p.run("--daily", "D", exitFailure)
	resumed := warnings(p, "resume", "")
	p.run("resume", "Q", exitOK)
	if replayed := warnings(p, "--daily", "D"); resumed != 1 || replayed != 0 {
		t.Errorf("%d warnings when resumed, and %d in a replay", resumed, replayed)
	}
}

func TestResultSaysThatFinishingYesterdaysKeepsTheStreak(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(24 * time.Hour)
	p.run("--daily", crossDaily("2026-12-26")[:1], exitFailure)
	p.now = p.now.Add(24 * time.Hour)
	for _, flag := range []string{"", " --describe"} {
		page, _ := p.run("stats"+flag, "", exitOK)
		holds(t, page, "Longest streak: 1", "Finish yesterday's bridge to keep your 1-day streak.\nbridgegame"+flag+" --daily=2026-12-26\n")
		if strings.Contains(page, "Daily streak: 0") || strings.Contains(page, "Days not played") || strings.Contains(page, "O  .") {
			t.Error(page)
		}
	}
	_, stderr := p.run("--daily", crossDaily("2026-12-27"), exitOK)
	holds(t, stderr, "Finish yesterday's bridge to keep your 1-day streak.\nbridgegame --daily=2026-12-26\n")
	_, stderr = p.run("--daily=2026-12-26", crossDaily("2026-12-26")[2:], exitOK)
	holds(t, stderr, "Daily streak: 3.")
}

func TestCalendarKeepsItsColumnsAndTellsTodayFromAMissedDay(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(4 * 24 * time.Hour)
	page, _ := p.run("stats", "", exitOK)
	holds(t, page, `
       Su Mo Tu We Th Fr Sa
12-20                  O  .
12-27   .  .  ?
`)
	said, _ := p.run("stats --describe", "", exitOK)
	holds(t, said, "Days won: 1.\nDays not played: 3.\nToday is still open.\n")
}

func TestKoreanSaysThatAStreakHasEndedAndNotThatItIsZeroDays(t *testing.T) {
	p := newPlayer(t)
	_, stderr := p.run("--lang ko --daily=2026-12-20", crossDaily("2026-12-20"), exitOK)
	holds(t, stderr, "연속 기록이 없습니다.")
	if _, stderr = p.run("--lang ko --daily", "D Q", exitOK); strings.Contains(stderr, "끊") {
		t.Errorf("with no streak to end: %s", stderr)
	}
	p = newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(24 * time.Hour)
	_, stderr = p.run("--lang ko --daily", spaced(withFalls("2026-12-26", 1)[:1]+"Q"), exitOK)
	holds(t, stderr, "Q를 입력하면 연속 기록이 끊깁니다.", "연속 기록이 끊겼습니다.")
}

func TestStatisticsGiveTheTextToShare(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	page, _ := p.run("stats", "", exitOK)
	holds(t, page, "💚 streak 1\nBridge game won: bridgegame tui --daily=2026-12-25\n")
}

func TestDailyThatWasLeftBehindSaysThatItAddsNothing(t *testing.T) {
	for daysWonSince, isSaid := range map[int]bool{0: true, 1: true, 2: false} {
		p := newPlayer(t)
		p.run("--daily", crossDaily("2026-12-25")[:1], exitFailure)
		for day := range 3 {
			if p.now = p.now.Add(24 * time.Hour); day < daysWonSince {
				p.run("--daily", crossDaily(game.DayOf(p.now)), exitOK)
			}
		}
		if _, stderr := p.run("resume", "", exitFailure); strings.Contains(stderr, "adds nothing to today's streak") != isSaid {
			t.Errorf("with %d days won since: %s", daysWonSince, stderr)
		}
	}
}

func TestSummaryOfADailyAtATerminalEndsWithWhatTheFullScreenShares(t *testing.T) {
	for args, want := range map[string]string{
		"":           "copy this:\n💚💚💚💚💚💚💚💚💚💔 streak 1\nBridge game won: bridgegame tui --daily=2026-12-25\n",
		"--describe": "copy this:\nBridge game won: bridgegame --daily=2026-12-25\n",
	} {
		var screen strings.Builder // Both streams share it, as at a terminal.
		p, sys := newPlayer(t), testSystem(strings.ReplaceAll(spaced(withFalls("2026-12-25", 1)), " ", "\n"), &screen, &screen)
		sys.IsTerminal, sys.Getenv = func(Stream) bool { return true }, func(name string) string { return p.env[name] }
		Run(strings.Fields("--daily --summary "+args), sys)
		if got := screen.String(); !strings.HasSuffix(got, want) || strings.Contains(got, "12 cells, attempts") || !strings.Contains(got, "Daily streak: 1.") {
			t.Error(got)
		}
	}
}

func TestLeavingARunWithAScoreSaysThatItCountsOnceEnded(t *testing.T) {
	for answers, isSaid := range map[string]bool{"S": false, "S DDU": true} {
		if _, stderr := newPlayer(t).run("--daily --memory --describe", answers, exitFailure); strings.Contains(stderr, "once you end it") != isSaid {
			t.Errorf("%s: %s", answers, stderr)
		}
	}
}

func TestEnglishSaysThatAStreakHasEnded(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25"), exitOK)
	p.now = p.now.Add(24 * time.Hour)
	_, stderr := p.run("--daily", spaced(withFalls("2026-12-26", 1)[:1]+"Q"), exitOK)
	holds(t, stderr, "Your streak has ended.")
}

func TestDailyThatWasBegunOnItsDayStaysOpenInTheCalendar(t *testing.T) {
	p := newPlayer(t)
	p.run("--daily", crossDaily("2026-12-25")[:1], exitFailure)
	p.now = p.now.Add(3 * 24 * time.Hour)
	page, _ := p.run("stats", "", exitOK)
	holds(t, page, "  ?  .\n12-27   .  ?\n")
	said, _ := p.run("stats --describe", "", exitOK)
	holds(t, said, "Days not played: 2.", "Unfinished, and can still count: 2026-12-25.", "Today is still open.")
	_, stderr := p.run("resume --lang ko", "", exitFailure)
	holds(t, stderr, "12월 25일의 다리\n", "시도 횟수는 1회입니다.")
}
