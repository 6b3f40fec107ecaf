package template

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
)

// locate returns the first of the solution's own places that a stack trace or a
// compiler names. This alone decides whose a frame is: it is the solution's if it names
// one of the files that were read from its folder.
func (s *Solution) locate(trace string) (own transcript.Stack) {
	for frame := range strings.Lines(strings.ReplaceAll(trace, `\`, "/")) {
		for _, src := range s.sources {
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
func (s source) placeIn(frame string) (transcript.Place, bool) {
	folder, file := path.Split(s.path)
	before, after, found := strings.Cut(frame, file+":")
	if !found {
		return transcript.Place{}, false
	}
	line, err := strconv.Atoi(after[:len(after)-len(strings.TrimLeft(after, "0123456789"))])
	// Kotlin numbers the code that it inlines past the end of the file.
	if err != nil || line > strings.Count(s.text, "\n")+1 {
		return transcript.Place{}, false
	}
	lead, hasFolder := strings.CutSuffix(before, folder)
	isWholePath := lead == "" || strings.HasSuffix(lead, " ") || strings.HasSuffix(lead, " (")
	isByPath := hasFolder && isWholePath
	return transcript.Place{File: s.path, Line: line}, isByPath || s.declaresClassOf(before)
}

// declaresClassOf reports whether the start of a JVM's frame, such as
// "at bridge.view.View.print(", names a class in the source's package.
func (s source) declaresClassOf(start string) bool {
	method, isJVMs := strings.CutSuffix(strings.TrimPrefix(strings.TrimSpace(start), "at "), "(")
	names := strings.Split(method, ".")
	if !isJVMs || len(names) < 2 || strings.HasSuffix(method, " ") {
		return false
	}
	return strings.Join(names[:len(names)-2], ".") == s.pkg
}

// Find returns where a printed sentence stands in a string of the source. What
// follows its last colon may have been filled in.
func (s *Solution) Find(sentence string) transcript.Stack {
	for _, wanted := range []string{sentence, sentence[:strings.LastIndex(sentence, ":")+1]} {
		isInAString := func(line string) bool {
			code, _, found := strings.Cut(line, wanted)
			return wanted != "" && found && strings.ContainsAny(code, "\"'`")
		}
		if at := firstLine(s.sources, isInAString); at != nil {
			return at
		}
	}
	return nil
}

// Declaration returns where a class is declared, wherever the solution has put it.
func (s *Solution) Declaration(class string) transcript.Stack {
	return firstLine(s.sources, regexp.MustCompile(`\b((class|interface|object)\s+`+class+`\b|(const|let|var)\s+`+class+`\s*=\s*\{)`).MatchString)
}

// MainLine returns how the function that a JVM starts must be declared.
func (s *Solution) MainLine() string { return s.language.mainLine }

// Main returns where the main file declares what the template's test starts.
func (s *Solution) Main() transcript.Stack {
	return firstLine([]source{s.file(s.language.entry)}, regexp.MustCompile(`\bclass\s+App\b|\b(void|fun)\s+main\b`).MatchString)
}

// firstLine returns the first line of code that is wanted, comments aside.
func firstLine(sources []source, wanted func(line string) bool) transcript.Stack {
	for _, src := range sources {
		if i := slices.IndexFunc(strings.Split(withoutComments(src.text), "\n"), wanted); i >= 0 {
			return transcript.Stack{{File: src.path, Line: i + 1}}
		}
	}
	return nil
}

func (s *Solution) file(name string) source {
	if i := slices.IndexFunc(s.sources, func(src source) bool { return src.path == name }); i >= 0 {
		return s.sources[i]
	}
	return source{}
}

// Code returns the line of the source at a place, without its comment.
func (s *Solution) Code(at transcript.Place) string {
	if lines := strings.Split(withoutComments(s.file(at.File).text), "\n"); 0 < at.Line && at.Line <= len(lines) {
		return lines[at.Line-1]
	}
	return ""
}

// EntryLine returns the line that lets the course find the game, and where it belongs:
// an export at the end of its file, and a package at the top.
func (s *Solution) EntryLine() (string, transcript.Place) {
	at := transcript.Place{File: s.language.entry, Line: 1}
	if at.File == nodeEntry {
		at.Line += strings.Count(strings.TrimRight(s.file(at.File).text, "\r\n"), "\n")
	}
	return s.language.entryLine, at
}

// RealName returns the file that a require at some place would load, if letter case did not matter.
func (s *Solution) RealName(from transcript.Place, request string) (string, bool) {
	wanted := path.Join(path.Dir(from.File), request)
	for _, src := range s.sources {
		for _, ending := range []string{"", ".js", "/index.js"} {
			if strings.HasPrefix(request, ".") && strings.EqualFold(src.path, wanted+ending) {
				return src.path, true
			}
		}
	}
	return "", false
}
