//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

const (
	nodeMaker     = "src/BridgeMaker.js"
	javaMaker     = "src/main/java/bridge/BridgeMaker.java"
	javaGenerator = "src/main/java/bridge/BridgeNumberGenerator.java"
	scoresZero    = "original test would FAIL"
)

// failsTemplateTest wants every check to pass, and that rule to be the one to fix.
func (u *user) failsTemplateTest(texts ...string) {
	u.t.Helper()
	u.reports(0, append(texts, "Fix this first: [note] template-test", "beside 17 checks with no failure", scoresZero)...)
}

func TestJavaScriptThatPlaysWellCanFailTheTemplatesTest(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ edits, files, says []string }{
		"makes another bridge": {
			files: []string{nodeMaker, "const BridgeMaker = { makeBridge: (n, next) => [next(), next(), next()] };\nmodule.exports = BridgeMaker;"},
			says:  []string{"Test 1 of 3", `Expected: ["U", "D", "D"] Got: [ 1, 0, 0 ]`, nodeMaker + ":1", "!Test 2", "!Test 3"},
		},
		"exports its maker under a name": {
			files: []string{nodeMaker, "exports.BridgeMaker = { makeBridge() {} };"}, says: []string{"Test 1 of 3", "BridgeMaker.makeBridge("},
		},
		"draws for ever from the test's numbers, and is asked the rest": {
			files: []string{nodeMaker, `exports.makeBridge = (n, next) => { while (next() !== "1"); };`}, edits: []string{nodeEnd, "module.exports = { App };"},
			says: []string{"Test 1 of 3", "never ends", nodeMaker + ":1", "Test 2 of 3"},
		},
		"exits in its maker": {
			files: []string{nodeMaker, `exports.makeBridge = () => process.exit([0].at(0));`},
			says:  []string{"Test 1 of 3", "The program exits", "[note] no-exit", "[note] version", nodeMaker + ":1", "!Test 2"},
		},
		"exports no class": {
			edits: []string{nodeEnd, "module.exports = { App };"}, says: []string{"Test 2 of 3", nodeEnd, nodeMain + ":5"},
		},
		"awaits a promise": {
			edits: []string{"return next(answer);", "return Promise.resolve(answer).then(next);"},
			says:  []string{"Test 2 of 3", "최종 게임 결과", "a promise or a timer is too late", nodeMain + ":17"},
		},
		"keeps the print that it found": {
			edits: []string{"class App {", "const { print } = Console; class App {", "Console.print(`최종", "print(`최종"}, says: []string{"Test 2 of 3", "총 시도한 횟수: 1"},
		},
		"keeps the draw that it found": {
			edits: []string{"class App {", "const { pickNumberInRange } = Random; class App {", "Random.pick", "pick"}, says: []string{"Test 2 of 3", "only luck can pass"},
		},
		"has a reader of its own": {
			edits: []string{"Console.readLine(", "reader.question(", "Console.close()", "reader.close()", "class App {", ownReader + "class App {"},
			says:  []string{"Test 2 of 3", "Test 3 of 3", "[note] console"},
		},
		"declares a function twice": {
			edits: []string{"class App {", "function f() {} function f() {} class App {"}, says: []string{"All three", "strict code", "'f' has already been declared", nodeMain + ":5"},
		},
		"uses a word that strict code reserves": {
			files: []string{nodeMaker, "\nconst interface = 1;"}, says: []string{"All three", "strict code", nodeMaker + ":2"},
		},
		"colours its marks": {
			edits: []string{`held ? "O"`, `held ? "\x1b[32mO\x1b[0m"`}, says: []string{"Test 2 of 3", "[ O | | O ]", `\x1b[32mO`},
		},
		"refuses in its prompt": {
			edits: []string{nodeRefuses, "", "this.ask(prompt, pattern, next);", "this.ask(`[ERROR] no\\n${prompt.split('\\n').pop()}`, pattern, next);"},
			says:  []string{"Test 3 of 3", "Expected: [ERROR]"},
		},
		"can be played only once": {
			edits: []string{"play() {", `play() { if (App.played) throw new Error("again"); App.played = true;`},
			says:  []string{"Test 3 of 3", "Error: again", nodeMain + ":6"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			nodeUser(t, c.edits...).with(c.files...).failsTemplateTest(c.says...)
		})
	}
}

func TestTemplatesTestFailsOnlyForTheAssignment(t *testing.T) {
	t.Parallel()
	u := nodeUser(t).with("src/model/BridgeMaker.js", readFile(t, "testdata/solutions/node/"+nodeMaker))
	must(t, os.Remove(filepath.Join(u.home, nodeMaker)))
	u.failsTemplateTest("does not find it: "+nodeMaker, "src/model/BridgeMaker.js:1")
	u.checks(1, "--assignment --json", `"passed":false`, `{"id":"template-test","status":"fail"`)
}

func TestTemplatesTestIsToldWhateverElseFails(t *testing.T) {
	t.Parallel()
	const stopsAtTheBoard, unwritten = "return;", "exports.makeBridge = () => {};"
	nodeUser(t, "이동할", "이동한").reports(1, "version, template-test", "would pass. But these are wrong: prompts. The assignment gives zero", "!npm test")
	nodeUser(t, "[]", "[[]].at(0)").reports(0, "scores zero: it does not run on the course's version")
	// The test is content with a final block that no game has led to.
	nodeUser(t, "return next(answer);", "return setTimeout(next, 0, answer);", "play() {",
		`play() { Console.print("최종 게임 결과\n[ O |   | O ]\n[   | O |   ]\n게임 성공 여부: 성공\n총 시도한 횟수: 1");`).reports(0, "would pass.")
	// A fault that a check shows is only named.
	nodeUser(t, "${this.attempts}", "0").reports(1, "(a win) fails because of the fault under attempts.", "Fix this first: [FAIL] attempts", scoresZero, "!--verbose")
	nodeUser(t, nodeRefuses, `throw new Error("[ERROR]");`).reports(1, "length) fails because of the fault under bad-length.", "!Test 2")
	nodeUser(t, `? "U" : "D"`, `? "D" : "U"`).reports(0, "fails because of the fault under draws.", "first: [note] draws", scoresZero)
	nodeUser(t, "class App {", "class App {{").reports(1, "All three tests fail because of the fault under start.", "Fix this first: [FAIL] start", scoresZero)
	// Unfinished work gets its next step, unless it is built on what can never pass.
	nodeUser(t, "Console.print(this.board());", stopsAtTheBoard).with(nodeMaker, unwritten).reports(1, "Next step: [FAIL] board", "Test 1 of 3", scoresZero)
	nodeUser(t, "Console.print(this.board());", stopsAtTheBoard, "return next(answer);", "return setTimeout(next, 0, answer);").
		reports(1, "Fix this first: [note] template-test", "a timer is too late")
}

func TestJavaThatPlaysWellCanFailTheTemplatesTest(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const read, class = "String answer = Console.readLine();", "public class Application {"
	for name, c := range map[string]struct {
		file        string
		edits, says []string
	}{
		"has moved its maker": {
			javaMaker, []string{"package bridge;", "package bridge.model; import bridge.BridgeNumberGenerator;"},
			[]string{"All three", "cannot find symbol", "new BridgeMaker(numberGenerator)", "not there: BridgeMaker.", javaMaker + ":7", "!Bridgegame", "!standin/"},
		},
		"has changed its generator": {javaGenerator, []string{"int generate", "Integer generate"}, []string{"All three", "does not compile", javaGenerator + ":4"}},
		"declares an exception": {
			javaMain, []string{"args) {", "args) throws Exception {"}, []string{"All three", "unreported exception", javaMain + ":9"},
		},
		"counts its attempts in a static field": {
			javaMain, []string{class, class + " static int plays;", "int length", "plays++; int length", "attempts = 0", "attempts = plays - 1"},
			[]string{"Test 2 of 3", "Expected: 총 시도한 횟수: 1", "총 시도한 횟수: 2", "static fields keep their values"},
		},
		"keeps the output that it found": {
			javaMain, []string{class, class + " static final java.io.PrintStream OUT = System.out;", `System.out.println("최종`, `OUT.println("최종`}, []string{"Test 2 of 3"},
		},
		"fails an assertion": {javaMain, []string{"int bridge = 0;", "int bridge = 0; assert length > 3;"}, []string{"Test 2 of 3", "AssertionError", javaMain + ":12"}},
		"draws from a list": {
			javaMain, []string{"pickNumberInRange(0, 1)", "pickNumberInList(java.util.List.of(0, 1))"}, []string{"Test 2 of 3", "[note] draws"},
		},
		"catches every exception": {
			javaMain, []string{read, `String answer = ""; try { answer = Console.readLine(); } catch (Exception e) {}`},
			[]string{"Test 3 of 3", "never ends", "NoSuchElementException", javaMain + ":38", "!Test 2"},
		},
		"exits when the input ends": {
			javaMain, []string{read, `String answer = ""; try { answer = Console.readLine(); } catch (Exception e) { System.exit(1); }`},
			[]string{"Test 3 of 3", "The program exits", "[note] no-exit", javaMain + ":38", "!Test 2"},
		},
		"refuses on standard error": {
			javaMain, []string{`System.out.println("[ERROR]`, `System.err.println("[ERROR]`}, []string{"Test 3 of 3", "System.out alone", javaMain + ":42"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folderUser(t, "java", c.file, c.edits...).failsTemplateTest(c.says...)
		})
	}
}

func TestJavaThatPassesTheRealTestIsNotToldOfAZero(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	folderUser(t, "java", javaMain, "while (true) {", "for (int tries = 0; ; tries++) {", "String answer = Console.readLine();",
		`String answer = ""; try { answer = Console.readLine(); } catch (RuntimeException e) { if (tries == 1000) throw e; }`).reports(0, "would pass.")
	folderUser(t, "java", javaMain, "public static void main", "static void main").
		reports(1, javaMain+":9", "would pass. But these are wrong: start.", "!NoSuchMethod")
}

func TestKotlinThatPlaysWellCanFailTheTemplatesTest(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK, tools.Kotlin)
	folderUser(t, "kotlin", kotlinMain, "fun main()", "fun main(args: Array<String>)").failsTemplateTest("All three", "main()", kotlinMain+":16")
}
