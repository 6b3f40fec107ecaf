package source

import (
	"fmt"
	"strings"
	"testing"
)

func TestPlaceIsTheSolutionsOwn(t *testing.T) {
	long := strings.Repeat("\n", 9)
	s := Files{All: []File{
		{Path: "src/my view/Out.js", Text: "/*\n'총 횟수: 1' */ // '총 횟수: 1'\nprint(`총 횟수: ${n}`);" + long}, {Path: "Out.js", Text: long},
		{Path: "src/main/java/a/Console.java", Package: "a", Text: long}, {Path: "src/main/java/Console.java", Package: "b", Text: long},
	}}
	for said, want := range map[string]string{
		"Error\n    at Console.print (standin/library.cjs:1:2)\n    at Out.show (src/my view/Out.js:7:3)\nOut.js:2": "[src/my view/Out.js:7 Out.js:2]",
		`    at src\my view\Out.js:8:3`:                    "[src/my view/Out.js:8]",
		"    at f (node_modules/x/src/my view/Out.js:8:3)": "[]",
		"Out.js:1\nOut.js:1\nOut.js:2\nOut.js:3\nOut.js:4": "[Out.js:1 Out.js:2 Out.js:3]",
		"src/main/java/a/Console.java:3: error: no":        "[src/main/java/a/Console.java:3]",
		"\tat camp.nextstep.edu.missionutils.Console.readLine(Console.java:2)\n\tat b.Console$1.<init>(Console.java:9)": "[src/main/java/Console.java:9]",
		"\tat java.base/java.io.Console.read(Console.java:2)":                                                           "[]",
		"\tat a.Console.inlined(Console.java:99)":                                                                       "[]",
	} {
		if got := fmt.Sprint(s.Locate(said)); got != want {
			t.Errorf("%q is at %s, want %s", said, got, want)
		}
	}
	s.Language = JavaScript
	s.All[0].outline, s.All = parsedOnce(s.All[0].Text), s.All[:1]
	if got := fmt.Sprint(s.Find("총 횟수: 1", "총 시도한 횟수: 1", nil, nil)); got != "[src/my view/Out.js:3]" {
		t.Errorf("the sentence is at %s", got)
	}
}

func TestPackageIsTheOneThatIsDeclared(t *testing.T) {
	for text, want := range map[string]string{
		"package bridge;": "bridge", "\ufeffpackage a.b\r\n": "a.b", "/*\npackage old;\n*/ package `in`.b; import c;": "in.b", "// package bridge;": "",
	} {
		if got := packageOf(text); got != want {
			t.Errorf("%q declares %q, want %q", text, got, want)
		}
	}
}
