package template

import (
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// source is a file of the solution, by its path from the folder.
type source struct{ path, text string }

// Place is a line of the source, as FILE:LINE.
type Place string

// readSources reads the files below a root that have one of some extensions.
func (b *builder) readSources(root string, extensions ...string) {
	files := os.DirFS(b.folder)
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && entry.Name() == "node_modules":
			return fs.SkipDir
		// Names that start with a dot are an editor's or a system's.
		case slices.Contains(extensions, path.Ext(name)) && !strings.HasPrefix(entry.Name(), "."):
			if text, err := fs.ReadFile(files, name); err == nil { // If not, running it says so.
				b.sources = append(b.sources, source{name, string(text)})
			}
		}
		return nil //nolint:nilerr // What cannot be read is left out.
	})
}

// upwards yields a folder and each one above it.
func upwards(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for f := resolved(folder); yield(f) && filepath.Dir(f) != f; f = filepath.Dir(f) {
			continue
		}
	}
}

// Locate returns the first place in the source that a stack trace or a compiler names.
func (s *Solution) Locate(said string) Place {
	for line := range strings.Lines(strings.ReplaceAll(said, `\`, "/")) {
		var elsewhere Place
		for _, src := range s.sources {
			if at := src.namedIn(line, src.path); at != "" {
				return at
			}
			// The JVM names a class and a bare file, which need not be in its package's folder.
			class := strings.TrimPrefix(strings.TrimSpace(line), "at ")
			at := src.namedIn(line, "("+path.Base(src.path))
			if at == "" || strings.HasPrefix(class, "camp.") || strings.HasPrefix(class, "java.") {
				continue
			}
			if elsewhere = at; strings.Contains("."+class, "."+path.Base(path.Dir(src.path))+"."+strings.TrimSuffix(path.Base(src.path), path.Ext(src.path))) {
				return at
			}
		}
		if elsewhere != "" {
			return elsewhere
		}
	}
	return ""
}

// namedIn returns the place in the source that a line gives after some name of it.
func (s source) namedIn(line, name string) Place {
	before, rest, _ := strings.Cut(line, name+":")
	number := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]
	if number == "" || strings.Contains(before, "node_modules") {
		return ""
	}
	return Place(s.path + ":" + number)
}

// Find returns where a printed sentence stands in a string of the source. What
// follows its last colon may have been filled in.
func (s *Solution) Find(sentence string) Place {
	for _, wanted := range []string{sentence, sentence[:strings.LastIndex(sentence, ":")+1]} {
		for _, src := range s.sources {
			for i, line := range strings.Split(src.text, "\n") {
				code, _, found := strings.Cut(line, wanted)
				if wanted != "" && found && strings.ContainsAny(code, "\"'`") && !strings.Contains(code, "//") && !strings.HasPrefix(strings.TrimSpace(code), "*") {
					return Place(fmt.Sprint(src.path, ":", i+1))
				}
			}
		}
	}
	return ""
}
