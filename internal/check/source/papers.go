package source

import (
	iofs "io/fs"
	"path"
	"slices"
	"strings"
)

// The files here are no part of the game, and are read only when the requirements ask for them.

// Tests returns the solution's test files.
func (fs *Files) Tests() (tests []File) {
	_ = iofs.WalkDir(fs.Folder, ".", func(name string, entry iofs.DirEntry, err error) error {
		switch {
		case err != nil, name == ".":
			return nil //nolint:nilerr // What cannot be read is left out.
		case entry.IsDir() && isAnothersFile(entry.Name()):
			return iofs.SkipDir
		case !isAnothersFile(entry.Name()) && slices.Contains(fs.extensions, path.Ext(name)) && fs.isTest(name):
			tests = append(tests, newFile(name, "", fs.read(name)))
		}
		return nil
	})
	return tests
}

// HasFeatureList reports whether docs/README.md, in whatever letter case it is named, has any text.
func (fs *Files) HasFeatureList() bool {
	// A blank file may hold a byte-order mark, and in UTF-16 zero bytes.
	withoutMarks := strings.NewReplacer("\ufeff", "", "\xff\xfe", "", "\xfe\xff", "").Replace
	named, _ := iofs.Glob(fs.Folder, "[dD][oO][cC][sS]/*")
	return slices.ContainsFunc(named, func(name string) bool {
		return strings.EqualFold(name, "docs/README.md") && strings.Trim(withoutMarks(fs.read(name)), "\x00 \t\r\n") != ""
	})
}

// read returns nothing for what is no regular file, since a named pipe would wait for ever.
func (fs *Files) read(name string) string {
	if info, err := iofs.Stat(fs.Folder, name); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	text, _ := iofs.ReadFile(fs.Folder, name)
	return string(text)
}
