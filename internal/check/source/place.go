package source

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
)

// Locate returns the first of the solution's own places that a stack trace or a
// compiler names. This alone decides whose a frame is: it is the solution's if it names
// one of the files that were read from its folder.
func (fs *Files) Locate(trace string) (own transcript.Stack) {
	for frame := range strings.Lines(strings.ReplaceAll(trace, `\`, "/")) {
		for _, src := range fs.All {
			if at, ok := src.placeIn(frame); ok && !slices.Contains(own, at) {
				own = append(own, at)
				break
			}
		}
		if len(own) == transcript.MostFrames {
			break
		}
	}
	return own
}

// placeIn returns the place in the source that a frame names, if it names one. Node
// and the compilers give a path. The JVM gives a class and a bare file:
//
//	at View.print (src/view/View.js:12:5)
//	src/main/java/bridge/view/View.java:12: error: ';' expected
//	at bridge.view.View.print(View.java:12)
func (s File) placeIn(frame string) (transcript.Place, bool) {
	folder, file := path.Split(s.Path)
	before, after, found := strings.Cut(frame, file+":")
	if !found {
		return transcript.Place{}, false
	}
	line, err := strconv.Atoi(after[:len(after)-len(strings.TrimLeft(after, "0123456789"))])
	// Kotlin numbers the code that it inlines past the end of the file, and not all of it can be traced back.
	if err != nil || line > strings.Count(s.Text, "\n")+1 {
		return transcript.Place{}, false
	}
	lead, hasFolder := strings.CutSuffix(before, folder)
	isWholePath := lead == "" || strings.HasSuffix(lead, " ") || strings.HasSuffix(lead, " (")
	isByPath := hasFolder && isWholePath
	return transcript.Place{File: s.Path, Line: line}, isByPath || s.declaresClassOf(before)
}

// declaresClassOf reports whether the start of a JVM's frame, such as
// "at bridge.view.View.print(", names a class in the source's package.
func (s File) declaresClassOf(start string) bool {
	method, isJVMs := strings.CutSuffix(strings.TrimPrefix(strings.TrimSpace(start), "at "), "(")
	names := strings.Split(method, ".")
	if !isJVMs || len(names) < 2 || strings.HasSuffix(method, " ") {
		return false
	}
	return strings.Join(names[:len(names)-2], ".") == s.Package
}

// Declaration returns where a class is declared, wherever the solution has put it.
func (fs *Files) Declaration(class string) transcript.Stack {
	return firstLine(fs.All, regexp.MustCompile(`\b((class|interface|object)\s+`+class+`\b|(const|let|var)\s+`+class+`\s*=\s*\{)`).MatchString)
}

// Main returns where the main file declares what the template's test starts.
func (fs *Files) Main() transcript.Stack {
	return fs.LineIn(fs.Entry(), `\bclass\s+App\b|\b(void|fun)\s+main\b`)
}

// LineIn returns the first line of one file that matches a pattern, comments aside.
func (fs *Files) LineIn(file, pattern string) transcript.Stack {
	return firstLine([]File{fs.File(file)}, regexp.MustCompile(pattern).MatchString)
}

// firstLine returns the first line of code that is wanted, comments aside.
func firstLine(sources []File, wanted func(line string) bool) transcript.Stack {
	for _, src := range sources {
		if i := slices.IndexFunc(strings.Split(WithoutComments(src.Text), "\n"), wanted); i >= 0 {
			return transcript.Stack{{File: src.Path, Line: i + 1}}
		}
	}
	return nil
}

// Code returns the line of the source at a place, without its comment.
func (fs *Files) Code(at transcript.Place) string {
	if lines := strings.Split(WithoutComments(fs.File(at.File).Text), "\n"); 0 < at.Line && at.Line <= len(lines) {
		return lines[at.Line-1]
	}
	return ""
}

// EntryPlace returns where the line belongs that lets the course find the game:
// an export at the end of its file, and a package at the top.
func (fs *Files) EntryPlace() transcript.Place {
	at := transcript.Place{File: fs.Entry(), Line: 1}
	if fs.Language == JavaScript {
		at.Line += strings.Count(strings.TrimRight(fs.File(at.File).Text, "\r\n"), "\n")
	}
	return at
}

// RealName returns the file that a require at some place would load, if letter case did not matter.
func (fs *Files) RealName(from transcript.Place, request string) (string, bool) {
	wanted := path.Join(path.Dir(from.File), request)
	for _, src := range fs.All {
		for _, ending := range []string{"", ".js", "/index.js"} {
			if strings.HasPrefix(request, ".") && strings.EqualFold(src.Path, wanted+ending) {
				return src.Path, true
			}
		}
	}
	return "", false
}
