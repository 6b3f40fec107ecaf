//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bridgegame/internal/check/testdata/tools"
)

// advised is a solution with a mistake, the cause that it should be told, and the edit which that asks for.
type advised struct {
	edits, files []string // of the main file, and others to add
	// The finding of this check says this cause, at a place with this role.
	check, cause, role string
	// The edit replaces one text with another. Where the role is the line to change or to start at, it is made on that
	// line alone, and else in the main file. Then come the further edits that the cause asks for.
	old, mended string
	further     []string
}

const (
	toChange      = "The line to change: "
	toStartAt     = "The place to start at: "
	isRead        = "The answer is read at "
	lengthPattern = `/^([3-9]|1\d|20)$/`
	digitsOnly    = `/^\d+$/.test(answer)`
	doesNotWait   = "Console.readLine does not wait"
	nodeAsk       = "  ask(prompt, pattern, next) {\n"
)

var adviceInJavaScript = map[string]advised{
	"returns the answer before it is set": {
		edits: []string{nodeAsk, nodeAsk + "let x; Console.readLine(`${prompt}\\n`, (a) => { x = a; });\nreturn x;\n"},
		check: "length", cause: "returns before the callback has set", role: toStartAt,
		old: "return x;", further: []string{"let x; Console.readLine(`${prompt}\\n`, (a) => { x = a; });", ""},
	},
	"goes on in a caller": {
		edits: []string{"      this.attempt();\n    });", "    });\n    this.attempt();"},
		check: "length", cause: "Move that into its callback", role: toStartAt,
		old: "this.attempt();", further: []string{`Console.print("");`, `Console.print(""); this.attempt();`},
	},
	"asks again with no return": {
		edits: []string{"if (!held) return this.fall();", "if (!held) {\nthis.fall();\n}"},
		check: "fall", cause: "runs on to src/App.js:38. Put a return", role: toChange, old: "this.fall", mended: "return this.fall",
	},
	"runs on after the final block": {
		edits: []string{`return this.steps.length < this.bridge.length ? this.move() : this.end("성공");`,
			"if (this.steps.length === this.bridge.length) this.end(\"성공\");\nthis.move();"},
		check: "exit", cause: "runs on after the final block", role: toChange, old: "this.end", mended: "return this.end",
	},
	"closes while it asks": {
		edits: []string{"    });\n  }\n\n  ask(", "    });\n    Console.close();\n  }\n\n  ask("},
		check: "start", cause: "Console.close() was called too early", role: toStartAt, old: "Console.close();",
	},
	"closes in a helper that prints": {
		edits: []string{`Console.print("다리 건너기`, `say("다리 건너기`, "class App {", "function say(text) {\nConsole.print(text);\nConsole.close();\n}\nclass App {"},
		check: "start", cause: "Console.close() was called too early", role: toStartAt, old: "Console.close();",
	},
	"catches nothing": {
		edits: []string{nodeRefuses, `refuse();`, "class App {", `const refuse = () => { throw new Error("[ERROR]"); }; class App {`},
		check: "bad-length", cause: "The try belongs inside the callback", role: "The answer is read at ",
		old: "refuse();", mended: "try { refuse(); } catch (e) { Console.print(e.message); }",
	},
	"loses this": {
		edits: []string{`(command) => (command === "R" ? this.attempt() : this.end("실패"))`, "this.obey", "  board() {",
			"  obey(command) { this.last = command; return command === \"R\" ? this.attempt() : this.end(\"실패\"); }\n  board() {"},
		check: "retry", cause: "loses its 'this'", role: "It crashed at ", old: "this.obey", mended: "this.obey.bind(this)",
	},
	"requires in another case": {
		edits: []string{"class App {", `require("./bridgemaker"); class App {`},
		check: "start", cause: "The file is named src/BridgeMaker.js", role: toChange, old: "bridgemaker", mended: "BridgeMaker",
	},
	"requires two in another case": {
		edits: []string{"class App {", `require("./bridgemaker"); require("./View"); class App {`}, files: []string{"src/view.js", "\nrequire('./Bridgemaker.js')"},
		check: "start", cause: "These differ too: src/view.js:2 -> src/BridgeMaker.js", role: toStartAt, old: `require("./bridgemaker"); require("./View");`,
	},
	"takes Console with no braces": {
		edits: []string{"{ Console, Random }", `{ Random } = require("@woowacourse/mission-utils"), Console`},
		check: "start", cause: "with braces: const { Console }", role: toChange, old: ", Console", mended: ", { Console }",
	},
	"forgets a require": {
		edits: []string{"play() {", "play() { BridgeMaker.makeBridge(0);"},
		check: "start", cause: "does not require BridgeMaker", role: "It crashed at ",
		old: "class App {", mended: `const BridgeMaker = require("./BridgeMaker"); class App {`,
	},
	"has two files that require each other": {
		edits: []string{nodeLibrary, nodeLibrary + `const view = require("./View");`, "this.attempts = 0;", "this.attempts = 0; view();"},
		files: []string{"src/View.js", `const App = require("./App");` + "\nmodule.exports = () => new App();"},
		check: "length", cause: "src/View.js and src/App.js require each other", role: toChange,
		old: `const App = require("./App");`, mended: "class App {}",
	},
	"imports": {
		edits: []string{nodeLibrary, nodeLibrary + `require("./View.js");`}, files: []string{"src/View.js", "\nimport path from \"path\";"},
		check: "start", cause: "Use require", role: toChange, old: `import path from "path"`, mended: `require("path")`,
	},
	"exports nothing": {
		edits: []string{nodeEnd, "// The end."},
		check: "start", cause: "This line is missing: " + nodeEnd, role: toChange, old: "// The end.", mended: nodeEnd,
	},
	"hides a bug in a catch": {
		edits: []string{"return next(answer);", "try { return next(answer); } catch (e) { Console.print(e.message); }", "this.attempt();", "this.atempt();"},
		check: "length", cause: "A catch is hiding a real bug", role: "That was printed at ", old: "atempt", mended: "attempt",
	},
	"draws one cell": {
		edits: []string{"Array.from({ length },", "Array.from(Array(length),"},
		check: "length", cause: "The answer is a string", role: "The bridge was drawn at ", old: "Array(length)", mended: "Array(Number(length))",
	},
	"compares numbers with letters": {
		edits: []string{`? "U" : "D"`, "? 1 : 0"},
		check: "board", cause: "holds 1 and 0", role: "That was printed at ", old: "? 1 : 0", mended: `? "U" : "D"`,
	},
	"takes a fraction": {
		edits: []string{lengthPattern, "{ test: (answer) => answer >= 3 && answer <= 20 }"},
		check: "bad-length", cause: `A fraction passes for a length. Before making a number of the answer, refuse it with [ERROR] unless ` + digitsOnly,
		role: isRead, old: "=> answer", mended: "=> " + digitsOnly + " && answer",
	},
	"takes digits with a tail": {
		edits: []string{lengthPattern, "{ test: (answer) => parseInt(answer) >= 3 && parseInt(answer) <= 20 }"},
		check: "bad-length", cause: "parseInt drops that tail", role: isRead, old: "=> parseInt", mended: "=> " + digitsOnly + " && parseInt",
	},
	"takes whatever is no number": {
		edits: []string{lengthPattern, "{ test: (answer) => !(answer < 3 || answer > 20) }"},
		check: "bad-length", cause: "not just digits", role: isRead, old: "=> !(", mended: "=> " + digitsOnly + " && !(",
	},
	"takes any whole number": {
		edits: []string{lengthPattern, `{ test: (answer) => /^\d+$/.test(answer) && !(answer < 3 && answer > 20) }`},
		check: "bad-length", cause: "under 3 and those over 20", role: isRead, old: "< 3 &&", mended: "< 3 ||",
	},
	"takes any number at all": {
		edits: []string{lengthPattern, `{ test: (answer) => !isNaN(answer) }`},
		check: "bad-length", cause: "over 20. Before making", role: isRead, old: "!isNaN(answer)", mended: digitsOnly + " && answer >= 3 && answer <= 20",
	},
	"takes small letters": {
		edits: []string{"/^[UD]$/", "/^[UD]$/i"}, check: "bad-move", cause: "Small letters pass", role: isRead, old: "$/i", mended: "$/",
	},
	"takes a part of the commands": {
		edits: []string{"/^[RQ]$/", `{ test: (answer) => "RQ".includes(answer) }`},
		check: "bad-command", cause: "Compare the whole answer", role: isRead, old: `"RQ".includes(answer)`, mended: `answer === "R" || answer === "Q"`,
	},
	"has a bar in a character class": {
		edits: []string{"/^[UD]$/", "/^[U|D]$/"}, check: "bad-move", cause: "Write [UD]", role: toChange, old: "[U|D]", mended: "[UD]",
	},
	"refuses and asks no more": {
		edits: []string{"return this.ask(prompt, pattern, next);", "// Nothing."},
		check: "bad-length", cause: "call the function that asks once more", role: "That was printed at ",
		old: "// Nothing.", mended: "return this.ask(prompt, pattern, next);",
	},
	"draws for ever": {
		edits: []string{"this.attempts = 0;", "this.attempts = 0; for (let i = 0; i < 1; ) Random.shuffle([0]);"},
		check: "length", cause: "keeps drawing numbers", role: "It was stopped at ", old: "i < 1; )", mended: "i < 1; i++)",
	},
	"fills a list for ever": {
		edits: []string{"play() {", "play() { for (let i = 0, all = []; i < 1; ) all.push(Array(2 ** 17).fill(0.5));"},
		check: "start", cause: "has used up the memory", old: "i < 1; )", mended: "i < 1; i++)",
	},
}

var adviceInJava = map[string]advised{
	"is outside its package": {
		edits: []string{"package bridge;", "// Here."},
		check: "start", cause: "This line is missing: package bridge;", role: toChange, old: "// Here.", mended: "package bridge;",
	},
	"has a main that is not public": {
		edits: []string{"public static void main", "static void main"},
		check: "start", cause: "declared just so: public static void main(", role: toChange, old: "static", mended: "public static",
	},
	"lets a NumberFormatException out": {
		edits: []string{"if (answer.matches", "if (prompt.contains(\"길이\")) Integer.parseInt(answer); if (answer.matches"},
		check: "bad-length", cause: "Nothing catches this NumberFormatException", role: "It crashed at ",
		old: "Integer.parseInt(answer);", mended: `try { Integer.parseInt(answer); } catch (NumberFormatException e) { System.out.println("[ERROR]"); continue; }`,
	},
	"refuses and ends": {
		edits: []string{`다시 입력해주세요.");`, `다시 입력해주세요."); System.exit(0);`},
		check: "bad-length", cause: "in a loop", role: "That was printed at ", old: "System.exit(0);",
	},
	"does not import Console": {
		edits: []string{"import camp.nextstep.edu.missionutils.Console;", "// Here."},
		check: "start", cause: "lacks the line: import camp.nextstep.edu.missionutils.Console;", role: "The compiler stopped at ",
		old: "// Here.", mended: "import camp.nextstep.edu.missionutils.Console;",
	},
	"takes Java's Console": {
		edits: []string{"camp.nextstep.edu.missionutils.Console", "java.io.Console"},
		check: "start", cause: "Java's own Console", role: toChange, old: "java.io", mended: "camp.nextstep.edu.missionutils",
	},
}

// finding returns the message and the place of a check or a rule, or nothing if it passes.
func (u *user) finding(id string) (message, where string) {
	stdout, stderr, _ := u.run("", "check", "--json")
	var report struct {
		Checks, Rules []struct{ ID, Message, Where string }
	}
	if err := json.Unmarshal([]byte(stdout), &report); err != nil {
		u.t.Fatal(err, stderr)
	}
	for _, result := range slices.Concat(report.Checks, report.Rules) {
		if result.ID == id {
			return strings.Join(strings.Fields(result.Message), " "), result.Where
		}
	}
	u.t.Fatalf("%s is left out", id)
	return "", ""
}

// follows wants the cause, makes the edit that it asks for, and wants the finding to go.
func (u *user) follows(a advised, main string) {
	message, where := u.with(a.files...).finding(a.check)
	isSure := a.role == toChange
	if !strings.Contains(message, a.cause) || !strings.Contains(message, a.role+where) || strings.Contains(message, toChange) != isSure {
		u.t.Fatalf("want %q, and %q at %s, in: %s", a.cause, a.role, where, message)
	}
	if isSure || a.role == toStartAt {
		file, number, _ := strings.Cut(where, ":")
		line, _ := strconv.Atoi(number)
		lines := strings.Split(readFile(u.t, filepath.Join(u.home, file)), "\n")
		if !strings.Contains(lines[line-1], a.old) {
			u.t.Fatalf("%s is %q, which has no %q", where, lines[line-1], a.old)
		}
		lines[line-1] = strings.Replace(lines[line-1], a.old, a.mended, 1)
		u.with(file, strings.Join(lines, "\n"))
	} else {
		u.edit(main, a.old, a.mended)
	}
	if message, _ = u.edit(main, a.further...).finding(a.check); message != "" {
		u.t.Errorf("after the edit, %s says: %s", a.check, message)
	}
}

func TestEditThatACauseAsksForMendsItsFinding(t *testing.T) {
	t.Parallel()
	for name, a := range adviceInJavaScript {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tools.Need(t, tools.Node) // Node 14 will do, and must give the same causes.
			folderUser(t, "node", nodeMain, a.edits...).follows(a, nodeMain)
		})
	}
	for name, a := range adviceInJava {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tools.Need(t, tools.JDK)
			folderUser(t, "java", javaMain, a.edits...).follows(a, javaMain)
		})
	}
}

func TestWhatJava11LacksIsNamedAndLeads(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const list = "int bridge = 0; java.util.stream.Stream.of(1).toList();"
	u := folderUser(t, "java", javaMain, "import bridge.board.*;", "import bridge.board.Record;", "int bridge = 0;", list)
	report, _, _ := u.run("", "check")
	if regexp.MustCompile(`JDK 1[1-5]\b`).MatchString(report) {
		t.Skip("this JDK has no toList")
	}
	if !strings.Contains(report, "Fix this first:\n[note]    version") || !strings.Contains(report, "because of the fault under version") {
		t.Error(report)
	}
	u.follows(advised{
		check: "version", cause: "Java 11 does not have toList()", role: toChange,
		old: "toList()", mended: "collect(java.util.stream.Collectors.toList())",
	}, javaMain)
}

func TestGeneratorThatWasMovedIsNamedInTheWordsOfTheRealTest(t *testing.T) {
	t.Parallel()
	tools.Need(t, tools.JDK)
	const moved = "src/main/java/bridge/board/BridgeNumberGenerator.java"
	u := folderUser(t, "java", javaMaker, "package bridge;", "package bridge; import bridge.board.BridgeNumberGenerator;")
	generator := readFile(t, filepath.Join(u.home, javaGenerator))
	must(t, os.Remove(filepath.Join(u.home, javaGenerator)))
	u.with(moved, strings.Replace(generator, "package bridge;", "package bridge.board;", 1)).
		failsTemplateTest("not there: BridgeNumberGenerator. Move", "class TestNumberGenerator", moved+":4", "!standin")
	must(t, os.Remove(filepath.Join(u.home, moved)))
	if message, _ := u.with(javaGenerator, generator).edit(javaMaker, "import bridge.board.BridgeNumberGenerator;", "").finding("template-test"); message != "" {
		t.Error(message)
	}
}
