package tui

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

func (r *rig) printed() string {
	var out strings.Builder
	r.options.Out = &out
	_ = r.printResult()
	return out.String()
}

func TestQBeforeTheFirstPathLeavesAndPlaysNothing(t *testing.T) {
	for _, to := range []string{toRun, toDailyRun} {
		if r := newRig(text.English).after(to + "qqy"); r.exit != leaving || r.round.Game.Actions() != "" {
			t.Errorf("played %q", r.round.Game.Actions())
		}
	}
}

func TestRestartIsToldBeforeTheFirstMoveAndAtAFall(t *testing.T) {
	r := newRig(text.English).after(toDaily).shows(t, "back to the first cell")
	r.after("u").shows(t, "!first cell").after("u").shows(t, "starts from the first cell")
	newRig(text.English).after("\t→\r").shows(t, "!first cell").after("d").shows(t, "You fell", "!first cell")
}

func TestHomeTurnsTheDayByItself(t *testing.T) {
	r := newRig(text.English)
	r.total.Today = daily(t, dailyPath)
	r.after("~").Update(dateTick{})
	if r.shows(t, "won"); r.figures.loading {
		t.Error("the records are read on the same day")
	}
	r.now, r.total.Today = r.now.Add(12*time.Hour), nil
	r.Update(dateTick{})
	r.shows(t, "!won").after("~").shows(t, "not played")
}

func TestResultAfterMidnightSaysThatTodaysBridgeIsReady(t *testing.T) {
	r := newRig(text.English).after(toDaily + "u")
	r.now = r.now.Add(12 * time.Hour)
	r.after(dailyPath[1:]).shows(t, "Today's bridge is ready.", "!tomorrow")
}

func TestFinishedDailyShowsItsResultAndOffersTheReplay(t *testing.T) {
	r := newRig(text.English)
	r.first = daily(t, "DR"+dailyPath)
	r.after(toDaily+"\r").shows(t, "Total attempts: 2", "!Attempt 2", "Luck: ", "💚💔 streak 7", "--daily=2026-12-25", "[R] replay")
	r.after("r").shows(t, "This is a replay", "0/12").after(dailyPath).shows(t, "without a fall", "won (replay):", "!Luck", "[R] replay")
	if strings.Contains(r.printed(), "Luck") {
		t.Error(r.printed())
	}
}

func TestLuckIsOneNumberOnTheScreenAndAfterIt(t *testing.T) {
	r := newRig(text.English).after("3\ruuu").shows(t, "Luck: better than 87 of 100", "!top", "without a fall", "@/", `!\@/`)
	if !strings.Contains(r.printed(), "Luck: better than 87 of 100") {
		t.Error(r.printed())
	}
}

func TestEarlierResultIsNotPrintedOnceAnotherGameIsUnderWay(t *testing.T) {
	for keys, printed := range map[string]bool{"3\ruuun": true, "3\ruuunu": false, "3\ruuunuh": false} {
		if got := newRig(text.English).after(keys).printed(); (got != "") != printed {
			t.Errorf("%q: printed %q", keys, got)
		}
	}
}

func TestHGoesHomeFromAnyPointAndLetsGoOfTheGame(t *testing.T) {
	for keys, row := range map[string]string{
		"7\r": "새 다리", "7\ruu": "이어서 하기", "7\rd": "이어서 하기", toRun: "기억의 다리", toRun + " ": "이어서 하기",
		toDaily + "u": "오늘의 다리", toDailyRun + " u": "오늘의 기억 다리",
	} {
		r := newRig(text.Korean).after(keys)
		if r.after("h").shows(t, "> "+row); r.closed != 2 || r.round.Game.Over() {
			t.Errorf("%q: closed %d times", keys, r.closed)
		}
	}
	r := newRig(text.Korean).after("7\ruuh")
	r.resumable = r.round.Game
	r.after("~~").shows(t, "7칸 중 3번 칸", "!연속 0일")
}

func TestHomeOpensOnAGameInProgressOrElseOnTodaysDaily(t *testing.T) {
	open := func(today, resumable game.Playable, keys string) *rig {
		r := newRig(text.English)
		r.options.Rules, r.total.Today, r.resumable = game.DefaultRules(), today, resumable
		r.goHome()
		return r.after(keys + "~~")
	}
	open(nil, nil, "").shows(t, "> Today's bridge")
	open(daily(t, dailyPath), nil, "").shows(t, "> New bridge")
	open(nil, daily(t, "U"), "").shows(t, "> Today's bridge", "!Go on")
	open(daily(t, dailyPath), daily(t, "U"), "").shows(t, "> Go on", "Daily bridge (2026-12-25), 12 cells, at cell 2")
	open(nil, nil, "↓").shows(t, "> Memory run")
}

func TestRulesOfANewBridgeAreChosenAtHome(t *testing.T) {
	for keys, want := range map[string]game.Rules{
		"": {Retry: game.Restart, Lives: 99}, "\t→": {Retry: game.Stay, Lives: 99}, "\t\t3": {Retry: game.Restart, Lives: 3},
		"\t→\t0": {Retry: game.Stay}, "\t\t0→→": {Retry: game.Restart, Lives: 2}, "\t\t\t5": {Retry: game.Restart, Lives: 99},
	} {
		if got := newRig(text.English).after(keys + "\r").round.Game.Recipe().Rules; got != want {
			t.Errorf("%q: %+v", keys, got)
		}
	}
}

func TestLengthNeverHoldsMoreThanTwoDigits(t *testing.T) {
	newRig(text.English).after("25").shows(t, "< 25 >").after("1").shows(t, "< 1 >").after("2\r").shows(t, "0/12")
	newRig(text.English).after("100\r").shows(t, "must be a number")
}

func TestAfterAFallTheRunOffersTheNextBridge(t *testing.T) {
	newRig(text.English).after(toDailyRun+" u").shows(t, "[Space] next bridge", "!show path")
}

func TestSmallWindowKeepsTheStreakAndTheLineToShare(t *testing.T) {
	for _, lang := range text.Languages() {
		for _, keys := range []string{toDaily + "dr" + dailyPath, toDaily + "dqy", toDailyRun + " dduqy", toDailyRun + " u u uu"} {
			r := newRig(lang).after(keys)
			r.Update(tea.WindowSizeMsg{Width: 40, Height: 12})
			r.shows(t, r.text.Daily.Streak.With(7), "bridgegame tui", "--daily=2026-12-25")
		}
	}
}

func TestBestOfAnotherWindowIsNoNewBest(t *testing.T) {
	r := newRig(text.English).after("~" + toDailyRun + "~")
	r.total.Memory.Best = 8
	r.after(" ddu").shows(t, "!new best").after("~").shows(t, "Best 8", "!new best")
}

func TestDailyThatIsNotBegunByMidnightSaysThatItNoLongerCounts(t *testing.T) {
	for keys, want := range map[string]string{toDaily: "will not add", toDaily + "u": "!will not add", toDaily + "h": "> Today's bridge"} {
		r := newRig(text.English).after(keys)
		r.now, r.standing = r.now.Add(12*time.Hour), stats.OffDay
		r.Update(dateTick{})
		r.shows(t, want)
	}
}

func TestHomeOffersToGoOnWithADailyThatItsOwnEntryWouldNot(t *testing.T) {
	replay := newRig(text.English)
	replay.first = daily(t, dailyPath)
	replay.after(toDaily+"ruh").shows(t, "> Go on")

	late := newRig(text.English).after(toDaily + "u")
	late.now = late.now.Add(12 * time.Hour)
	late.Update(dateTick{})
	late.after("h").shows(t, "> Go on")
}

func TestDailyBridgeHasARowToShareAboveItsLine(t *testing.T) {
	const fallsThrice = "UU" + "RUDD" + "RD" + "R" + dailyPath
	hearts := func(lost int) string { return strings.Repeat("💚", 10-lost) + strings.Repeat("💔", lost) }
	for _, c := range []struct {
		keys     string
		standing stats.Standing
		row      string
	}{
		{fallsThrice, stats.Counting, hearts(3) + " streak 7"},
		{fallsThrice, stats.Replay, hearts(3)},
		{fallsThrice, stats.OffDay, hearts(3)},
		{"uddqy", stats.Counting, hearts(10)},
	} {
		r := newRig(text.English)
		r.standing = c.standing
		r.after(toDaily + c.keys)
		above := regexp.MustCompile(`\n *` + c.row + `\n *Bridge game `)
		if !above.MatchString(r.shown()) || !above.MatchString(r.printed()) {
			t.Errorf("want %q in:\n%s\nand in:\n%s", c.row, r.shown(), r.printed())
		}
	}
	newRig(text.English).after("3\ruuu").shows(t, "!💚")
}

func TestPlaysWithAsManyFallsShareTheSameTextWhichIsPrintedLast(t *testing.T) {
	toCopy := func(keys string) string {
		_, shared, _ := strings.Cut(newRig(text.English).after(toDaily+keys).printed(), "\n\nTo share your result, copy this:\n")
		return shared
	}
	for one, other := range map[string]string{"drdr" + dailyPath: "uddr" + "uduudr" + dailyPath, "dqy": "uduudqy", strings.Repeat("dr", 9) + "d": strings.Repeat("uur", 9) + "uu"} {
		if a, b := toCopy(one), toCopy(other); a != b || strings.Count(a, "\n") != 2 {
			t.Errorf("%q shares %q, and %q shares %q", one, a, other, b)
		}
	}
}

func TestLosingTheLastLifeHasAHeadline(t *testing.T) {
	newRig(text.English).after(toDaily+strings.Repeat("dr", 9)+"d").shows(t, "your last life", "Outcome: lost", "[R] replay")
	newRig(text.English).after("3\rdq").shows(t, "!last life")
}

func TestNoCommandIsBrokenAcrossRowsWhenItIsPrinted(t *testing.T) {
	for _, lang := range text.Languages() {
		for _, keys := range []string{toDaily + "dr" + dailyPath, toDailyRun + " u u uu", "20\r" + strings.Repeat("u", 20)} {
			r := newRig(lang)
			r.standing = stats.Replay
			lines := strings.Split(strings.TrimSpace(r.after(keys).printed()), "\n")
			if last := lines[len(lines)-1]; ansi.StringWidth(last) > 80 || !strings.HasSuffix(last, r.share(r.round).Command) {
				t.Errorf("%s, %q: %q", lang, keys, last)
			}
		}
	}
}

func TestFooterOfAResultNamesEnterOnOneRow(t *testing.T) {
	for _, lang := range text.Languages() {
		for _, keys := range []string{"3\ruuu", toDaily + dailyPath, toDailyRun + " dduqy", toDaily + dailyPath + "→"} {
			r := newRig(lang).after(keys)
			lines := strings.Split(r.shown(), "\n")
			if footer := lines[len(lines)-1]; !strings.Contains(footer, "Enter]") || !strings.Contains(footer, r.text.Keys.Leave.String()) {
				t.Errorf("%q: %s", keys, footer)
			}
		}
	}
}

func TestNothingIsPlayedBehindAWindowThatIsTooSmall(t *testing.T) {
	for before, exit := range map[string]exit{toDaily + "u": leaving, toDaily + "d": staying} {
		r := newRig(text.English).after(before)
		r.Update(tea.WindowSizeMsg{Width: 80, Height: 2})
		if r.after("↑↓ur \rq").shows(t, "too small"); len(r.round.Game.Actions()) != 1 || r.confirming || r.exit != exit {
			t.Errorf("%q: played %s, and the exit is %v", before, r.round.Game.Actions(), r.exit)
		}
	}
}
