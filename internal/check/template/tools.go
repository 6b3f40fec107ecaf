package template

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/source"
)

// version returns the first version number in some text.
func version(said string) string { return regexp.MustCompile(`\d+(\.\d+)*`).FindString(said) }

// numbers returns the parts of that version. Text with none is version 0.
func numbers(said string) (parts []int) {
	for part := range strings.SplitSeq(version(said), ".") {
		n, _ := strconv.Atoi(part)
		parts = append(parts, n)
	}
	return parts
}

// major returns the first part. Java 8 calls itself 1.8, which is as old as need be.
func major(said string) int { return numbers(said)[0] }

// compareVersions orders two texts by their versions, so that 2025.10 comes after 2025.3.
func compareVersions(a, b string) int { return slices.Compare(numbers(a), numbers(b)) }

// glob returns what matches some patterns below a folder, the last name first.
func glob(folder string, patterns ...string) (paths []string) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(folder), pattern)
		for _, name := range slices.Backward(names) {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}

// programIn returns the folder that a program in some folder really is in, or nothing.
func programIn(folder, name string) string {
	program, err := exec.LookPath(filepath.Join(folder, name))
	if err != nil || !filepath.IsAbs(folder) {
		return ""
	}
	return filepath.Dir(source.Resolved(program))
}
