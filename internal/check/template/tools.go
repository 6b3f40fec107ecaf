package template

import (
	"cmp"
	"context"
	"io/fs"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const oldestJDK = 11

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

// kotlinLibrary returns the folder of the Kotlin compiler's jars: that of the kotlinc
// on the PATH, or else IntelliJ IDEA's.
func (b *builder) kotlinLibrary() string {
	const jar, plugin = "/lib/kotlin-compiler.jar", "/plugins/Kotlin/kotlinc/lib/kotlin-compiler.jar"
	var found, besideIDEA []string
	for _, folder := range filepath.SplitList(b.Getenv("PATH")) {
		if bin := programIn(folder, "kotlinc"); bin != "" { // Homebrew, conda and snap put a script there.
			found = append(found, glob(filepath.Dir(bin), jar[1:], "libexec"+jar, "libexec/kotlin"+jar, "share/kotlin"+jar)...)
			found = append(found, glob(filepath.Dir(folder), "kotlin/current"+jar)...)
		}
		if bin := cmp.Or(programIn(folder, "idea"), programIn(folder, "idea.sh")); bin != "" {
			besideIDEA = append(besideIDEA, glob(filepath.Dir(bin), plugin[1:])...)
		}
	}
	found = slices.Concat(found, besideIDEA,
		glob(b.Home, "Applications/IntelliJ*/Contents"+plugin, ".local/share/JetBrains/Toolbox/apps/*"+plugin,
			".local/share/JetBrains/Toolbox/apps/*/ch-*/*"+plugin, "idea*"+plugin),
		glob(b.Getenv("LOCALAPPDATA"), "Programs/IntelliJ*"+plugin, "JetBrains/Toolbox/apps/*/ch-*/*"+plugin),
		glob(b.Getenv("ProgramFiles"), "JetBrains/IntelliJ*"+plugin),
		glob("/", "Applications/IntelliJ*/Contents"+plugin, "opt/i[dn]*"+plugin, "snap/intellij*/current"+plugin, "usr/share/idea*"+plugin),
	)
	if len(found) == 0 {
		return ""
	}
	return filepath.Dir(found[0])
}

// testJars returns the jars in Gradle's cache that the real library brings with it.
func (b *builder) testJars() []string {
	var jars []string
	cache := filepath.Join(cmp.Or(b.Getenv("GRADLE_USER_HOME"), filepath.Join(b.Home, ".gradle")), "caches/modules-2/files-2.1")
	for _, group := range []string{"org.assertj", "org.junit*", "org.mockito", "org.opentest4j", "org.apiguardian", "org.objenesis", "net.bytebuddy", "com.github.woowacourse-projects"} {
		for _, jar := range glob(resolved(cache), group+"/*/*/*/*.jar") {
			if !strings.HasSuffix(jar, "-sources.jar") && !strings.HasSuffix(jar, "-javadoc.jar") {
				jars = append(jars, jar)
			}
		}
	}
	return jars
}
