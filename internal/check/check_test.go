package check

import (
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"unicode"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/report"
	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/template"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

const timeout = 10 * time.Second

var seeds = flag.Uint64("seeds", 1, "how many times to check each sample")

// These tests run on one thread. On several, the race detector's own runtime has
// crashed in them, probably on synctest timers that fire at the same moment. It
// finds races on one thread too, and e2e runs the check on many.
func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(1)
	m.Run()
}

// replacing returns a rewrite by pairs of a pattern and its replacement.
func replacing(pairs ...string) func(string) string {
	var patterns []*regexp.Regexp
	for pair := range slices.Chunk(pairs, 2) {
		patterns = append(patterns, regexp.MustCompile(pair[0]))
	}
	return func(s string) string {
		for i, pattern := range patterns {
			s = pattern.ReplaceAllString(s, pairs[2*i+1])
		}
		return s
	}
}

const prompt, lastLine, refusal = `(^[^\[].*(력해주세요\.|: [DQ]\)))\n`, `(횟수: \d+\n)`, `(\[ERROR\].*\n)`

// rewrites are switches too, which change what the sample prints.
var rewrites = map[string]func(string) string{
	"crlf":    replacing(`\n`, "\r\n"),
	"colours": replacing(`(?s)^(.*[^\n])`, "\x1b[1;32m$1\x1b[0m"),
	"cp949": func(s string) string {
		s, _ = korean.EUCKR.NewEncoder().String(s)
		return s
	},
	"bell":                  replacing(`\]\n`, "]\a\n", prompt, "\a$1\n"),
	"erased-progress":       replacing(`^[\[이]`, "계산 중...\r\x1b[K$0"),
	"erased-line":           replacing(`^\[ `, "잠시만요\n\x1b[1A\x1b[2K$0"),
	"java-noise":            replacing(prompt, "$1\nunable to determine if the scanner is closed.\n"),
	"gaps-around-refusal":   replacing(refusal, "\n$1\n"),
	"no-empty-lines":        replacing(`\n\n`, "\n", `^\n$`, ""),
	"no-line-end":           replacing(prompt, "$1"),
	"prints-bridge":         replacing(`^\n$`, "\n[U, D, U]\n"),
	"stack-traces":          replacing(refusal, "Error: $1    at InputView.readBridgeSize (길이.js:3:11)\n"),
	"trailing-spaces":       replacing(` \]\n`, " ] \n"),
	"glued-lines":           replacing(`(합니다\.|성공|실패)\n+`, "$1"),
	"mark":                  replacing(prompt, "$1\n-> "),
	"mark-in-line":          replacing(prompt, "$1 >> "),
	"hint":                  replacing(prompt, "$1\n(숫자 크기를 입력)\n"),
	"hint-like-a-prompt":    replacing(prompt, "$1\n다리의 길이를 숫자로 입력해주세요.\n"),
	"hint-like-a-count":     replacing(`\]\n\n$`, "]\n\n현재 시도한 횟수: 1\n"),
	"goodbye":               replacing(lastLine, "${1}이동하느라 수고하셨습니다. 안녕히 가세요.\nTry a bigger size next time?\n"),
	"goodbye-like-a-prompt": replacing(lastLine, "${1}다음에는 더 긴 다리의 길이를 입력해주세요.\n"),
	"asks-in-refusal":       replacing(refusal, "${1}다시 입력하시겠습니까?\n"),
	"picture":               replacing(`(?s)^(\[ .*X.*\]\n)\n$`, "$1[ X_X ]\n\n"),
	"banner":                replacing(`^다리 건너기`, "\n> javascript-bridge@1.0.0 start\n> node src/App.js\n\n$0"),

	"c-locale":           replacing(`[^\x00-\x7f]`, "?"),
	"decomposed":         norm.NFD.String,
	"no-greeting":        replacing(`^다리 건너기.*\n\n`, ""),
	"misspelt-greeting":  replacing(`시작합니다\.`, "시작합니다"),
	"control-characters": replacing(`건너기`, "건너기\a\x1b]0;title\a\u202e"),
	"misspelt-prompts":   replacing(`^다리의 길이를 입력해주세요`, "다리 길이를 입력해 주세요", `^이동할`, "이동한"),
	"own-prompts":        replacing(`^다리의.*`, "Size?", `^이동할.*`, "Up or down?", `^게임을.*`, "Again?"),
	"hangul-bar":         replacing(`\|`, "ㅣ"),
	"win-says-lost":      replacing(`: 성공`, ": 실패"),
	"second-block":       replacing(lastLine, "${1}최종 게임 결과\n게임 성공 여부: 실패\n"),
	"misspelt-count":     replacing(`시도한 횟수`, "시도 횟수"),
	"no-error-mark":      replacing(`\[ERROR\] `, ""),
}

// inProcess starts the sample as a function behind pipes.
func inProcess(s sample.Solution) *process.Process {
	in, toIn := io.Pipe()
	fromOut, out := io.Pipe()
	fromErr, errOut := io.Pipe()
	ctx, cancel := context.WithCancel(context.Background())
	done, code := make(chan struct{}), 0
	s.In, s.Out, s.Err = in, out, errOut
	go func() {
		defer close(done)
		code = s.Play(ctx)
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

var sampleSource = sync.OnceValue(func() string {
	a, _ := os.ReadFile("sample/sample.go")
	b, _ := os.ReadFile("sample/streams.go")
	return string(a) + string(b) + `"restart" "stand-in"`
})

type trial struct {
	report.Report
	starts int
	took   time.Duration // on a clock that moves only while all is waiting
}

// try checks the sample with some switches. With "stand-in", it runs as on one.
func try(t *testing.T, seed uint64, demands judge.Demands, switches string) (got trial) {
	s := sample.Solution{Rewrite: func(out string) string {
		for name := range strings.FieldsSeq(switches) {
			if rewrite, ok := rewrites[name]; ok {
				out = rewrite(out)
			}
		}
		return out
	}}
	for name := range strings.FieldsSeq(switches) {
		_, place, _ := strings.Cut(name, "-at-")
		if rewrites[name] == nil && !strings.HasSuffix(name, "-as-move") && !strings.Contains(sampleSource(), `"`+name+`"`) && !strings.Contains(sampleSource(), `stopAt("`+place+`")`) {
			t.Fatalf("there is no switch %q", name)
		}
		s.Switches = append(s.Switches, sample.Switch(name))
	}
	synctest.Test(t, func(t *testing.T) {
		var mu sync.Mutex
		dealt := map[string]uint64{}
		solution := driver.Solution{HasStandIn: slices.Contains(s.Switches, "stand-in")}
		solution.Start = func(bits string) (*process.Process, error) {
			mu.Lock()
			defer mu.Unlock()
			if got.starts++; solution.HasStandIn {
				s.Bits = bits
			}
			// Each start has its own generator, or the order in which games run would be their luck.
			dealt[bits]++
			s.Draw = rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, seed, bits, dealt[bits])))).IntN
			return inProcess(s), nil
		}
		table := words.In(text.English)
		began := time.Now()
		request := Request{Demands: demands, Timeout: timeout, Say: table, Progress: func(string) {}}
		found, err := request.examine(t.Context(), template.Solution{Game: solution})
		if err != nil {
			t.Fatal(err)
		}
		got.Report, got.took = found, time.Since(began)
	})
	return got
}

func with(status judge.Status, results []diagnosis.Row) string {
	var ids []string
	for _, res := range results {
		if res.Status == status {
			ids = append(ids, string(res.ID))
		}
	}
	return strings.Join(ids, " ")
}

func (got trial) with(status judge.Status) string { return with(status, got.Checks) }
func (got trial) text() string                    { return strings.Join(got.Lines(), "\n") }

// eachTry checks a sample under both retry rules, with different luck.
func eachTry(t *testing.T, demands judge.Demands, switches string, verify func(*testing.T, trial)) {
	t.Run(switches, func(t *testing.T) {
		for seed := range *seeds {
			for _, rule := range []string{"restart", "stay"} {
				if rule == "stay" && strings.Contains(switches, "stays-on-last-cell") {
					continue
				}
				got := try(t, seed, demands, switches+" "+rule)
				if verify(t, got); t.Failed() {
					t.Fatalf("seed %d, %s, %d starts:\n%s", seed, rule, got.starts, got.text())
				}
			}
		}
	})
}

func TestHabitsRaiseNoAlarmEvenWhenStrict(t *testing.T) {
	for _, habits := range []string{
		"", "stand-in", "crlf", "colours", "cp949", "in-pieces", "slow", "errors-on-stderr", "java-noise", "late-line-ends", "late-prompt",
		"waits-for-input-to-close", "seeded-by-clock", "stalls", "bell", "erased-progress", "erased-line", "gaps-around-refusal",
		"crlf colours cp949 in-pieces", "late-line-ends colours in-pieces", "late-prompt errors-on-stderr late-line-ends",
		"stand-in errors-on-stderr in-pieces", "stand-in seeded-by-clock", "stand-in swaps-sides",
	} {
		eachTry(t, judge.Demands{Strict: true}, habits, func(t *testing.T, got trial) {
			if !got.Passed() || got.Retry == "" {
				t.Error("an alarm")
			}
		})
	}
}

func TestExtraOutputIsANoteAndFailsOnlyWhenStrict(t *testing.T) {
	for _, habits := range []string{
		"no-empty-lines", "no-line-end", "no-prompt-after-refusal", "echoes", "prints-bridge", "stack-traces", "trailing-spaces",
		"glued-lines", "prompts-twice", "prompts-on-winning", "mark", "mark-in-line", "hint", "hint-like-a-prompt", "hint-like-a-count",
		"goodbye", "goodbye-like-a-prompt", "asks-in-refusal", "asks-in-refusal no-prompt-after-refusal", "picture", "banner", "slow-after-banner",
		"no-prompt-after-refusal errors-on-stderr java-noise", "java-noise no-line-end", "prompts-twice stalls",
		"no-line-end echoes no-empty-lines in-pieces", "hint mark in-pieces", "stand-in hint mark picture goodbye banner",
	} {
		eachTry(t, judge.Demands{}, habits, func(t *testing.T, got trial) {
			if !got.Passed() || got.with(judge.Note) != "layout" {
				t.Error("want a note on the layout alone")
			}
		})
		if got := try(t, 1, judge.Demands{Strict: true}, habits); got.Passed() || got.with(judge.Fail) != "layout" {
			t.Errorf("%s, strict:\n%s", habits, got.text())
		}
	}
}

const (
	pastLength = "prompts length board fall retry win quit attempts exit bad-length bad-move bad-command recovery random layout"
	badAll     = "bad-length bad-move bad-command"
	pastRetry  = "length quit attempts bad-command recovery"
	byLuck     = "…" // follows the checks that are skipped; bad luck can add those after it, or any if none is
)

func (got trial) skips(want string) bool {
	sure, lucky, open := strings.Cut(want, byLuck)
	skipped := slices.DeleteFunc(strings.Fields(got.with(judge.Skipped)), func(id string) bool {
		return open && !slices.Contains(strings.Fields(sure), id) && (lucky == "" || slices.Contains(strings.Fields(lucky), id))
	})
	return slices.Equal(skipped, strings.Fields(sure))
}

func TestEachFaultFailsItsOwnCheckAndNoOther(t *testing.T) {
	for fault, want := range map[string]struct{ failed, skipped, says string }{
		"crash-at-start":             {"start", "greeting " + pastLength, "crash-at-start"},
		"hang-at-start":              {"start", "greeting " + pastLength, "in time (--timeout 10s)"},
		"does-not-wait":              {"start", pastLength, "without waiting"},
		"asks-and-ends-on-last-fall": {"fall", "retry quit " + byLuck + " length", "without waiting"},
		"c-locale":                   {"start", "greeting " + pastLength, "UTF-8"},
		"decomposed":                 {"start", "greeting " + pastLength, "decomposed (NFD)"},
		"no-greeting":                {"greeting", "", "다리 건너기 게임을 시작합니다."},
		"misspelt-greeting":          {"greeting", "", "시작합니다 ^"},
		"control-characters":         {"greeting", "", `건너기\u202e`},
		"misspelt-prompts":           {"prompts", "", "Got: 다리 길이를 입력해 주세요. ^"},
		"own-prompts":                {"prompts", "", "Got: Size?"},
		"refuses-3":                  {"length", "", "> 3 The last answer is valid"},
		"refuses-20":                 {"length", "", "> 20 The last answer is valid"},
		"refuses-3 refuses-20":       {"length", "", "is valid, but"},
		"cell-too-many":              {"length", "win recovery", "asked for another move"},
		"cell-too-few":               {"length", "board fall retry win quit recovery", "before the end of the bridge"},
		"hangul-bar":                 {"board", "", "the Hangul letter 'ㅣ' (U+3163)"},
		"rows-swapped":               {"board", "", "does not show the steps"},
		"no-winning-board":           {"board", "", "winning move printed no board"},
		"no-board":                   {"board", "length retry quit attempts bad-command recovery", "was not printed"},
		"flood-at-length":            {"length", "prompts board fall retry win quit attempts exit bad-move bad-command recovery random layout", "without end"},
		"crash-at-move":              {"board", "prompts length fall retry win quit attempts exit bad-move bad-command recovery random layout", "crash-at-move"},
		"last-fall-wins":             {"fall", "retry quit " + byLuck + " length", "did not ask whether to retry"},
		"fall-ends-game":             {"fall", "prompts length retry quit attempts bad-move bad-command recovery", "did not ask whether to retry"},
		"hang-at-fall":               {"fall", byLuck, "in time"},
		"never-falls":                {"", "prompts fall retry quit attempts bad-move bad-command recovery", "never came about"},
		"new-bridge-on-retry":        {"retry", pastRetry, "made anew"},
		"keeps-old-steps":            {"retry", pastRetry, "not reached: fix retry first"},
		"crash-at-retry":             {"retry", "length quit attempts bad-move bad-command recovery", "crash-at-retry"},
		"stays-on-last-cell":         {"retry", byLuck, "> R"},
		"win-says-lost":              {"win", "", "Got: 게임 성공 여부: 실패"},
		"second-block":               {"win quit", "", "more than once"},
		"end-at-win":                 {"win", "length recovery " + byLuck + " retry", "This should come next: 최종 게임 결과"},
		"win-asks-retry":             {"win", "length recovery " + byLuck + " retry", "did not come"},
		"quit-on-last-wins":          {"quit", "", "Got: 게임 성공 여부: 성공"},
		"quit-clears-board":          {"quit", "", "does not show the steps"},
		"counts-no-retries":          {"attempts", "", "Got: 총 시도한 횟수: 1"},
		"misspelt-count":             {"attempts", "", "총 시도 횟수"},
		"crash-at-end":               {"exit", "", "exit status 1"},
		"hang-at-end":                {"exit", "", "in time"},
		"asks-after-end":             {"exit", "", "asked for more"},
		"reads-leading-digits":       {"bad-length", "", `So it goes with "3.5" too.`},
		"crash-at-letters":           {"bad-length", "", `So it goes with "a", "3a", "3.5" too.`},
		"stalled-crash-at-letters":   {"bad-length", "", "Application.java:7"},
		"refuses-and-moves":          {"bad-move", "", `> UD The`},
		"takes-u-as-move":            {"bad-move", "", `> u The`},
		"takes-|-as-move":            {"bad-move", "", `> | The`},
		"takes-,-as-move":            {"bad-move", "", `> , The`},
		"takes-R-as-move":            {"bad-move", "", `> R The`},
		"trusts-move-after-retry":    {"bad-move", "", "> R " + sample.AskMove + " > A"},
		"checks-first-move-only":     {"bad-move", "", `> A The`},
		"crash-at-tenth-retry":       {"retry", byLuck, "crash-at-tenth-retry"},
		"takes-any-command":          {"bad-command", "recovery", "instead of reading the answer again. So it goes with"},
		"checks-first-command-only":  {"bad-command", "", `> A The`},
		"no-error-mark":              {badAll, "recovery", `(empty line), "u", "d", "1", "A", "R", "UD", "|", ",": It asked again, but printed no [ERROR]`},
		"end-at-refusal":             {badAll, "recovery", `So it goes with "21", "0", "-3", (empty line), "a", "3a", "3.5" too.`},
		"hang-at-refusal":            {badAll, "recovery", "in time"},
		"flood-at-refusal":           {badAll, "recovery", "without end"},
		"counts-refusals":            {"recovery", "", "총 시도한 횟수"},
		"drops-reread-command":       {"recovery", "", "did not come"},
		"crash-at-second-refusal":    {"recovery", "", "crash-at-second-refusal"},
		"fixed-bridge":               {"random", "", "the same bridge"},
		"one-draw rows-swapped":      {"board", "random", "does not show the steps"},
		"one-draw":                   {"random", "", "on the same side"},
	} {
		verify := func(t *testing.T, got trial) {
			if got.Passed() || got.with(judge.Fail) != want.failed || !got.skips(want.skipped) {
				t.Errorf("failed %q, skipped %q; want %+v", got.with(judge.Fail), got.with(judge.Skipped), want)
			}
			if !strings.Contains(strings.Join(strings.Fields(got.text()), " "), want.says) {
				t.Errorf("the report does not say %q", want.says)
			}
			if strings.ContainsFunc(got.text(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Error("the report holds a control character")
			}
		}
		eachTry(t, judge.Demands{}, fault, verify)
		want.skipped = byLuck // A dictated bridge reaches more.
		t.Run(fault+" stand-in", func(t *testing.T) {
			got := try(t, 0, judge.Demands{}, fault+" stand-in")
			if verify(t, got); t.Failed() {
				t.Log(got.text())
			}
		})
	}
}

func TestFaultsThatCanBePlayedPastAreAllFound(t *testing.T) {
	const faults = "misspelt-prompts hangul-bar counts-no-retries takes-u-as-move crash-at-letters no-prompt-after-refusal"
	eachTry(t, judge.Demands{}, faults, func(t *testing.T, got trial) {
		if got.with(judge.Fail) != "prompts board attempts bad-length bad-move" || got.with(judge.Skipped) != "" {
			t.Errorf("failed %q, skipped %q", got.with(judge.Fail), got.with(judge.Skipped))
		}
	})
}

func TestRetryRuleIsFoundAndCanBeDemanded(t *testing.T) {
	for _, has := range []game.RetryRule{game.Stay, game.Restart} {
		for _, demanded := range []game.RetryRule{"", game.Stay, game.Restart} {
			got, failed := try(t, 1, judge.Demands{Retry: demanded}, string(has)), ""
			if demanded != "" && demanded != has {
				failed = "retry"
			}
			if got.Retry != has || got.with(judge.Fail) != failed || got.with(judge.Skipped) != "" {
				t.Errorf("%s demanded of %s:\n%s", demanded, has, got.text())
			}
		}
	}
}

func TestCellsThatWrongBoardsShowAreNotHeldAgainstTheDraws(t *testing.T) {
	for _, fault := range []string{"never-falls", "swaps-sides rows-swapped", "swaps-sides cell-too-many"} {
		if got := try(t, 1, judge.Demands{}, "stand-in "+fault); strings.Contains(with(judge.Note, got.Rules), "draws") {
			t.Errorf("%s:\n%s", fault, got.text())
		}
	}
}

func TestBrokenRuleIsANoteAndFailsOnlyForTheAssignment(t *testing.T) {
	for switches, want := range map[string]struct{ broken, kept string }{
		"":                         {"", "restart error-prefix"},
		"stay stack-traces":        {"restart error-prefix", ""},
		"stand-in":                 {"", "restart draws error-prefix"},
		"stand-in draws-at-start":  {"", "restart draws error-prefix"},
		"stand-in swaps-sides":     {"draws", "restart error-prefix"},
		"stand-in seeded-by-clock": {"draws", "restart error-prefix"},
	} {
		noted, demanded := try(t, 1, judge.Demands{}, switches), try(t, 1, judge.Demands{Assignment: true}, switches)
		if !noted.Passed() || with(judge.Note, noted.Rules) != want.broken || with(judge.Pass, noted.Rules) != want.kept ||
			demanded.Passed() != (want.broken == "") || with(judge.Fail, demanded.Rules) != want.broken {
			t.Errorf("%s:\n%s\n%s", switches, noted.text(), demanded.text())
		}
	}
}

func TestCorrectSolutionCostsFewStartsAndNoWait(t *testing.T) {
	var starts []int
	for seed := range uint64(31) {
		got := try(t, seed, judge.Demands{}, "")
		if starts = append(starts, got.starts); got.took != 0 {
			t.Errorf("waited %v", got.took)
		}
	}
	if slices.Sort(starts); starts[len(starts)/2] > 8 {
		t.Errorf("starts: %v", starts)
	}
}

func TestOnAStandInNoSilenceIsTimedAndLuckChangesNothing(t *testing.T) {
	for switches, most := range map[string]int{
		"": 5, "stay": 5, "hint no-prompt-after-refusal own-prompts": 6,
		"crash-at-start": 5, "crash-at-length": 15, "crash-at-move": 15, "crash-at-fall": 15, "crash-at-retry": 15, "crash-at-win": 15, "crash-at-refusal": 15, "never-falls": 15,
	} {
		got, again := try(t, 1, judge.Demands{}, "stand-in "+switches), try(t, 2, judge.Demands{}, "stand-in "+switches)
		if got.starts > most || got.took != 0 || got.text() != again.text() {
			t.Errorf("%s: %d starts in %v:\n%s\n%s", switches, got.starts, got.took, got.text(), again.text())
		}
	}
}

func TestStartThatOutlastsTheTimeoutIsNotTakenForAWrongPrompt(t *testing.T) {
	if got := try(t, 1, judge.Demands{}, "starts-too-slowly"); got.with(judge.Fail) != "start" || !strings.Contains(got.text(), "--timeout") {
		t.Error(got.text())
	}
}

func TestPromptsInOtherWordsCostNoTimeout(t *testing.T) {
	if got := try(t, 1, judge.Demands{}, "own-prompts"); got.took > timeout {
		t.Errorf("waited %v", got.took)
	}
}

func TestHangIsWaitedOutOnlyOnce(t *testing.T) {
	for _, fault := range []string{"hang-at-start", "hang-at-fall", "hang-at-refusal", "hang-at-end"} {
		if got := try(t, 1, judge.Demands{}, fault); got.took > 5*timeout/2 {
			t.Errorf("%s: waited %v", fault, got.took)
		}
	}
}
