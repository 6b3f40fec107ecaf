package source

import (
	iofs "io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// File is a file of the solution.
type File struct {
	Path string // from the folder, with slashes
	// Actual is its whole path once links are followed, which is how Node names it.
	Actual string
	Text   string
	// Package is the one that a Java or Kotlin file declares. It need not be its folder.
	Package string

	outline func() (Outline, error) // of JavaScript
}

// At returns the place of one of the file's lines.
func (f File) At(line int) transcript.Stack { return transcript.Stack{{File: f.Path, Line: line}} }

// LineOf returns the number of the line that some byte of the file is on.
func (f File) LineOf(offset int) int { return 1 + strings.Count(f.Text[:offset], "\n") }

// Files are the sources of one solution.
type Files struct {
	*Language
	All []File
	// Folder is where they lie.
	Folder iofs.FS
	// ParseOnJVM gives the outline of a Java or Kotlin file, which takes the tools of its language.
	ParseOnJVM func(File) (Outline, error)
	// Build is package.json or the Gradle script with its comments blanked, if there is one.
	Build File
	// Manifest is what that package.json says.
	Manifest Manifest
	// OnDisk has the path of each file that can be loaded, by the name that it has in a clone.
	// The two differ where git has missed a rename.
	OnDisk map[string]string

	clone *clone // or nil, if the folder is none
}

func newFile(name, actual, text string) File {
	f := File{Path: name, Actual: actual, Text: text, outline: parsedOnce(text)}
	if ext := path.Ext(name); ext == ".java" || ext == ".kt" {
		f.Package = packageOf(text)
	}
	return f
}

// Add adds a file. The main file of a template settles the language, if that is open.
func (fs *Files) Add(name, actual, text string) {
	fs.All, fs.OnDisk[name] = append(fs.All, newFile(name, actual, text)), name
	for _, t := range languages {
		if fs.Language == nil && t.Entry == name {
			fs.Language = t
		}
	}
}

// File returns the file of some path, or an empty one.
func (fs *Files) File(name string) File {
	file, _ := pick.First(fs.All, func(f File) bool { return f.Path == name })
	return file
}

// Read reads the sources in a folder, if it has a solution. It follows links, as Node and
// Gradle do. What cannot be read is left out.
func Read(folder string) (*Files, bool) {
	t, found := languageOf(folder)
	if !found {
		return nil, false
	}
	var (
		fs    = &Files{Language: t, Folder: os.DirFS(folder), OnDisk: map[string]string{}}
		seen  = map[string]bool{} // by real path, so that nothing is read twice
		links []string
		visit func(name string)
	)
	visit = func(name string) {
		actual := Resolved(filepath.Join(folder, name))
		info, err := os.Stat(actual)
		if err != nil || seen[actual] {
			return
		}
		seen[actual] = true
		if info.Mode().IsRegular() && slices.Contains(t.extensions, path.Ext(name)) {
			if text, err := os.ReadFile(actual); err == nil {
				fs.Add(name, actual, string(text))
			}
		} else if info.Mode().IsRegular() && t.canLoad(name) {
			fs.OnDisk[name] = name
		}
		if !info.IsDir() {
			return
		}
		entries, _ := os.ReadDir(actual)
		for _, entry := range entries {
			switch child := path.Join(name, entry.Name()); {
			case isAnothersFile(entry.Name()), entry.Name() == "__tests__":
			case entry.IsDir(), entry.Type().IsRegular():
				visit(child)
			case strings.HasPrefix(child+"/", "src/"): // A link elsewhere may lead to a whole disk of other things.
				links = append(links, child)
			}
		}
	}
	// A link back to a folder above the root would bring in the tests, or the whole disk.
	for _, above := range Upwards(filepath.Join(folder, t.root, "..")) {
		seen[above] = true
	}
	visit(t.root)
	// Links come last, so that a file with two names is known by its own.
	for i := 0; i < len(links); i++ {
		visit(links[i])
	}
	for _, name := range slices.Backward(t.buildFiles) {
		if text, err := os.ReadFile(filepath.Join(folder, name)); err == nil {
			fs.Build = File{Path: name, Text: WithoutComments(string(text))}
		}
	}
	fs.Manifest, _ = ReadManifest(folder)
	return fs, true
}

// packageOf returns the package that a source declares, or nothing.
func packageOf(text string) string {
	for line := range strings.Lines(WithoutComments(strings.TrimPrefix(text, "\ufeff"))) {
		statement, _, _ := strings.Cut(line, ";")
		if words := strings.Fields(statement); len(words) > 1 && words[0] == "package" {
			return strings.ReplaceAll(strings.Join(words[1:], ""), "`", "")
		}
	}
	return ""
}

// isAnothersFile recognises libraries, and by their dot the files of an editor or a system.
func isAnothersFile(name string) bool { return name == "node_modules" || strings.HasPrefix(name, ".") }
