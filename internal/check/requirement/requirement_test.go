package requirement

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

// asGiven has the classes as the JavaScript template declares them.
var asGiven = map[string]string{
	"src/InputView.js":   "const InputView = { readMoving() {} };",
	"src/OutputView.js":  "const OutputView = { printMap() {}, printResult() {} };",
	"src/BridgeGame.js":  "class BridgeGame { move() {} retry() {} }",
	"src/BridgeMaker.js": "const BridgeMaker = { makeBridge(size, generate) {} };",
	"src/Refuse.js":      "throw new Error();",
}

var passing = judge.Verdict{Checks: []judge.Result{
	{Check: judge.BadLength, Status: judge.Pass}, {Check: judge.BadMove, Status: judge.Pass}, {Check: judge.BadCommand, Status: judge.Pass},
}}

// review reviews the template with some files added or replaced: pairs of a name and its text.
func review(files ...string) (found []string, r Review) {
	solution := &source.Files{OnDisk: map[string]string{}, Folder: fstest.MapFS{"docs/README.md": {Data: []byte("- move")}, "__tests__/A.js": {Data: []byte("test()")}}}
	if !slices.Contains(files, "src/App.js") {
		solution.Add("src/App.js", "", "")
	}
	for name, code := range asGiven {
		if !slices.Contains(files, name) {
			solution.Add(name, "", code)
		}
	}
	for file := range slices.Chunk(files, 2) {
		if file[0] == "package.json" {
			solution.Build = source.File{Path: file[0], Text: file[1]}
			_ = json.Unmarshal([]byte(file[1]), &solution.Manifest)
		} else {
			solution.Add(file[0], "", file[1])
		}
	}
	table := words.In(text.English)
	r = Check(solution, passing, &table.Requirements)
	for _, res := range r.Results {
		for _, b := range res.Breaches {
			found = append(found, string(res.ID)+" "+strings.TrimPrefix(b.At.String(), "src/")+" "+b.What)
		}
	}
	return found, r
}

func lines(n int) string { return "\n" + strings.Repeat("step();\r\n", n) }

const library = `const { Console } = require("@woowacourse/mission-utils");`

func TestJavaScriptBreaksJustWhatItBreaks(t *testing.T) {
	for _, c := range []struct{ file, code, want string }{
		{"src/App.js", "", ""},
		{"src/App.js", "function ten(\na,\nb) {" + lines(10) + "\n// a comment\n/*\nanother\n*/\n}", ""},
		{"src/App.js", "class App { play() {" + lines(11) + "} }", "function-length App.js:1 play (11 lines)"},
		{"src/App.js", "const outer = () => {\nask(() => {" + lines(11) + "});\n};", "function-length App.js:1 outer (13 lines)"},
		{"src/App.js", "function ten() {\n/`/.test(a);" + lines(8) + "// a comment\n/* `\n*/\n`;`;\n}", ""},
		{"src/App.js", "function long() {\n/[/*]/.test(a);" + lines(10) + "/* */\n}", "function-length App.js:1 long (11 lines)"},
		{"src/App.js", "function long() {\nb = { '/*': `\n// ${a}\n` };" + lines(8) + "/* */\n}", "function-length App.js:1 long (11 lines)"},
		{"src/App.js", "function ten() {" + strings.ReplaceAll(lines(10)+"// \xb4\xd9\n}", "\r\n", "\r"), ""},
		{"src/App.test.js", "test(() => {" + lines(11) + "});", ""},
		{"tool.js", "test(() => {" + lines(11) + "});", ""},

		{"src/App.js", "function f() { for (;;) { if (a) {} else if (b) { try { g(() => { if (c) { if (d) {} } }); } catch {} } } }", ""},
		{"src/App.js", "function f() { while (a) { if (b) {} else {\nswitch (c) {} } } }", "depth App.js:2 f (depth 3)"},

		{"src/App.js", "class A { constructor(a, b, c, d) {} f({ a, b }, c, ...d) {} }", ""},
		{"src/App.js", "class A { #f = (a, b, c = 1, ...d) => {}; }", "parameters App.js:1 #f (4 parameters)"},

		{"src/BridgeGame.js", "class BridgeGame { #move() {} #retry = () => {}; }", ""},
		{"src/InputView.js", "", "classes :0 InputView is not declared"},
		{"src/InputView.js", library + "const ask = () => Console.readLine(); module.exports = { ask };", ""},
		{"src/OutputView.js", "class OutputView { static printMap() {} /* printResult() {} */ }", "classes OutputView.js:1 OutputView has no printResult"},
		{"src/OutputView.js", "const OutputView = { ...shared };", ""},
		{"src/BridgeGame.js", "function BridgeGame() {} BridgeGame.prototype.move = go; BridgeGame.prototype.retry = function () {};", ""},
		{"src/BridgeMaker.js", "const side = () => {}; const BridgeMaker = Object.freeze({ makeBridge() { return { a: 1 }; },\nside });", "classes BridgeMaker.js:2 BridgeMaker.side (not in the template)"},

		{"src/App.js", library + `"Console.readLine()"; other.readLine();`, ""},
		{"src/App.js", library + "\nConsole.readLine();", "views App.js:2 readLine outside InputView"},
		{"src/BridgeGame.js", `const OutputView = require("./OutputView"); class BridgeGame { move() {} retry() {} }`, ""},
		{"src/BridgeGame.js", `const { printMap } = require("./OutputView.js"); class BridgeGame { move() { printMap(); } retry() {} }`, "views BridgeGame.js:1 BridgeGame uses OutputView"},
		{"src/BridgeGame.js", `class BridgeGame { move() { require("./OutputView").printMap(); } retry() {} }`, "views BridgeGame.js:1 BridgeGame uses OutputView"},

		{"src/Refuse.js", `// throw` + "\n" + `"throw";`, "exceptions :0 no file has a throw"},

		{"src/App.js", `require("node:test"); require("fs/promises"); require("../x"); require("lodash/fp");`, "libraries App.js:1 lodash/fp"},
		{"package.json", "{\"dependencies\": {\"@woowacourse/mission-utils\": \"1\"},\n\"devDependencies\": {\"jest\": \"29\",\n\"eslint\": \"8\"}}", "libraries package.json:3 eslint"},
	} {
		if got, r := review(c.file, c.code); strings.Join(got, "; ") != c.want || len(r.Results) != 9 {
			t.Errorf("%s: found %q in %d results, want %q", c.code, got, len(r.Results), c.want)
		}
	}
}

// The parser leaves some positions of its tree unset, which would read as the first line.
func TestEveryFormOfSyntaxIsPlacedOnItsOwnLine(t *testing.T) {
	const deep, long = "if (a) if (b)\n", "{\n" + "a;\na;\na;\na;\na;\na;\na;\na;\na;\na;\na;\n" + "}"
	for _, code := range []string{
		"\nf = (a, b, c, d) => {}", "\nf = (a, b, c, ...d) => {}", "\nf = ({ a }, [b], c = 1, d) => {}", "\nf = async (a, b, c, d) => {}",
		"\nf = () => " + long, "\nf = a => " + long, "\nf = (a) => " + long, "\nf = async a => " + long,
		"\nf = function* () " + long, "\nf = { async g() " + long + " }", "\nf = { get g() " + long + " }", "\nclass A { static #g() " + long + " }",
		deep + "if (c);", deep + "for (;;);", deep + "for (c in d);", deep + "for (const c of d);",
		deep + "while (c);", deep + "do; while (c);", deep + "switch (c) {}",
	} {
		if got, _ := review("src/App.js", code); len(got) != 1 || !strings.Contains(got[0], " App.js:2 ") {
			t.Errorf("%q: found %q, want one breach on line 2", code, got)
		}
	}
}

func TestFileWithNoOutlineCostsOnlyWhatItCouldChange(t *testing.T) {
	for why, codes := range map[string][]string{
		"does not parse": {"class {", `import a from "b";`},
		"too large, or nests too deep": {
			strings.Repeat("a();\n", 100_000), strings.Repeat("(", 10_000) + "1" + strings.Repeat(")", 10_000),
			strings.Repeat("if (a) ", 10_000) + ";", strings.Repeat("!", 200_000) + "a",
		},
	} {
		for _, code := range codes {
			got, r := review("src/InputView.js", code, "src/App.js", "function f(a, b, c, d) {}")
			if len(got) != 1 || len(r.Results) != 3 || !strings.Contains(r.Unread, why) || !strings.Contains(r.Unread, "src/InputView.js") {
				t.Errorf("%.20s: found %q in %d results, and said %q", code, got, len(r.Results), r.Unread)
			}
		}
	}
}

func TestGradleScriptMayNameOnlyTheTemplatesLibrary(t *testing.T) {
	for script, want := range map[string]int{
		"implementation 'com.github.woowacourse-projects:mission-utils:1.0.0'\nmaven { url 'https://example.org' }": 0,
		`implementation(kotlin("stdlib-jdk8")); kotlin("jvm") version "1.6.21"`:                                     0,
		"compileOnly 'org.projectlombok:lombok:1'\ntestImplementation(\"org.mockito:mockito-core:4\")":              2,
		"implementation group: 'com.google.guava', name: 'guava'":                                                   1,
	} {
		if got, _ := (reviewer{solution: &source.Files{Build: source.File{Text: script}}}).gradleDependencies(); len(got) != want {
			t.Errorf("%q names %v", script, got)
		}
	}
}

func TestOwnTestsAndTheFeatureListAreLookedFor(t *testing.T) {
	const application, list = "__tests__/ApplicationTest.js", "docs/README.md"
	three := `describe("", () => { test("", f); test("", f); test("", () => /a/.test("test(")); /* test("", f); */ });`
	unfinished := judge.Verdict{Checks: []judge.Result{{Check: judge.Win, Status: judge.Skipped}}}
	for _, c := range []struct {
		files []string
		play  judge.Verdict
		want  string
	}{
		{[]string{application, three, list, ""}, passing, "own-tests:1 feature-list:1"},
		{[]string{application, three, list, ""}, unfinished, "feature-list:1"},
		{[]string{application, three + `it.each([1])("", f);`, "Docs/readme.MD", "기능"}, passing, "own-tests:0 feature-list:0"},
		{[]string{list, "\xb1\xb8\xc7\xf6\n"}, unfinished, "feature-list:0"}, // Hangul in CP949 is no UTF-8.
		{[]string{application, three, "src/Game.test.js", "it()", list, "\ufeff \r\n"}, passing, "own-tests:0 feature-list:1"},
		{[]string{"__tests__/Empty.js", "\n", "node_modules/a/test/a.js", "a", list, "\xff\xfe\r\x00\n\x00"}, passing, "own-tests:2 feature-list:1"},
		{[]string{application, three, "__tests__/A.js", "test()", "__tests__/util/mock.js", "// test()", "tests/b.js", "b"}, passing, "own-tests:1 feature-list:1"},
		{[]string{application, three, "__tests__/A.js", "xit()", "__tests__/mock.js", "a", "jest.config.js", ""}, passing, "own-tests:0 feature-list:1"},
		{[]string{application, three, "__tests__/A.js", "import a from 'b';"}, passing, "own-tests:0 feature-list:1"},
		{[]string{application, "import a from 'b';", "README.md", "a"}, passing, "feature-list:1"},
	} {
		folder := fstest.MapFS{}
		for file := range slices.Chunk(c.files, 2) {
			folder[file[0]] = &fstest.MapFile{Data: []byte(file[1])}
		}
		table := words.In(text.English)
		var got []string
		for _, res := range Check(&source.Files{Language: source.JavaScript, Folder: folder}, c.play, &table.Requirements).Results {
			if res.ID == "own-tests" || res.ID == "feature-list" {
				got = append(got, fmt.Sprint(res.ID, ":", len(res.Breaches)))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %q, want %q", c.files, got, c.want)
		}
	}
}
