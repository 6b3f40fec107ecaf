package template

import (
	"cmp"
	"context"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const oldestJDK = 11

// jdk is a JDK that is new enough. Its java and javac are in the one folder.
type jdk struct{ bin, version string }

func (j jdk) tool(name string) string { return filepath.Join(j.bin, name) }

// jdks yields those on the PATH, in JAVA_HOME, and where IntelliJ IDEA downloads them.
func (b *builder) jdks(ctx context.Context) iter.Seq[jdk] {
	folders := slices.Concat(
		filepath.SplitList(b.Getenv("PATH")),
		glob(b.Getenv("JAVA_HOME"), "bin"),
		glob(b.Home, ".jdks/*/bin", "Library/Java/JavaVirtualMachines/*/Contents/Home/bin"),
	)
	return func(yield func(jdk) bool) {
		seen := map[string]bool{"": true}
		for _, folder := range folders {
			// A version manager's javac is a link to a program of its own.
			j := jdk{bin: programIn(folder, "javac")}
			if j.bin != "" && programIn(j.bin, "java") == "" {
				j.bin = folder
			}
			if seen[j.bin] {
				continue
			}
			seen[j.bin] = true
			if j.version = b.versionOf(ctx, j); major(j.version) >= oldestJDK && !yield(j) {
				return
			}
		}
	}
}

// versionOf reads the file in which a JDK names its version. A folder with none has
// stand-ins for the tools, which are asked: the stub of macOS then fails.
func (b *builder) versionOf(ctx context.Context, j jdk) string {
	release, _ := os.ReadFile(filepath.Join(j.bin, "..", "release"))
	if _, said, ok := strings.Cut(string(release), `JAVA_VERSION="`); ok {
		return version(said)
	}
	compiler, compilerErr := b.run(ctx, j.tool("javac"), "-version")
	runtime, runtimeErr := b.run(ctx, j.tool("java"), "-version")
	_, compiler, _ = strings.Cut(compiler, "javac ")
	_, runtime, _ = strings.Cut(runtime, `version "`)
	if cmp.Or(compilerErr, runtimeErr) != nil || major(runtime) < major(compiler) {
		return ""
	}
	return version(compiler)
}
