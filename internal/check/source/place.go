package source

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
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
func (f File) placeIn(frame string) (transcript.Place, bool) {
	folder, file := path.Split(f.Path)
	before, after, found := strings.Cut(frame, file+":")
	if !found {
		return transcript.Place{}, false
	}
	line, err := strconv.Atoi(after[:len(after)-len(strings.TrimLeft(after, "0123456789"))])
	// Kotlin numbers the code that it inlines past the end of the file, and not all of it can be traced back.
	if err != nil || line > f.LineOf(len(f.Text)) {
		return transcript.Place{}, false
	}
	lead, hasFolder := strings.CutSuffix(before, folder)
	isWholePath := lead == "" || strings.HasSuffix(lead, " ") || strings.HasSuffix(lead, " (")
	isByPath := hasFolder && isWholePath
	return transcript.Place{File: f.Path, Line: line}, isByPath || f.declaresClassOf(before)
}

// declaresClassOf reports whether the start of a JVM's frame, such as
// "at bridge.view.View.print(", names a class in the source's package.
func (f File) declaresClassOf(start string) bool {
	method, isJVMs := strings.CutSuffix(strings.TrimPrefix(strings.TrimSpace(start), "at "), "(")
	names := strings.Split(method, ".")
	if !isJVMs || len(names) < 2 || strings.HasSuffix(method, " ") {
		return false
	}
	return strings.Join(names[:len(names)-2], ".") == f.Package
}

// Declaration returns where a class is declared, wherever the solution has put it.
func (fs *Files) Declaration(class string) transcript.Stack {
	for _, f := range fs.All {
		if at := fs.First(f.Path, Class, class); len(at) > 0 {
			return at
		}
	}
	return nil
}

// Main returns where the main file declares what the template's test starts.
func (fs *Files) Main() transcript.Stack {
	if fs.IsScript {
		return fs.First(fs.Entry, Class, "App")
	}
	return fs.First(fs.Entry, Function, "main")
}

// First returns the place of a file's first node of some kind and name, if it has one.
func (fs *Files) First(file string, kind Kind, name string) transcript.Stack {
	outline, _ := fs.Outline(fs.File(file))
	if n, found := pick.First(outline.Each(kind), func(n *Node) bool { return n.Name == name }); found {
		return fs.File(file).At(n.Line)
	}
	return nil
}

// NamesAt returns the names of the nodes of some kinds on one line.
func (fs *Files) NamesAt(at transcript.Place, kinds ...Kind) []string {
	outline, _ := fs.Outline(fs.File(at.File))
	there := pick.All(outline.Each(kinds...), func(n *Node) bool { return n.Line == at.Line })
	return pick.Each(there, func(n *Node) string { return n.Name })
}

// EntryPlace returns where the line belongs that lets the course find the game:
// an export at the end of its file, and a package at the top.
func (fs *Files) EntryPlace() transcript.Place {
	at := transcript.Place{File: fs.Entry, Line: 1}
	if fs.IsScript {
		at.Line += strings.Count(strings.TrimRight(fs.File(at.File).Text, "\r\n"), "\n")
	}
	return at
}

// RealName returns the file that a require in another would load if letter case did not matter, or nothing.
func (fs *Files) RealName(from, request string) (name string) {
	for _, ending := range []string{"", ".js", ".json", "/index.js"} {
		if name == "" && strings.HasPrefix(request, ".") {
			name = fs.NameLike(path.Join(path.Dir(from), request) + ending)
		}
	}
	return name
}

// Spells reports whether a require in one file has the letter case of another's path.
func Spells(from, request, file string) bool {
	return strings.HasPrefix(file, path.Join(path.Dir(from), request))
}

// Search returns the lines of the solution's own code that fit a pattern, comments aside.
func (fs *Files) Search(pattern *regexp.Regexp) (found transcript.Stack) {
	for _, f := range fs.Own() {
		for row, line := range strings.Split(WithoutComments(f.Text), "\n") {
			if pattern.MatchString(line) {
				found = append(found, f.At(row+1)...)
			}
		}
	}
	return found
}
