package source

import (
	"reflect"
	"regexp"
	"strings"
	"sync"

	"github.com/dop251/goja/ast"
)

// withoutComments returns a JavaScript file with its comments blanked. The parser keeps none, but
// it says where the literals are, and outside those only a comment can begin with // or /*.
func (w *walker) withoutComments(program *ast.Program) string {
	literalEnds := map[int]int{}
	w.findLiterals(reflect.ValueOf(program.Body), literalEnds)
	var code strings.Builder
	for at := 0; at < len(w.text); {
		rest, size := w.text[at:], 1
		switch {
		case literalEnds[at] > at:
			size = literalEnds[at] - at
			code.WriteString(rest[:size])
		case strings.HasPrefix(rest, "//"):
			if size = strings.IndexAny(rest, "\r\n"); size < 0 {
				size = len(rest)
			}
			code.WriteByte(' ')
		case strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest[len("/*"):], "*/")
			size = len("/**/") + len(comment)
			code.WriteString(strings.Map(keepLineEnds, comment))
		default:
			code.WriteByte(rest[0])
		}
		at += size
	}
	return code.String()
}

func keepLineEnds(r rune) rune {
	if r == '\r' || r == '\n' {
		return r
	}
	return ' '
}

// findLiterals notes where each string, template and regular expression ends, by where it begins.
func (w *walker) findLiterals(v reflect.Value, ends map[int]int) {
	eachSyntax(v, func(syntax ast.Node) {
		switch syntax.(type) {
		case *ast.StringLiteral, *ast.TemplateLiteral, *ast.RegExpLiteral:
			ends[w.offset(syntax.Idx0())] = w.offset(syntax.Idx1())
		}
		w.findLiterals(reflect.ValueOf(syntax).Elem(), ends)
	})
}

// WithoutComments blanks comments by a pattern, and keeps the lines where they are. It is for what
// no parser reads: a Gradle script, and the top of a file whose package is wanted before any JVM runs.
func WithoutComments(text string) string {
	return stringOrComment().ReplaceAllStringFunc(text, func(match string) string {
		if strings.HasPrefix(match, "/") { // Otherwise it is a string, such as a web address.
			return " " + strings.Repeat("\n", strings.Count(match, "\n"))
		}
		return match
	})
}

var stringOrComment = pattern(`"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|//.*|/\*(?s:.*?)\*/`)

// pattern is compiled once, when first wanted, so that a game does not pay for it at its start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
