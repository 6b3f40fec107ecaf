// Package source holds the files of a solution that was made from one of the assignment's
// templates, and finds places in them. It knows nothing of games.
package source

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Language is that of a template. Its value is the file by which the template is known.
type Language string

// These are the three templates.
const (
	JavaScript Language = "src/App.js"
	Kotlin     Language = "src/main/kotlin/bridge/Application.kt"
	Java       Language = "src/main/java/bridge/Application.java"
)

// Template is what the assignment settles for one language.
type Template struct {
	Language Language
	// EntryLine is what the main file must say, for the course to find the game in it.
	EntryLine string
	// MainLine is how that file must declare the function that a JVM starts.
	MainLine string
	Test     string // the command that runs the template's own test

	// The sources lie below the root, and have one of the extensions.
	root       string
	extensions []string
	buildFiles []string // of which the first that is there counts
}

// Entry returns the path of the main file.
func (t Template) Entry() string { return string(t.Language) }

func templates() []Template {
	gradle := []string{"build.gradle", "build.gradle.kts"}
	gradleTest := filepath.FromSlash("./gradlew test") // Windows' cmd takes no slash there.
	return []Template{
		// Some solutions keep their constants beside src, so the whole folder is read.
		{JavaScript, "module.exports = App;", "", "npm test", ".", []string{".js", ".cjs", ".mjs"}, []string{"package.json"}},
		// A Kotlin folder may keep Java sources too, so it comes first.
		{Kotlin, "package bridge", "fun main() {", gradleTest, "src/main", []string{".kt", ".java"}, gradle},
		{Java, "package bridge;", "public static void main(String[] args) {", gradleTest, "src/main/java", []string{".java"}, gradle},
	}
}

func templateOf(folder string) (Template, bool) {
	for _, t := range templates() {
		if info, err := os.Stat(filepath.Join(folder, t.Entry())); err == nil && !info.IsDir() {
			return t, true
		}
	}
	return Template{}, false
}

// HasSolution reports whether a folder was made from one of the templates.
func HasSolution(folder string) bool {
	_, found := templateOf(folder)
	return found
}

// Above returns the nearest folder with a solution, from one upwards.
func Above(folder string) (nearest string, found bool) {
	for f := range Upwards(folder) {
		if HasSolution(f) {
			return f, true
		}
	}
	return "", false
}

// IsCode reports whether a file has the name of a source in one of the templates' languages.
func IsCode(file string) bool {
	extension := strings.ToLower(filepath.Ext(file))
	return slices.ContainsFunc(templates(), func(t Template) bool { return slices.Contains(t.extensions, extension) })
}

// Upwards yields a folder and each one above it.
func Upwards(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for f := Resolved(folder); yield(f) && filepath.Dir(f) != f; f = filepath.Dir(f) {
			continue
		}
	}
}

// Resolved returns a path as a stack trace would show it.
func Resolved(p string) string {
	if whole, err := filepath.Abs(p); err == nil {
		p = whole
	}
	if target, err := filepath.EvalSymlinks(p); err == nil {
		return target
	}
	return p
}
