//go:build unix

package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// pointsAt wants just some checks and rules to have findings, each at a place. The template's test is left aside.
func (u *user) pointsAt(want map[string]string) {
	u.t.Helper()
	stdout, stderr, _ := u.run("", "check", "--json")
	var report struct {
		Checks, Rules []struct{ ID, Status, Where string }
	}
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		u.t.Fatal(err, stderr)
	}
	got := map[string]string{}
	for _, result := range slices.Concat(report.Checks, report.Rules) {
		if (result.Status == "fail" || result.Status == "note") && result.ID != "template-test" {
			got[result.ID] = result.Where
		}
	}
	if !maps.Equal(got, want) {
		u.t.Errorf("the places are %v, want %v", got, want)
	}
}

// reports wants a report of one screen that says some things, wherever its lines
// break. A text after "!" is one that it must not say.
func (u *user) reports(status int, texts ...string) {
	u.t.Helper()
	stdout, stderr, got := u.run("", "check")
	flowed := strings.Join(strings.Fields(stdout+stderr), " ")
	wrong := slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		unwanted, isUnwanted := strings.CutPrefix(text, "!")
		return strings.Contains(flowed, unwanted) != isUnwanted
	})
	if lines := strings.Count(stdout, "\n"); got != status || len(wrong) > 0 || lines > 55 {
		u.t.Errorf("status %d, want %d, in %d lines, and wrong about %q:\n%s%s", got, status, lines, wrong, stdout, stderr)
	}
}

// with adds files to the user's solution: pairs of a name and its text.
func (u *user) with(files ...string) *user {
	for file := range slices.Chunk(files, 2) {
		writeFile(u.t, filepath.Join(u.home, file[0]), file[1])
	}
	return u
}

// These are parts of the correct JavaScript solution.
const (
	nodeLibrary = `const { Console, Random } = require("@woowacourse/mission-utils");`
	nodeAsks    = `this.ask("다리의 길이를 입력해주세요."`
	nodeRefuses = `Console.print("[ERROR] 다시 입력해주세요.");`
)

func TestFindingPointsAtTheCallThatPrintedItsLineOrReadItsAnswer(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, `.join(" | ")`, `.join("|")`, "/^[UD]$/", "/^[UDA]$/", "${this.attempts}", "${this.attempts + 1}", "Console.close();", "")
	u.pointsAt(map[string]string{"board": nodeMain + ":34", "attempts": nodeMain + ":51", "exit": nodeMain + ":51", "bad-move": nodeMain + ":17"})
	nodeUser(t, "/^[RQ]$/", "/^[RQU]$/").reports(1, "> U The game moved on", "src/App.js:17 (called from src/App.js:42, src/App.js:35)", "!--verbose")
}

func TestFindingInJavaPointsAtItsCallToo(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	folderUser(t, "java", javaMain, `"[UD]"`, `"[UDA]"`, "+ attempts);", "+ (attempts + 1));", `System.out.println("[ERROR]`, `System.err.println("no: [ERROR]`, "이동할", "이동한").
		pointsAt(map[string]string{
			"bad-move": javaMain + ":38", "attempts": javaMain + ":32", "layout": javaMain + ":42", "error-prefix": javaMain + ":42",
			"prompts": javaMain + ":24", // A misspelt sentence is placed at its literal.
		})
}

// The package diagnosis tests each cause on a transcript. These need what a stand-in tells.
func TestCommonMistakeIsToldWithItsCause(t *testing.T) {
	t.Parallel()
	const (
		returnsLine = `read() { let r; Console.readLine("다리의 길이를 입력해주세요.", (x) => (r = x)); return r; }` + "\n  attempt() {"
	)
	for name, c := range map[string]struct {
		edits, files []string
		status       int
		says         []string
	}{
		"takes readLine for a call that waits": {
			edits:  []string{"  attempt() {", returnsLine, nodeAsks, "while (!this.read());" + nodeAsks},
			status: 1, says: []string{doesNotWait, toStartAt + "src/App.js:24", "!mockQuestions", "!No question", "!Look for a loop"},
		},
		"asks again with no return": {
			edits: []string{"if (pattern.test(answer)) return next(answer);", "if (!pattern.test(answer) && prompt.includes('시도')) {" + nodeRefuses +
				"this.ask(prompt, pattern, next); } else if (pattern.test(answer)) return next(answer);\n if (prompt.includes('시도')) return this.move();"},
			says: []string{"[note] layout", doesNotWait},
		},
		"has a copy of its words": {
			edits: []string{nodeAsks, `this.ask(require("./Words")`}, files: []string{"src/Words copy.js", `"다리의 길이를 입력해주세요"`, "src/Words.js", `module.exports = "다리의 길이를 입력해주세요"`},
			status: 1, says: []string{"The line to change: src/Words.js:1"},
		},
		"is unfinished, and misspells its greeting": {
			edits:  []string{"시작합니다.", "시작 합니다.", "this.attempt();", ""},
			status: 1, says: []string{"Got: 다리 건너기 게임을 시작 합니다. (change src/App.js:7)", "Next step: [FAIL] length", "new App().play();", "!Likely cause"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nodeUser(t, c.edits...).with(c.files...).reports(c.status, c.says...)
		})
	}
}

// Where the disk minds letter case, a link under the wrong name imitates one that does not.
func TestRequireInAnotherLetterCaseFailsOnEveryDisk(t *testing.T) {
	t.Parallel()
	for request, link := range map[string][2]string{
		"./views/outputView":      {"OutputView.js", "src/views/outputView.js"},
		"./Views/OutputView.js":   {"views", "src/Views"},
		"../SRC/views/OutputView": {"src", "SRC"},
	} {
		u := nodeUser(t, nodeLibrary, nodeLibrary+`require("`+request+`");`).with("src/views/OutputView.js", "")
		if err := os.Symlink(link[0], filepath.Join(u.home, link[1])); !os.IsExist(err) {
			must(t, err)
		}
		u.reports(1, "[FAIL] start", "The file is named src/views/OutputView.js.", "macOS", "src/App.js:3")
	}
}

func TestLayoutNoteShowsEveryPlaceAtOnce(t *testing.T) {
	t.Parallel()
	nodeUser(t, `합니다.\n"`, `합니다."`, `Console.print("");`, "", `\n게임 성공`, `\n\n게임 성공`, "`${prompt}\\n`", "prompt").reports(0,
		`Add an empty line above "다리의 길이를 입력...".`, `After the length: Add an empty line above "이동할 칸을 선택해...". (read at src/App.js:17)`,
		`Keep only one empty line above "게임 성공 여부". (`, "!After Q", `Put a line end (\n) after "다리의 길이를 입력...".`, "!Expected", "!--verbose")
}

func TestReportOfAnUnfinishedSolutionStaysShortWhateverElseIsWrong(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, "if (!held) return this.fall();", "if (!held) return;", "시작합니다.", "시작 합니다.", "이동할", "이동한", "/^[UD]$/", "/^[U|D]$/",
		"|20)$/", "|2\\d)$/", `Console.print("");`, `console.log([""].at(0));`, `"[ERROR] 다시`, `"오류 [ERROR] 다시`, "${this.attempts}", "0", "Console.close();", "", "this.move() :", "0 :")
	report, _, _ := u.run("", "check", "--assignment")
	if strings.Count(report, "\n") > 40 || !strings.Contains(report, "Next step:") || !strings.Contains(report, "[FAIL]    version") {
		t.Error(report)
	}
}

func TestLayoutNoteNamesItsOccasionWhereTheSameLineIsRightOnAnother(t *testing.T) {
	t.Parallel()
	const board = "Console.print(this.board());"
	nodeUser(t, board, "Console.print(this.board().trim());", "`최종", "`\\n최종").reports(0,
		`After Q: Remove the empty line above "최종 게임 결과". (printed at src/App.js:51)`,
		"After a safe step: Add an empty line below the board. (printed at src/App.js:34)", "After a fall: Add", "!After a win")
	nodeUser(t, board, "Console.print(this.board().trim());").reports(0, "After every move: Add an empty line below the board.", "!After a")
	nodeUser(t, `Console.print("");`, "", "this.attempts += 1;", `if (this.attempts++) Console.print("");`).
		reports(0, "After the length: Add an empty line", "After R: Remove the empty line")
	nodeUser(t, nodeRefuses, nodeRefuses+`if (!this.bridge) Console.print("다리 건너기 게임을 시작합니다.");`).
		reports(0, `After [ERROR]: Do not print "다리 건너기 게임을`, "Keep it where it is due.", "!Remove")
}

func TestAdviceLeadsForward(t *testing.T) {
	t.Parallel()
	const hides = "try { return next(answer); } catch (e) { Console.print(e.message); }"
	const rethrow = "if (e instanceof TypeError || e instanceof ReferenceError) throw e;"
	u := nodeUser(t, "return next(answer);", hides, "this.steps = [];", "this.steps.length = 0;")
	u.reports(1, "A catch is hiding a real bug", rethrow)
	u.edit(nodeMain, "catch (e) {", "catch (e) { "+rethrow).reports(1, "It crashed at src/App.js:26", "!hiding")

	// The template's test answers within the call, so there the try would catch.
	const throws = `throw new Error("[ERROR]");`
	nodeUser(t, nodeRefuses, throws).reports(1, "The try belongs inside", "mockQuestions")
	nodeUser(t, nodeRefuses, throws, "    Console.readLine(", "    try { Console.readLine(", "    });\n  }\n\n  attempt", "    }); } catch {}\n  }\n\n  attempt").
		reports(1, "The try belongs inside", "!mockQuestions")

	nodeUser(t, `.join(" | ")} ]`, `.join(" | ")} |   ]`).reports(1, "more cells than were walked", "!drawn differently")
	nodeUser(t, "|20)$/", ")$/").reports(1, "valid, but it was refused", "!did not go on")
}

func TestBareParseIntIsNotToldToLetItsExceptionOut(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	u := folderUser(t, "java", javaMain, "if (answer.matches", `if (prompt.contains("길이") && Application.class.desiredAssertionStatus()) Integer.parseInt(answer); if (answer.matches`)
	u.failsTemplateTest("NumberFormatException", "Catch this exception", "!out of main")
}

func TestFailureThatHasNoRoomStillSaysWhatWentWrongAndWithWhichAnswers(t *testing.T) {
	t.Parallel()
	nodeUser(t, "시작합니다.", "시작 합니다.", "이동할", "이동한", "${this.attempts}", "0", "Console.close();", "", "|20)$/", "|20|3.5)$/", "/^[RQ]$/", "/^[RQq]$/").
		reports(1, `[FAIL] bad-length "3.5": The game moved on`, `[FAIL] bad-command "q": `)
}
