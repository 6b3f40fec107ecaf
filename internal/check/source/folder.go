package source

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"bridgegame/internal/pick"
)

func languageOf(folder string) (*Language, bool) {
	return pick.First(languages, func(t *Language) bool {
		info, err := os.Stat(filepath.Join(folder, t.Entry))
		return err == nil && !info.IsDir()
	})
}

// HasSolution reports whether a folder was made from one of the templates.
func HasSolution(folder string) bool {
	_, found := languageOf(folder)
	return found
}

// Above returns the nearest folder with a solution, from one upwards.
func Above(folder string) (nearest string, found bool) {
	return pick.First(Upwards(folder), HasSolution)
}

// IsCode reports whether a file has the name of a source in one of the templates' languages.
func IsCode(file string) bool {
	extension := strings.ToLower(filepath.Ext(file))
	return slices.ContainsFunc(languages, func(t *Language) bool { return slices.Contains(t.extensions, extension) })
}

// Upwards returns a folder and each one above it.
func Upwards(folder string) (folders []string) {
	for f := Resolved(folder); !slices.Contains(folders, f); f = filepath.Dir(f) {
		folders = append(folders, f)
	}
	return folders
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

// MovedEntry returns a template's main file that lies elsewhere below src, and where it belongs.
func MovedEntry(folder string) (moved, due string) {
	_ = fs.WalkDir(os.DirFS(folder), "src", func(name string, _ fs.DirEntry, _ error) error {
		for _, t := range languages {
			if moved == "" && strings.EqualFold(path.Base(name), path.Base(t.Entry)) {
				moved, due = name, t.Entry
			}
		}
		return nil
	})
	return moved, due
}
