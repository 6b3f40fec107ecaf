package check

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	"bridgegame/internal/check/process"
	. "bridgegame/internal/check/sample" //nolint:revive,staticcheck // The tables below are of its switches.
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

const timeout = 10 * time.Second

var seeds = flag.Uint64("seeds", 3, "how many times to check each sample")

// These tests run on one thread. On several, the race detector's own runtime has
// crashed in them, probably on synctest timers that fire at the same moment. It
// finds races on one thread too, and e2e runs the check on many.
func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(1)
	m.Run()
}

// inProcess starts the sample as a function behind pipes.
func inProcess(draw game.Draw, switches []Switch) *process.Process {
	in, toIn := io.Pipe()
	fromOut, out := io.Pipe()
	fromErr, errOut := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	done, code := make(chan struct{}), 0
	go func() {
		defer close(done)
		code = (&Solution{In: in, Out: out, Err: errOut, Switches: switches, Draw: draw}).Play(ctx)
		_, _, _ = in.Close(), out.Close(), errOut.Close()
	}()
	wait := func() error {
		if <-done; code != 0 {
			return fmt.Errorf("exit status %d", code)
		}
		return nil
	}
	stop := func() {
		cancel()
		_, _, _ = toIn.Close(), fromOut.Close(), fromErr.Close()
		<-done
	}
	return &process.Process{Stdin: toIn, Stdout: fromOut, Stderr: fromErr, Wait: wait, Stop: stop}
}

type trial struct {
	Report
	starts int
	took   time.Duration // on a clock that moves only while all is waiting
}

func try(t *testing.T, seed uint64, o Options, switches ...Switch) (got trial) {
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		random := rand.New(rand.NewPCG(seed, 2))
		table, _ := text.For(text.English)
		o.Now, o.Text, o.Timeout, o.Progress = time.Now, table.Check(), timeout, func(int) {}
		o.Draw = func(n int) int {
			mu.Lock()
			defer mu.Unlock()
			return random.IntN(n)
		}
		o.Start = func() (*process.Process, error) { return inProcess(o.Draw, switches), nil }
		began := time.Now()
		report, err := Run(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		got = trial{report, report.results[0].starts, time.Since(began)}
	})
	return got
}

func (r Report) with(status Status) string {
	var ids []string
	for _, res := range r.results {
		if res.status == status {
			ids = append(ids, string(res.topic.id))
		}
	}
	return strings.Join(ids, " ")
}

func (r Report) text() string { return strings.Join(r.Lines([]string{"sample"}), "\n") }

// eachTry checks a sample under both retry rules, with different luck.
func eachTry(t *testing.T, o Options, switches []Switch, judge func(*testing.T, trial)) {
	t.Run(fmt.Sprint(switches), func(t *testing.T) {
		t.Parallel()
		for seed := range *seeds {
			for _, rule := range []Switch{"restart", Stay} {
				if rule == Stay && slices.Contains(switches, StaysOnLastCell) {
					continue
				}
				got := try(t, seed, o, append(switches, rule)...)
				if judge(t, got); t.Failed() {
					t.Fatalf("%s, %d starts:\n%s", rule, got.starts, got.text())
				}
			}
		}
	})
}

func TestHabitsRaiseNoAlarmEvenWhenStrict(t *testing.T) {
	for _, habits := range [][]Switch{
		{}, {CRLF}, {Colours}, {CP949}, {InPieces}, {Slow}, {ErrorsOnStderr}, {JavaNoise}, {LateLineEnds}, {LatePrompt},
		{WaitsForInputToClose}, {SeededByClock}, {Stalls},
		{CP949, CRLF, Colours, InPieces}, {LateLineEnds, Colours, InPieces}, {LatePrompt, ErrorsOnStderr, LateLineEnds},
	} {
		eachTry(t, Options{Strict: true}, habits, func(t *testing.T, got trial) {
			if !got.Passed() || got.retry == "" {
				t.Error("an alarm")
			}
		})
	}
}

func TestOddLayoutIsANoteAndFailsOnlyWhenStrict(t *testing.T) {
	for _, habits := range [][]Switch{
		{NoEmptyLines}, {NoLineEndAfterPrompt}, {NoPromptAfterRefusal}, {Echoes}, {PrintsBridge}, {StackTraces},
		{TrailingSpaces}, {GluedLines}, {PromptsTwice}, {InputMarker}, {PromptsOnWinning},
		{NoPromptAfterRefusal, ErrorsOnStderr, JavaNoise}, {NoLineEndAfterPrompt, JavaNoise}, {PromptsTwice, Stalls}, {NoLineEndAfterPrompt, Echoes, NoEmptyLines, InPieces},
	} {
		eachTry(t, Options{}, habits, func(t *testing.T, got trial) {
			if !got.Passed() || got.with(note) != "layout" {
				t.Error("want a note on the layout alone")
			}
		})
		if got := try(t, 1, Options{Strict: true}, habits...); got.Passed() || got.with(fail) != "layout" {
			t.Errorf("%s, strict:\n%s", habits, got.text())
		}
	}
}

const (
	pastLength = "prompts length board fall retry win quit attempts exit bad-length bad-move bad-command recovery random layout"
	badAll     = "bad-length bad-move bad-command"
)

func TestEachFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	for fault, want := range map[Switch]struct{ failed, skipped, says string }{
		CrashAtStart:          {"start", "greeting " + pastLength, "crash-at-start"},
		HangAtStart:           {"start", "greeting " + pastLength, "Nothing more came for 10s"},
		DoesNotWait:           {"start", "greeting " + pastLength, "without waiting"},
		AsksAndEndsOnLastFall: {"fall", "retry quit", "without waiting"},
		CLocale:               {"start", "greeting " + pastLength, "LC_ALL"},
		NoGreeting:            {"greeting", "", "다리 건너기 게임을 시작합니다."},
		MisspeltGreeting:      {"greeting", "", "expected the symbol '.' (U+002E), and got the end of the line"},
		ControlCharacters:     {"greeting", "", `건너기\a\b`},
		MisspeltPrompts:       {"prompts", "", "'할' (U+D560), and got the Hangul letter '한'"},
		Refuses3:              {"length", "", `"3" is a valid answer`},
		Refuses20:             {"length", "", `"20" is a valid answer`},
		CellTooMany:           {"length", "win recovery", "asked for another move"},
		CellTooFew:            {"length", "board fall retry win quit recovery", "before the end of the bridge"},
		HangulBar:             {"board", "", "the Hangul letter 'ㅣ' (U+3163)"},
		RowsSwapped:           {"board", "", "does not show the steps"},
		NoWinningBoard:        {"board", "", "winning move printed no board"},
		NoBoard:               {"board", "length retry quit attempts recovery", "was not printed"},
		AsksForEver:           {"length", "prompts board fall retry win quit attempts exit bad-move bad-command recovery random layout", "without end"},
		CrashOnMove:           {"board", "prompts length fall retry win quit attempts exit bad-command recovery random layout", "crash-on-move"},
		LastFallWins:          {"fall", "retry quit", "After a fall on cell 3"},
		FallEndsGame:          {"fall", "prompts length retry quit attempts bad-command recovery", "After a fall on cell 1"},
		NeverFalls:            {"", "prompts fall retry quit attempts bad-command recovery", "never came about"},
		NewBridgeOnRetry:      {"retry", "length quit attempts recovery", "made anew"},
		KeepsOldSteps:         {"retry", "length quit attempts recovery", "not reached: fix retry first"},
		CrashOnRetry:          {"retry", "length quit attempts recovery", "crash-on-retry"},
		WinSaysLost:           {"win", "", "Got: 게임 성공 여부: 실패"},
		SilentWin:             {"win", "length recovery", "did not come"},
		WinAsksRetry:          {"win", "length recovery", "did not come"},
		QuitOnLastWins:        {"quit", "", "Got: 게임 성공 여부: 성공"},
		QuitClearsBoard:       {"quit", "", "does not show the steps"},
		CountsNoRetries:       {"attempts", "", "Got: 총 시도한 횟수: 1"},
		MisspeltCount:         {"attempts", "", "총 시도 횟수"},
		Exits1:                {"exit", "", "exit status 1"},
		NeverExits:            {"exit", "", "Nothing more came"},
		AsksAfterEnd:          {"exit", "", "asked for more"},
		ReadsLeadingDigits:    {"bad-length", "", `Typed: "3a", "3.5" The game moved on`},
		CrashOnLetters:        {"bad-length", "", `Typed: (empty line), "a", "3a", "3.5" The answer was not read again`},
		RefusesAndMoves:       {"bad-move", "", `Typed: "UD" The game moved on`},
		TakesSmallMoves:       {"bad-move", "", `"u"`},
		TakesAnyCommand:       {"bad-command", "recovery", `"RQ"`},
		NoErrorMark:           {badAll, "recovery", "printed no [ERROR]"},
		ExitsOnRefusal:        {badAll, "recovery", `Typed: "2", "21", "0", "-3", (empty line), "a", "3a", "3.5" The answer was not read`},
		HangOnRefusal:         {badAll, "recovery", "Nothing more came"},
		FloodsOnRefusal:       {badAll, "recovery", "without end"},
		CountsRefusals:        {"recovery", "", "총 시도한 횟수"},
		DropsRereadCommand:    {"recovery", "", "did not come"},
		RefusesOnlyOnce:       {"recovery", "", "refuses-only-once"},
		FixedBridge:           {"random", "", "the same bridge"},
		OneDraw:               {"random", "", "on the same side"},
	} {
		eachTry(t, Options{}, []Switch{fault}, func(t *testing.T, got trial) {
			if got.Passed() || got.with(fail) != want.failed || got.with(skipped) != want.skipped {
				t.Errorf("failed %q, skipped %q; want %+v", got.with(fail), got.with(skipped), want)
			}
			if !strings.Contains(strings.Join(strings.Fields(got.text()), " "), want.says) {
				t.Errorf("the report does not say %q", want.says)
			}
			if strings.ContainsFunc(got.text(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Error("the report holds a control character")
			}
		})
	}
}

// What these leave unreached depends on luck.
func TestFaultThatEndsGamesByLuckStillFailsOneCheck(t *testing.T) {
	for fault, want := range map[Switch]string{HangOnFall: "fall", StaysOnLastCell: "retry", ChecksFirstCommandOnly: "bad-command|recovery"} {
		eachTry(t, Options{}, []Switch{fault}, func(t *testing.T, got trial) {
			if !slices.Contains(strings.Split(want, "|"), got.with(fail)) {
				t.Errorf("failed %q", got.with(fail))
			}
		})
	}
}

func TestFaultsThatCanBePlayedPastAreAllFound(t *testing.T) {
	faults := []Switch{MisspeltPrompts, HangulBar, CountsNoRetries, TakesSmallMoves, CrashOnLetters, NoPromptAfterRefusal}
	eachTry(t, Options{}, faults, func(t *testing.T, got trial) {
		if got.with(fail) != "prompts board attempts bad-length bad-move" || got.with(skipped) != "" {
			t.Errorf("failed %q, skipped %q", got.with(fail), got.with(skipped))
		}
	})
}

func TestRetryRuleIsFoundAndCanBeDemanded(t *testing.T) {
	for _, has := range []game.RetryRule{game.Stay, game.Restart} {
		for _, demanded := range []game.RetryRule{"", game.Stay, game.Restart} {
			got, failed := try(t, 1, Options{Retry: demanded}, Switch(has)), ""
			if demanded != "" && demanded != has {
				failed = "retry"
			}
			if got.retry != has || got.with(fail) != failed || got.with(skipped) != "" {
				t.Errorf("%s demanded of %s:\n%s", demanded, has, got.text())
			}
		}
	}
}

func TestCorrectSolutionCostsFewStartsAndNoWait(t *testing.T) {
	var starts []int
	for seed := range uint64(31) {
		got := try(t, seed, Options{})
		if starts = append(starts, got.starts); got.took != 0 {
			t.Errorf("waited %v", got.took)
		}
	}
	if slices.Sort(starts); starts[len(starts)/2] > 8 {
		t.Errorf("starts: %v", starts)
	}
}

func TestHangIsWaitedOutOnlyOnce(t *testing.T) {
	for _, fault := range []Switch{HangAtStart, HangOnFall, HangOnRefusal, NeverExits} {
		if got := try(t, 1, Options{}, fault); got.took > 5*timeout/2 {
			t.Errorf("%s: waited %v", fault, got.took)
		}
	}
}

func TestJSONHasMessagesWhereACheckIsNotPassed(t *testing.T) {
	data, err := json.Marshal(try(t, 1, Options{}, CrashOnRetry))
	for _, want := range []string{
		`{"passed":false,"retry":null,"checks":[{"id":"start","status":"pass"},`,
		`{"id":"length","status":"skipped","message":"not reached: fix retry first","transcript":""}`,
		`{"id":"retry","status":"fail","message":"After R `, `\n\u003e R"}`,
	} {
		if err != nil || !strings.Contains(string(data), want) {
			t.Errorf("%s is not in %s (%v)", want, data, err)
		}
	}
}
