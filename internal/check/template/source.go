package template

import (
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// source is a file of the solution.
type source struct {
	path string // from the folder, with slashes
	text string
	// pkg is the package that a Java or Kotlin file declares. It need not be its folder.
	pkg string
}

// readSources reads the files below a root that have one of some extensions.
func (b *builder) readSources(root string, extensions ...string) {
	files := os.DirFS(b.folder)
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && name != root && isNotTheGames(entry.Name()):
			return fs.SkipDir
		case slices.Contains(extensions, path.Ext(name)) && !isNotTheGames(entry.Name()):
			if text, err := fs.ReadFile(files, name); err == nil { // If not, running it says so.
				s := source{path: name, text: string(text)}
				if ext := path.Ext(name); ext == ".java" || ext == ".kt" {
					s.pkg = packageOf(s.text)
				}
				b.sources = append(b.sources, s)
			}
		}
		return nil //nolint:nilerr // What cannot be read is left out.
	})
}

// packageOf returns the package that a source declares, or nothing.
func packageOf(text string) string {
	for line := range strings.Lines(withoutComments(strings.TrimPrefix(text, "\ufeff"))) {
		statement, _, _ := strings.Cut(line, ";")
		if words := strings.Fields(statement); len(words) > 1 && words[0] == "package" {
			return strings.ReplaceAll(strings.Join(words[1:], ""), "`", "")
		}
	}
	return ""
}

// isNotTheGames recognises libraries and tests, and by their dot the files of an editor or a system.
func isNotTheGames(name string) bool {
	return name == "node_modules" || name == "__tests__" || strings.HasPrefix(name, ".")
}

// withoutComments blanks the comments of a source or a build file, and keeps its lines
// where they are. A string may hold what looks like a comment, as a web address does.
func withoutComments(text string) string {
	return stringOrComment().ReplaceAllStringFunc(text, func(match string) string {
		if strings.HasPrefix(match, "/") {
			return " " + strings.Repeat("\n", strings.Count(match, "\n"))
		}
		return match
	})
}

// It is compiled when first wanted, so that a game does not pay for it at its start.
var stringOrComment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|//.*|/\*(?s:.*?)\*/`)
})

// upwards yields a folder and each one above it.
func upwards(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for f := resolved(folder); yield(f) && filepath.Dir(f) != f; f = filepath.Dir(f) {
			continue
		}
	}
}
