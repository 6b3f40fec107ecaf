//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

const (
	nodeMain   = "src/App.js"
	javaMain   = "src/main/java/bridge/Application.java"
	kotlinMain = "src/main/kotlin/bridge/Application.kt"
	nodeEnd    = "module.exports = App;"
	ownReader  = `const reader = require("readline").createInterface({ input: process.stdin, output: process.stdout }); `
	allKept    = "17 of 17 passed\nThe template's original test would pass. "
)

// folderUser returns a user whose home is a correct solution, but for some edits
// of one file: pairs of a text and its replacement.
func folderUser(t testing.TB, language, file string, edits ...string) *user {
	u := newUser(t, "BRIDGEGAME_LANG=en", "LC_ALL=C")
	u.home = filepath.Join(u.home, "내 풀이")
	must(t, os.CopyFS(u.home, os.DirFS("testdata/solutions/"+language)))
	return u.edit(file, edits...)
}

func (u *user) edit(file string, edits ...string) *user {
	t := u.t
	source := readFile(t, filepath.Join(u.home, file))
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(source, edit[0]) {
			t.Fatalf("%s has no %q", file, edit[0])
		}
		source = strings.Replace(source, edit[0], edit[1], 1)
	}
	writeFile(t, filepath.Join(u.home, file), source)
	return u
}

var nodeIsRecent = sync.OnceValue(func() bool { return exec.Command("node", "-e", "structuredClone(1)").Run() == nil })

func nodeUser(t testing.TB, edits ...string) *user {
	tools.Need(t, tools.Node)
	if !nodeIsRecent() {
		t.Skip("these tests call built-ins of Node 18")
	}
	return folderUser(t, "node", nodeMain, edits...)
}

func TestJavaScriptFolderIsPlayedOnceHoweverItsFileEnds(t *testing.T) {
	t.Parallel()
	for _, end := range []string{
		"// new App().play();\nApp.start = () => new App().play();\n" + nodeEnd,
		nodeEnd,
		"const app = new App();\napp.play();\n" + nodeEnd,
		"function main() {\n  setTimeout(() => new App().play(), 1);\n}\nmain();\n" + nodeEnd,
		"if (require.main === module) {\n  new App().play();\n}\n" + nodeEnd,
	} {
		nodeUser(t, nodeEnd, end).checks(0, "--strict", "Folder: 내 풀이 (Node ", "Retry rule: restart", allKept, ": npm test")
	}
}

func TestPlayIsCalledAfterTheConstructorUnlessThatCalledIt(t *testing.T) {
	t.Parallel()
	nodeUser(t, "play() {", "constructor() { this.play(); }\n  play() {").checks(0, "--strict", allKept)
	nodeUser(t, "play() {", "constructor() { this.begin(); }\n  play() {}\n  begin() {").checks(0, "--strict", allKept)
	nodeUser(t, "play() {", "constructor() { this.begin(); }\n  play() { this.finish(); }\n  begin() {").checks(1, "", "this.finish is not a function")
}

func TestFolderIsTheOneGivenOrOneAbove(t *testing.T) {
	t.Parallel()
	const greeting = `Console.print("다리 건너기 게임을 시작합니다.\n");`
	u := nodeUser(t, "play() {", "constructor() { "+greeting+" }\n  play() {}\n  later() {")
	u.home = filepath.Join(u.home, "src")
	for _, args := range []string{"", ".."} {
		u.checks(1, args, "[pass]    greeting", "This should come next:\n    다리의 길이를 입력해주세요.\n  The last output was printed at src/App.js:6\n\n1 of 17")
	}
	u.checks(2, ".", "There is no src/App.js")
	u.env = append(u.env, "PATH="+t.TempDir())
	u.checks(2, "", "Install Node.js")
}

func TestFlagsMayFollowAFolderAndThoseAfterACommandAreItsOwn(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, "Console.close();", "process.exit(0);")
	u.checks(1, ". --assignment --lang ko", "규칙 위반")
	u.checks(1, "--json . —assignment", `"passed":false`)
	u.checks(0, ". --help", "Usage:")
	must(t, os.Mkdir(filepath.Join(u.home, "bridgegame"), 0o700))
	u.checks(0, "bridgegame --retry restart", "Command: bridgegame --retry restart")
}

func TestEachBrokenRuleOfAJavaScriptFolderIsPointedAt(t *testing.T) {
	t.Parallel()
	u := nodeUser(t,
		`? "U" : "D"`, `? "D" : "U"`, `Console.print("");`, `console.log("");`, `"[ERROR] 다시 입력해주세요."`, `new Error("[ERROR] 다시")`,
		"this.steps = [];", `this.steps = [[]].at(-1); // "".replaceAll()`, "Console.close();", "process.exit(0);")
	u.checks(1, "--assignment --verbose", "Rules broken: 6, beside 17 checks with no failure", "[pass]    restart",
		"version:\n    at\n")
	u.pointsAt(map[string]string{
		"layout": nodeMain + ":19", "draws": nodeMain + ":9", "console": nodeMain + ":11", "error-prefix": nodeMain + ":19", "no-exit": nodeMain + ":52", "version": nodeMain + ":26",
	})
}

func TestFaultsOfAJavaScriptFolderArePointedAtAndTheSameEachTime(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, "Console.close();", "", "이동할", "이동한", `(command === "R" ? this.attempt() : this.end("실패"))`,
		`(command === "R" ? this.attempt() : Console.readLine("", () => {}))`)
	first, _, _ := u.run("", "check", "--verbose")
	u.checks(1, "--verbose", first, "The reader is left open", "The line to change: src/App.js:31", "exactly one parameter", "It crashed at src/App.js:42",
		"mockRandoms([1, 0, 0]); mockQuestions([\"3\", \"D\", \"Q\"]);")
	if strings.Contains(first, "node:") || strings.Contains(first, "standin") {
		t.Errorf("the stack is not cut:\n%s", first)
	}
}

func TestStandInAsksAsNodeDoes(t *testing.T) {
	t.Parallel()
	// A second question is dropped, and a solution that touches its input is still answered.
	nodeUser(t, "    });\n  }\n\n  attempt", "    });\n Console.readLine(\"lost\", (line) => line);\n  }\n\n  attempt",
		"play() {", "play() { process.stdin.setEncoding(\"utf8\");", "Console.close()", "process.stdin.destroy()").checks(0, "--assignment", "17 of 17 passed", "[note]    layout")
	nodeUser(t, "  fall() {", "  fall() { Console.close();").checks(1, "", "[FAIL]    fall", "called too early")
}

func TestJavaScriptThatFailsToLoadShowsItsError(t *testing.T) {
	t.Parallel()
	nodeUser(t, "class App {", "class App {{").checks(1, "--json", `"where":"src/App.js:5"`, "SyntaxError")
}

func TestJavaScriptWithAReaderOfItsOwnIsStillJudged(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, "Console.readLine(", "reader.question(", "Console.close()", "reader.close()",
		"class App {", ownReader+"class App {")
	u.checks(0, "--strict", "Rules broken: 2, beside 17 checks", "reads its input by itself. (change src/App.js:5)")
	// At a terminal, Node's reader echoes.
	writeFile(t, filepath.Join(u.home, "node_modules/@woowacourse/mission-utils/index.js"), readFile(t, "testdata/solutions/node-library.js"))
	writeFile(t, filepath.Join(u.home, nodeMain), readFile(t, "testdata/solutions/node/"+nodeMain)+"new App().play();")
	u.checks(0, "--strict node "+nodeMain, "17 of 17 passed\n")
}

func TestESModulesRunOnTheInstalledLibrary(t *testing.T) {
	t.Parallel()
	u := nodeUser(t, `const { Console, Random } = require("@woowacourse/mission-utils");`,
		`import { Console, Random } from "@woowacourse/mission-utils";`, nodeEnd, "export default App;")
	writeFile(t, filepath.Join(u.home, "package.json"), `{"type": "module"}`)
	u.checks(2, "", "npm install")
	library := filepath.Join(u.home, "node_modules/@woowacourse/mission-utils")
	writeFile(t, filepath.Join(library, "index.js"), readFile(t, "testdata/solutions/node-library.js"))
	writeFile(t, filepath.Join(library, "package.json"), `{"version": "1.0.6"}`)
	u.checks(1, "--strict --assignment --verbose", "[pass]    draws", "[pass]    console", "[FAIL]    template-test", "by require", "version was left out", scoresZero)
}

func TestJavaFolderIsCompiledAndPlayedInAnyLocale(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	// With the real library, an empty answer is the very same string as "".
	folderUser(t, "java", javaMain, "if (answer.matches", `if (answer.isEmpty() && answer != "" || answer.matches`).checks(0, "--strict --assignment --verbose", "Folder: 내 풀이 (JDK ", "[pass]    version", "17 of 17 passed")
}

func TestJavaThatDoesNotCompileShowsItsErrorInAnyLocale(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	u := folderUser(t, "java", javaMain)
	writeFile(t, filepath.Join(u.home, "src/main/java/bridge/Broken.java"), "class Broken { 다리 }")
	u.checks(1, "", "[FAIL]    start", "Broken.java:1: error", "class Broken { 다리 }")
}

func TestBrokenRulesAndACrashOfAJavaFolderArePointedAt(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	u := folderUser(t, "java", javaMain, "import bridge.board.*;", "import bridge.board.Record;",
		`+ attempts);`, `+ attempts); System.exit(0);`, "Console.readLine()", "new java.util.Scanner(System.in).nextLine()",
		"answer.matches(pattern)", `answer.equals("3a") ? Integer.parseInt(answer) > 0 : answer.matches(pattern)`).
		with("build.gradle", "java {\n  sourceCompatibility = 17\n}")
	u.checks(1, "--verbose", "[note]    no-exit", javaMain+":32\n", "[note]    console", javaMain+":38", "NumberFormatException", javaMain+":39\n",
		`assertSimpleTest(() -> runException("3a"));`, "[note]    version", "sourceCompatibility = 17\n  The line to change: build.gradle:2")
}

func TestKotlinFolderIsCompiledAndPlayed(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK, tools.Kotlin)
	u := folderUser(t, "kotlin", kotlinMain, `$attempts")`, `$attempts"); if (attempts > 2) kotlin.system.exitProcess(0)`,
		"fun main() {", "object Plays { var count = 0 }; fun main() { Plays.count++", "attempts = 0", "attempts = Plays.count - 1",
		"package bridge\n", "package bridge; import org.jetbrains.annotations.NotNull\n",
		"        if (answer.matches", `        if (answer == "3a") listOf(1).last { it > 1 }; if (answer.matches`).withShim("kotlinc", "")
	u.checks(1, "--strict --verbose", "Folder: 내 풀이 (Kotlin ", "16 of 17 passed, rules broken: 2", "[note]    no-exit", kotlinMain+":41\n",
		"It crashed at "+kotlinMain+":11\n", // The crash is in code that Kotlin has inlined there.
		"[note]    template-test", "Test 2 of 3", "총 시도한 횟수: 2")
}

func TestOnlyTheBundleOfTheLibraryCanBeRequired(t *testing.T) {
	t.Parallel()
	const library = "@woowacourse/mission-utils"
	for _, request := range []string{library + "/dist/mission-utils", library + "/dist/mission-utils.js", "../node_modules/" + library} {
		nodeUser(t, library, request).reports(0, "17 of 17")
	}
	for _, request := range []string{library + "/src/console", library + "/src", "../node_modules/" + library + "/src/random.js"} {
		nodeUser(t, "class App {", `require("`+request+`"); class App {`).reports(1, "[FAIL] start", "cannot load '"+request, "It crashed at src/App.js:5")
	}
}

func TestFolderWithASolutionWinsOverACommandOfItsNameIfItStandsAlone(t *testing.T) {
	t.Parallel()
	u := nodeUser(t)
	outside := filepath.Dir(u.home)
	must(t, os.Rename(u.home, filepath.Join(outside, "bridgegame")))
	u.home = outside
	u.checks(0, "bridgegame", "Folder: bridgegame")
	u.checks(0, "bridgegame --strict --lang ko", "폴더: bridgegame")
	u.checks(0, "-- bridgegame", "Command: bridgegame")
	u.checks(0, "bridgegame --lang ko --no-save", "Command: bridgegame --lang ko --no-save")
}
