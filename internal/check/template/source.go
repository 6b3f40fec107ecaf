package template

import (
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
	// actual is its whole path once links are followed, which is how Node names it.
	actual string
	text   string
	// pkg is the package that a Java or Kotlin file declares. It need not be its folder.
	pkg string
}

// readSources reads the files below a root that have one of some extensions. It follows
// links, as Node and Gradle do. What cannot be read is left out.
func (b *builder) readSources(root string, extensions ...string) {
	var (
		seen  = map[string]bool{} // by real path, so that nothing is read twice
		links []string
		visit func(name string)
	)
	visit = func(name string) {
		actual := resolved(filepath.Join(b.folder, name))
		info, err := os.Stat(actual)
		if err != nil || seen[actual] {
			return
		}
		seen[actual] = true
		if info.Mode().IsRegular() && slices.Contains(extensions, path.Ext(name)) {
			b.readSource(name, actual)
		}
		if !info.IsDir() {
			return
		}
		entries, _ := os.ReadDir(actual)
		for _, entry := range entries {
			switch child := path.Join(name, entry.Name()); {
			case isNotTheGames(entry.Name()):
			case entry.IsDir(), entry.Type().IsRegular():
				visit(child)
			case strings.HasPrefix(child+"/", "src/"): // A link elsewhere may lead to a whole disk of other things.
				links = append(links, child)
			}
		}
	}
	// A link back to a folder above the root would bring in the tests, or the whole disk.
	for above := range upwards(filepath.Join(b.folder, root, "..")) {
		seen[above] = true
	}
	visit(root)
	// Links come last, so that a file with two names is known by its own.
	for i := 0; i < len(links); i++ {
		visit(links[i])
	}
}

func (b *builder) readSource(name, actual string) {
	text, err := os.ReadFile(actual)
	if err != nil {
		return
	}
	s := source{path: name, actual: actual, text: string(text)}
	if ext := path.Ext(name); ext == ".java" || ext == ".kt" {
		s.pkg = packageOf(s.text)
	}
	b.sources = append(b.sources, s)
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
