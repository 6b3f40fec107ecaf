package tui

import (
	"errors"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
)

// rig is a model with a clock that a test sets, and bridges that are all Up.
type rig struct {
	*model
	now       time.Time
	standing  stats.Standing // of the dailies
	total     stats.Stats
	resumable game.Playable
	first     game.Playable // of the dailies, if it is finished
	closed    int
	inUse     bool // by another window
	changed   bool // by another window
}

func newRig(lang text.Language) *rig {
	r := &rig{now: time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC), standing: stats.Counting}
	table := text.In(lang)
	r.model = newModel(Options{
		Text: table, Warning: func() string { return "" }, Now: func() time.Time { return r.now },
		Draw: func(int) int { return 1 }, Rules: game.Rules{Retry: game.Restart, Lives: 99},
		Open: func(g game.Playable) (stats.Round, error) {
			if g.Origin().Source != game.Daily {
				return stats.Round{Game: g, Started: func() time.Time { return r.now }}, nil
			}
			look := func(standing stats.Standing, g game.Playable) stats.Outlook {
				return stats.Outlook{Standing: standing, Streak: 7, InStreak: standing == stats.Counting && g.Status().Won, TodayIsOpen: game.DayOf(r.now) != g.Origin().Day}
			}
			round := stats.Round{Game: g, Look: func() stats.Outlook { return look(r.standing, g) }, Started: func() time.Time { return r.now }}
			if r.first != nil {
				r.standing, round.First = stats.Replay, &stats.Round{Game: r.first, Look: func() stats.Outlook { return look(stats.Counting, r.first) }}
			}
			return round, nil
		},
		Close:   func() { r.closed++ },
		Records: &Records{HasChanged: func() bool { return r.changed }},
	})
	r.goHome()
	r.Init()
	r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

// after presses keys, which may be arrows, and ~ brings the figures.
func (r *rig) after(keys string) *rig {
	for _, k := range keys {
		switch k {
		case '~':
			f := Figures{Stats: r.total, IsOneInUse: r.inUse}
			if r.resumable != nil {
				f.Unfinished = []stats.Play{{Game: r.resumable, Started: r.now.Add(-time.Hour), Played: r.now}}
			}
			r.Update(f)
		case '↓':
			r.Update(tea.KeyPressMsg{Code: tea.KeyDown})
		case '↑':
			r.Update(tea.KeyPressMsg{Code: tea.KeyUp})
		case '←':
			r.Update(tea.KeyPressMsg{Code: tea.KeyLeft})
		case '→':
			r.Update(tea.KeyPressMsg{Code: tea.KeyRight})
		case '\r', '\t':
			r.Update(tea.KeyPressMsg{Code: k})
		default:
			r.Update(tea.KeyPressMsg{Code: k, Text: string(k)})
		}
	}
	return r
}

func (r *rig) shown() string { return ansi.Strip(r.View().Content) }

// shows wants each text on the screen, or, after a "!", not on it.
func (r *rig) shows(t *testing.T, texts ...string) *rig {
	t.Helper()
	for _, want := range texts {
		if want, unwanted := strings.CutPrefix(want, "!"); strings.Contains(r.shown(), want) == unwanted {
			t.Errorf("%q, unwanted: %v, on:\n%s", want, unwanted, r.shown())
		}
	}
	return r
}

const dailyPath = "UDUUUDDDUUUU"

func daily(t *testing.T, actions game.Actions) game.Playable {
	g, err := game.Replay(game.DailySetup("2026-12-25"), actions)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func emptyStats() stats.Stats { return stats.NewLedger().Total("2026-12-25") }

const toDaily, toRun, toDailyRun = "↓\r", "↓↓\r", "↓↓↓\r"

func TestKeysAfterLeavingAreNotPlayed(t *testing.T) {
	if got := newRig(text.Korean).after("3\ruquu").round.Game.Actions(); got != "U" {
		t.Errorf("played %s, want U", got)
	}
}

func TestPathHidesWhenItsTimeIsUpOrAtAMove(t *testing.T) {
	r := newRig(text.English).after(toDailyRun).shows(t, "![ * ]", "[Space]")
	r.after("d ").shows(t, "U |[   ][   ][ * ]", "D |[ * ][ * ][   ]", "1.8 s")
	r.now = r.now.Add(1749 * time.Millisecond)
	r.Update(tick{})
	r.shows(t, "[ * ]", "0.1 s")
	r.now = r.now.Add(time.Millisecond)
	r.Init() // as after Ctrl-Z and fg
	r.after(" s").shows(t, "![ * ]", "from memory")
	if r.ticking {
		t.Error("the clock ticks on")
	}
	r.after("dduuuu").shows(t, "Next: 4 cells")
	r.after("su").shows(t, "![ * ]", "[ @ ]")
	r.after("uuu").shows(t, `U |[ O ]\ X /[   ][   ]`, "D |[   ][ * ][ * ][ * ]", "Lives 2")
	if got := r.round.Game.Actions(); got != "SDDUSUU" {
		t.Errorf("played %s", got)
	}
}

func TestClockOfAPathStopsWhileTheWindowIsTooSmall(t *testing.T) {
	r := newRig(text.English).after(toDailyRun + " ")
	r.now = r.now.Add(750 * time.Millisecond)
	r.Update(tea.WindowSizeMsg{Width: 10, Height: 24})
	r.now = r.now.Add(time.Minute)
	r.Update(tick{})
	r.now = r.now.Add(time.Minute)
	r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.shows(t, "[ * ]", "1.0 s")
	r.now = r.now.Add(time.Second)
	r.Update(tick{})
	r.shows(t, "![ * ]")
}

func TestWindowLearnsAtItsFirstMoveThatAnotherHasBegun(t *testing.T) {
	r := newRig(text.English).after(toDaily)
	r.standing = stats.Replay
	r.after("u").shows(t, "Another window").after("d").shows(t, "!Another window")
}

func TestHomeFollowsWhatAnotherWindowPlays(t *testing.T) {
	r := newRig(text.English).after("~")
	r.changed = true
	r.Update(dateTick{})
	if r.shows(t, "not played"); !r.figures.loading {
		t.Error("the records are not read again")
	}
}

func TestResumedRunDoesNotShowItsPathAgain(t *testing.T) {
	r := newRig(text.English)
	r.open(game.ReplayRun(game.DailyRun("2026-12-25"), "S"))
	r.Init()
	r.shows(t, "![ * ]", "[ ? ]")
}

func TestWholePathIsInViewOrIsNotSpent(t *testing.T) {
	r := newRig(text.Korean).after(toRun)
	for run := r.round.Game.(*game.Run); !run.Over(); {
		for _, size := range [][2]int{{19, 24}, {80, 4}} {
			r.Update(tea.WindowSizeMsg{Width: size[0], Height: size[1]})
			if r.after(" ").shows(t, "작습니다"); run.Walking() {
				t.Fatalf("the path was spent at %v", size)
			}
		}
		r.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
		r.after(" ")
		for width := minWidth; width <= 120; width++ {
			r.Update(tea.WindowSizeMsg{Width: width, Height: 9})
			if got := strings.Count(r.shown(), "*"); got != run.Len() {
				t.Fatalf("%d of %d cells in %d columns:\n%s", got, run.Len(), width, r.shown())
			}
		}
		for _, step := range run.Path() {
			r.after(string(step.Side))
		}
	}
}

func TestNewBestIsToldOnlyOfARunThatCounts(t *testing.T) {
	r := newRig(text.English)
	r.total.Memory.Best = 3
	r.after("~"+toDailyRun+" ddu").shows(t, "Best 3", "!new best")
	r.after("~ uddd").shows(t, "Best 4", "!new best").after("~").shows(t, "A new best!")
	r.after("qy~").shows(t, "Longest bridge: 4", "A new best!", "Memory run, 4 cells (OO): bridgegame tui --memory --daily=2026-12-25")
	r.after("n").shows(t, "Best 4", "!new best")

	r = newRig(text.English)
	r.standing = stats.Replay
	r.after("~"+toDailyRun).shows(t, "This is a replay").after(" ddu").shows(t, "!Best", "!new best", "!a replay")
	r.after("q").shows(t, "(O, replay)")

	r.open(game.NewRun(game.RunSetup{Key: "TE9A3F", Source: game.Shared}))
	r.after("~").shows(t, "Length 3", "!Best")
}

func TestGivingUpTheDaysOnePlayAsksOnce(t *testing.T) {
	r := newRig(text.English).after(toDaily+"dq").shows(t, "Really", "!Final")
	r.after("un").shows(t, "!Really", "[Space/R]")
	r.after("qqqq").shows(t, "Really", "!Outcome").after("y").shows(t, "Outcome: lost", "Daily streak: 7. A new bridge comes tomorrow.", "bridgegame tui --daily=2026-12-25", "!replay)")
	for _, standing := range []stats.Standing{stats.Replay, stats.OffDay} {
		r = newRig(text.English)
		r.standing = standing
		r.after(toDaily).shows(t, "will not add to your streak").after("dq").shows(t, "Outcome: lost")
	}
}

func TestHomeShowsHowTodayStandsOnceTheFiguresCome(t *testing.T) {
	r := newRig(text.English).shows(t, "> New bridge", "!streak", "!Go on")
	r.after("~").shows(t, "not played", "!streak", "!Go on")
	r.resumable, _ = game.ReplayRun(game.DailyRun("2026-12-25"), "SDDUSU")
	r.total = emptyStats()
	r.total.Games, r.total.DailyStreak, r.total.Today = 1, 4, daily(t, "DRDR"+dailyPath)
	r.total.Memory.Unfinished, r.total.Memory.DailyStreak, r.total.Memory.Today = 1, 2, r.resumable
	r.after("3\ruuuh").shows(t, "!streak").after("~").shows(t, "won (attempts 3), streak 4", "under way, streak 2", "!Go on")
	r.after("↓↓↓↓↓↓\r").shows(t, "Daily streak: 4").after("h").shows(t, "> New bridge")
}

func TestRulesOfTheCommandLineAreForTheNewBridgeAlone(t *testing.T) {
	newRig(text.English).after("↓↓7\r").shows(t, "0/7", "Lives 99")
	newRig(text.English).after(toDaily).shows(t, "0/12", "Lives 10")
}

func TestHintSpeaksOfTheKeyThatWasJustPressed(t *testing.T) {
	for _, keys := range []string{"", "3\r", "3\rd", toRun, "3\ruuu", toDaily + "dq"} {
		newRig(text.Korean).after(keys+"영").shows(t, "방금 누른 키는 한글이었습니다. 방향키는 언제나 쓸 수 있습니다.")
		for _, letter := range "гθعあัक" {
			newRig(text.English).after(keys+string(letter)).shows(t, "was no Latin letter")
		}
	}
	newRig(text.English).after("3\réｘ?").shows(t, "!just pressed")
}

func TestArrowsSpaceAndEnterAreEnoughForEverything(t *testing.T) {
	r := newRig(text.English).after("← →\r").shows(t, "0/9", "!first cell")
	r.after("↓→").shows(t, "[Enter] give up").after("\r").shows(t, "Outcome: lost")
	r.after("→\r").shows(t, "0/9", "!Outcome").after("←\r").shows(t, "> New bridge")
	r.after("↓\r↓→\r").shows(t, "Really").after(" ").shows(t, "!Really").after("→\r→\r").shows(t, "Outcome: lost")
	r.after("→").shows(t, "[Enter] replay").after("\r").shows(t, "0/12", "!Outcome")
}

func TestNoKeyThatIsHeldGivesUpOrSkipsAResult(t *testing.T) {
	for _, key := range []string{"↑", "↓", "←", "→", " ", "\r"} {
		held := strings.Repeat(key, 30)
		for _, keys := range []string{"3\r↑↑↑", "3\r↓→\r", toDaily + dailyPath, toDaily + "↓→\r→\r", toRun + " ↑↑↑→\r"} {
			if r := newRig(text.English).after(keys + held); !r.round.Game.Over() || r.screen != r.playing {
				t.Errorf("after %q, %q leaves the result:\n%s", keys, key, r.shown())
			}
		}
		for _, keys := range []string{"3\r↓", toDaily + "↓→\r"} {
			if r := newRig(text.English).after(keys + held); strings.Contains(string(r.round.Game.Actions()), "Q") {
				t.Errorf("after %q, %q gives up", keys, key)
			}
		}
	}
}

func TestCursorRestsWhereComposedLettersHaveRoom(t *testing.T) {
	for _, height := range []int{12, 24, 50} {
		r := newRig(text.Korean).after("20\r")
		r.Update(tea.WindowSizeMsg{Width: 80, Height: height})
		if c := r.View().Cursor; c == nil || c.X > 60 || c.Y >= height || c.Y < strings.Count(r.shown(), "\n") {
			t.Errorf("in %d rows, the cursor is %+v", height, c)
		}
	}
}

func TestMouseIsLeftToTheTerminalOnlyWhereNoKeyPlays(t *testing.T) {
	for keys, taken := range map[string]bool{"": true, "3\r": true, "3\rd": true, toRun: true, "3\ruuu": false, toRun + " uuuq": false} {
		if got := newRig(text.English).after(keys).View().MouseMode != tea.MouseModeNone; got != taken {
			t.Errorf("%q: taken %v", keys, got)
		}
	}
}

func TestFiguresFromBeforeAGameAreNotShownAfterIt(t *testing.T) {
	r := newRig(text.English).after("3\ruuuh") // The first reading is still under way.
	r.after("~").shows(t, "!not played").after("~").shows(t, "not played")
}

func TestChosenEntryStaysWhenTheFiguresSayItHasGone(t *testing.T) {
	r := newRig(text.English)
	r.resumable, _ = game.ReplayRun(game.DailyRun("2026-12-20"), "S")
	r.options.Records.Resume = func(time.Time) (stats.Round, error) { return stats.Round{}, errors.New("gone") }
	r.goHome()
	r.after("~~↓").shows(t, "> Go on")
	r.resumable = nil
	r.after("\r~~").shows(t, "> Go on", "gone")
	r.after("↓").shows(t, "> Today's bridge", "!Go on")
}

func TestLongStatisticsScroll(t *testing.T) {
	r := newRig(text.English)
	r.total = emptyStats()
	r.total.Games, r.total.Wins = 2, []stats.Wins{{Attempts: 1, Games: 1}, {Attempts: 30, Games: 1}}
	r.total.Today, r.total.Memory.Runs = daily(t, dailyPath), 1
	r.total.Memory.Today, _ = game.ReplayRun(game.DailyRun("2026-12-25"), "SDDUQ")
	r.after("~↓↓↓↓\r").Update(tea.WindowSizeMsg{Width: 80, Height: 12})
	r.shows(t, "Daily streak: 0", "Daily run streak: 0", "tui --daily=2026-12-25", "!21+", "scroll")
	r.after(strings.Repeat("↑", 60)).shows(t, "!Daily streak", "Finished runs")
	for key, want := range map[rune]string{tea.KeyPgDown: "Daily streak", tea.KeyPgUp: "Finished runs"} {
		for range 3 {
			r.Update(tea.KeyPressMsg{Code: key})
		}
		r.shows(t, want)
	}
}
