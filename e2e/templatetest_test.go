//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

const (
	nodeMaker = "src/BridgeMaker.js"
	javaMaker = "src/main/java/bridge/BridgeMaker.java"
)

// failsTemplateTest wants every check to pass, and that rule alone to be broken.
func (u *user) failsTemplateTest(texts ...string) {
	u.t.Helper()
	u.reports(0, append(texts, "[note] template-test", "17 of 17 passed, notes: 1")...)
}

func TestJavaScriptThatPlaysWellCanFailTheTemplatesTest(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ edits, files, says []string }{
		"makes another bridge": {
			files: []string{nodeMaker, "const BridgeMaker = { makeBridge: (n, next) => [next(), next(), next()] };\nmodule.exports = BridgeMaker;"},
			says:  []string{"Test 1 of 3", `Expected: ["U", "D", "D"] Got: [ 1, 0, 0 ]`, nodeMaker + ":1"},
		},
		"exports its maker under a name": {
			files: []string{nodeMaker, "exports.BridgeMaker = { makeBridge() {} };"}, says: []string{"Test 1 of 3", "BridgeMaker.makeBridge("},
		},
		"draws for ever from the test's numbers": {
			files: []string{nodeMaker, `exports.makeBridge = (n, next) => { while (next() !== "1"); };`},
			says:  []string{"Test 1 of 3", "never ends", nodeMaker + ":1"},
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
		"colours its marks": {
			edits: []string{`held ? "O"`, `held ? "\x1b[32mO\x1b[0m"`}, says: []string{"Test 2 of 3", "[ O | | O ]"},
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

func TestTemplatesTestFailsOnlyForTheAssignmentAndRepeatsNoOtherFault(t *testing.T) {
	t.Parallel()
	moved := func(edits ...string) *user {
		u := nodeUser(t, edits...).with("src/model/BridgeMaker.js", readFile(t, "testdata/solutions/node/"+nodeMaker))
		must(t, os.Remove(filepath.Join(u.home, nodeMaker)))
		return u
	}
	moved().failsTemplateTest("does not find it: "+nodeMaker, "In the source: src/model/BridgeMaker.js:1")
	moved().checks(1, "--assignment --json", `"passed":false`, `{"id":"template-test","status":"fail"`)
	moved("이동할", "이동한").reports(1, "!template-test")
	moved(`Console.print("");`, `console.log("");`).reports(0, "!template-test")
	nodeUser(t).reports(0, "version, template-test 17 of 17 passed Now")
}

func TestJavaThatPlaysWellCanFailTheTemplatesTest(t *testing.T) {
	t.Parallel()
	needs(t, "javac")
	const read = "String answer = Console.readLine();"
	for name, c := range map[string]struct {
		file        string
		edits, says []string
	}{
		"has moved its maker": {
			javaMaker, []string{"package bridge;", "package bridge.model; import bridge.BridgeNumberGenerator;"},
			[]string{"Test 1 of 3", "find it: bridge.BridgeMaker", javaMaker + ":7"},
		},
		"makes another bridge": {javaMaker, []string{"== 1", "== 0"}, []string{"Test 1 of 3", `Got: ["D", "U", "U"]`}},
		"declares an exception": {
			javaMain, []string{"args) {", "args) throws Exception {"}, []string{"Test 2 of 3", "main(String[] args) {", javaMain + ":9"},
		},
		"catches every exception": {
			javaMain, []string{read, `String answer = ""; try { answer = Console.readLine(); } catch (Exception e) {}`},
			[]string{"Test 3 of 3", "never ends", "NoSuchElementException", javaMain + ":38"},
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

func TestKotlinMainWithAnArgumentFailsTheTemplatesTest(t *testing.T) {
	t.Parallel()
	needs(t, "javac", "kotlinc")
	folderUser(t, "kotlin", kotlinMain, "fun main()", "fun main(args: Array<String>)").failsTemplateTest("Test 2 of 3", "fun main() {", kotlinMain+":16")
}
