package template

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// inlinedCall is a range of the line numbers that Kotlin gives to inlined code, past the
// end of the file, with the line of the call that it stands for.
type inlinedCall struct{ from, lines, call int }

// tracingInlinedCode returns what tidies the output of compiled Kotlin. Besides shortening paths, it
// makes each frame in inlined code, such as that of "last { }", name the line of its call.
func (b builder) tracingInlinedCode() func(output string) string {
	calls, classes := map[string][]inlinedCall{}, os.DirFS(filepath.Join(b.Scratch, "classes"))
	_ = fs.WalkDir(classes, ".", func(name string, _ fs.DirEntry, _ error) error {
		compiled, _ := fs.ReadFile(classes, name) // A folder has no calls.
		calls[strings.ReplaceAll(strings.TrimSuffix(name, ".class"), "/", ".")] = inlinedCalls(string(compiled))
		return nil
	})
	frame := regexp.MustCompile(`((\S+)\.[^.\s(]+\([^()\s]+\.kt:)(\d+)\)`)
	return func(output string) string {
		return frame.ReplaceAllStringFunc(b.paths.shorten(output), func(written string) string {
			parts := frame.FindStringSubmatch(written)
			for _, c := range calls[parts[2]] {
				if line := major(parts[3]); c.from <= line && line < c.from+c.lines {
					return parts[1] + strconv.Itoa(c.call) + ")"
				}
			}
			return written
		})
	}
}

// inlinedCalls reads the source map that a class file holds as text (JSR 45). In its
// stratum KotlinDebug, "17#1:45,3" says that the 3 lines from 45 stand for line 17.
func inlinedCalls(compiled string) (calls []inlinedCall) {
	_, stratum, _ := strings.Cut(compiled, "*S KotlinDebug\n")
	stratum, _, _ = strings.Cut(stratum, "*E")
	for _, row := range regexp.MustCompile(`(?m)^(\d+)#[\d,]+:(\d+),?(\d*)$`).FindAllStringSubmatch(stratum, -1) {
		calls = append(calls, inlinedCall{from: major(row[2]), lines: max(major(row[3]), 1), call: major(row[1])})
	}
	return calls
}
