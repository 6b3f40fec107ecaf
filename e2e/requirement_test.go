//go:build unix

package e2e

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// breaks wants just some requirements to be broken, at some places, and the exit code to stay 0.
func (u *user) breaks(want map[string]string) {
	u.t.Helper()
	stdout, stderr, status := u.run("", "check", "--assignment", "--json")
	var report struct {
		Requirements []struct{ ID, Status, Message string }
	}
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != 0 {
		u.t.Fatal(err, status, stdout, stderr)
	}
	got := map[string]string{}
	for _, result := range report.Requirements {
		if result.Status != "pass" {
			got[result.ID] = strings.NewReplacer("src/main/java/bridge/", "", "src/main/kotlin/bridge/", "").Replace(result.Message)
		}
	}
	if !maps.Equal(got, want) || !strings.Contains(stdout, `"own-tests"`) {
		u.t.Errorf("broken are %q, want %q, of %s", got, want, stdout)
	}
}

func TestRequirementsAreNotesThatOnlyTheAssignmentAsksFor(t *testing.T) {
	t.Parallel()
	const many = "function a(w, x, y, z) {}\n"
	u := nodeUser(t).with("src/Many.js", strings.Repeat(many, 5))
	u.checks(0, "--assignment", "[note]    parameters", "src/Many.js:3 a (4 parameters)\n  and 2 more\n", "InputView is not declared", "Left for your own eye", "(--verbose")
	u.checks(0, "--assignment --verbose", "src/Many.js:5 a")
	u.reports(0, "!parameters", "!own eye")
	if report, _, _ := u.run("", "check", "--json"); strings.Contains(report, "requirements") {
		t.Error(report)
	}
	nodeUser(t, "이동할", "이동한").with("src/Many.js", many).checks(1, "--assignment", "[note]    parameters, classes, views, exceptions, feature-list\n")
}

// withTheTemplatesClasses returns a user whose JavaScript solution keeps every requirement, but for some edits.
func withTheTemplatesClasses(t *testing.T, edits ...string) *user {
	return nodeUser(t, append(edits, "Console.readLine(", `require("./InputView").read(`)...).with(
		"src/InputView.js", nodeLibrary+"exports.read = (prompt, next) => Console.readLine(prompt, next); const refuse = () => { throw 1; };",
		"docs/README.md", "- move", "__tests__/GameTest.js", `test("", () => {});`,
		"src/Others.js", "class OutputView { printMap() {} printResult() {} } class BridgeGame { move() {} retry() {} }")
}

func TestPassingReportWithNoNoteFits15Lines(t *testing.T) {
	t.Parallel()
	u := withTheTemplatesClasses(t)
	for _, lang := range []string{"ko", "en"} {
		if report, _, status := u.run("", "check", "--assignment", "--lang", lang); status != 0 || strings.Count(report, "\n") > 15 || !strings.Contains(report, "exceptions") {
			t.Error(report)
		}
	}
}

func TestSyntaxThatNode14LacksBreaksTheRuleOnVersionsIfItIsLoaded(t *testing.T) {
	t.Parallel()
	for _, code := range []string{"let a; a ??= 1;", "let a; a ||= 1;", "class A { static {} }", "class A { #a; f() { return #a in this; } }"} {
		nodeUser(t).with("src/Newer.js", code).reports(0, "!note")
		nodeUser(t, "class App {", `require("./Newer"); class App {`).with("src/Newer.js", "\n"+code).reports(0, "[note] version", "src/Newer.js:2")
	}
	nodeUser(t, "class App {", "class A { #a = 1; static b = /d/g; #f() { return this.#a ?? this?.b; } } class App {").reports(0, "!note")
}

func TestRuleOnVersionsPassesOnlyWhatWasParsed(t *testing.T) {
	t.Parallel()
	const inCP949, unparsed = "// \xb4\xd9\xb8\xae\nlet a; a ??= 1;", "let a; a ??= 1; import('fs');"
	loading := func(code string) *user {
		return nodeUser(t, "class App {", `require("./Newer"); class App {`).with("src/Newer.js", code)
	}
	loading(inCP949).reports(0, "[note] version", "src/Newer.js:2")
	loading(unparsed).reports(0, "version was left out", "no-exit, template-test")
	nodeUser(t).with("src/Unused.js", unparsed).reports(0, "no-exit, version", "!left out")
}

func TestJavaIsHeldAgainstEachRequirement(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	folderUser(t, "java", javaMaker, "numbers;", "numbers; int size; static final int UP = 1; final String up = \"U\";").with(
		"src/test/java/bridge/ApplicationTest.java", "import a.Test; class A { /* @Test */"+strings.Repeat(" @Test void a() {}", 3)+" }",
		"src/test/java/bridge/GameTest.java", "import a.Test; class GameTest {}",
		"build.gradle", "dependencies {\n  // api 'a:b'\n  compileOnly 'org.projectlombok:lombok'\n}",
		"src/main/java/bridge/InputView.java", `package bridge;
class InputView {
    InputView(int a, int b, int c, int d) {}
    /** else ?: */ String read(int a, int b, int c, int d) {
        try { return camp.nextstep.edu.missionutils.Console.readLine(); } catch (Throwable e) { return "else"; }
    }
    void deep(boolean a) {
        while (a) if (a) {} else if (a) { Runnable r = () -> { if (a) {} }; }
        do { switch (1) { default:
            for (;;) {} } } while (a);
    }
}
class BridgeGame { void move() { new InputView(1, 2, 3, 4); } }
class Comments { String ten() {
    char quote = '"'; /* "
    */ String joined = "a"
    // Between two strings.
    + "/*";`+strings.Repeat("\n quote++;", 6)+`
    return joined;
    /* */
} String eleven() {
    String open = '"' + "/*";`+strings.Repeat("\n open += 1;", 9)+`
    return open; /* */
} }`).breaks(map[string]string{
		"function-length": "Application.java:9 main (21 lines)\nInputView.java:27 eleven (11 lines)",
		"depth":           "InputView.java:10 deep (depth 3)",
		"parameters":      "InputView.java:4 read (4 parameters)",
		"no-else":         "Application.java:31 ?:\nBridgeMaker.java:17 ?:\nInputView.java:8 else\nInputView.java:9 switch\nboard/Record.java:13 ?:\nboard/Record.java:13 ?:\nboard/Record.java:14 ?:",
		"classes":         "OutputView is not declared\nInputView.java:13 BridgeGame has no retry\nBridgeMaker.java:8 BridgeMaker.size (not in the template)",
		"views":           "Application.java:38 readLine outside InputView\nInputView.java:13 BridgeGame uses InputView",
		"exceptions":      "InputView.java:5 catch (Throwable)",
		"libraries":       "build.gradle:3 org.projectlombok:lombok",
		"own-tests":       "there is no test but the template's",
		"feature-list":    "docs/README.md is empty, or is not there",
	})
}

func TestKotlinIsHeldAgainstEachRequirement(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK, tools.Kotlin)
	folderUser(t, "kotlin", "src/main/kotlin/bridge/BridgeMaker.kt", "Generator) {", `Generator) { var size = 0; val up = "U"; companion object { val UP = listOf(1) }`).with(
		"src/test/kotlin/bridge/ApplicationTest.kt", "class A {"+strings.Repeat("\n@Test fun a() {}", 4)+" }", "docs/README.md", "- move",
		"src/main/kotlin/bridge/Views.kt", strings.ReplaceAll(`package bridge
import camp.nextstep.edu.missionutils.Console.readLine
object InputView {
    fun read(a: Int, b: Int, c: Int, d: Int) = try { readLine() } catch (e: Exception) { "" }
    fun deep(a: Boolean) {
        while (a) { if (a) {} else if (a) { run { if (a) {} } } }
        for (i in 1..2) when { a ->
            do {} while (a) }
    }
}
class OutputView(a: Int, b: Int, c: Int, d: Int) { fun printMap() {} }; fun OutputView.printResult() {}; fun OutputView.retry() {}
class BridgeGame { fun move() = InputView.deep(true) }
fun ten() {
    /* A comment /* inside */
    another. */`+strings.Repeat("\n println()", 10)+`
}`, "\n", "\r\n")).withOddTemporaryFolder().breaks(map[string]string{
		"function-length": "Application.kt:16 main (23 lines)",
		"depth":           "Views.kt:8 deep (depth 3)",
		"parameters":      "Views.kt:4 read (4 parameters)",
		"classes":         "Views.kt:12 BridgeGame has no retry\nBridgeMaker.kt:8 BridgeMaker.size (not in the template)",
		"views":           "Application.kt:10 readLine outside InputView\nViews.kt:12 BridgeGame uses InputView",
		"exceptions":      "Views.kt:4 catch (Exception)",
	})
}
