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

	"bridgegame/internal/check/transcript"
)

// version returns the first version number in some text.
func version(said string) string { return regexp.MustCompile(`\d+(\.\d+)*`).FindString(said) }

// major returns the first part of that, or 0. Java 8 calls itself 1.8, which is as old as need be.
func major(said string) int {
	first, _, _ := strings.Cut(version(said), ".")
	n, _ := strconv.Atoi(first)
	return n
}

// glob returns what matches some patterns below a folder, the newest version first.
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
	return filepath.Dir(resolved(program))
}

// complaint returns a tool's own error as one line, without its warnings and its stack.
func complaint(said string) string {
	const mostLines = 4
	var kept []string
	isOwn := func(string) bool { return false }
	for _, line := range transcript.WithoutStack(strings.Split(strings.ReplaceAll(said, "\r", ""), "\n"), isOwn) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(strings.ToLower(line), "warning:") && len(kept) < mostLines {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, " ")
}
