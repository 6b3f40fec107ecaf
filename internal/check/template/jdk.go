package template

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const oldestJDK = 11

// jdk is a Java Development Kit. Its java and javac are in the one folder.
type jdk struct{ bin, version string }

func (j jdk) tool(name string) string { return filepath.Join(j.bin, name) }

// jdkSearch goes through the folders that may hold a JDK: those on the PATH, then JAVA_HOME, and
// then those that are installed elsewhere, the highest version first.
type jdkSearch struct {
	builder
	folders []string // that are left
	seen    map[string]bool
	refusal string // of the first that did not run
}

func (b builder) searchJDKs() *jdkSearch {
	folders := slices.Concat(filepath.SplitList(b.Getenv("PATH")), glob(b.Getenv("JAVA_HOME"), "bin"), b.installedJDKs())
	return &jdkSearch{builder: b, folders: folders, seen: map[string]bool{"": true}}
}

// next returns the next JDK that is new enough, or the error that there is no more.
func (s *jdkSearch) next(ctx context.Context) (jdk, error) {
	for len(s.folders) > 0 {
		bin := binOf(s.folders[0])
		s.folders = s.folders[1:]
		if s.seen[bin] {
			continue
		}
		s.seen[bin] = true
		switch j, err := s.identify(ctx, bin); {
		case isSilence(err), major(j.version) >= oldestJDK:
			return j, err
		case err != nil:
			s.refusal = cmp.Or(s.refusal, " "+err.Error())
		}
	}
	return jdk{}, Missing(s.Say.JDK.With(oldestJDK) + s.refusal)
}

// installedJDKs returns the bin folders of the JDKs that an IDE, Gradle, Homebrew or an installer
// for macOS has put in its usual place. The highest version comes first.
func (b builder) installedJDKs() (bins []string) {
	homes := slices.Concat(
		glob(b.Home, ".jdks/*", "Library/Java/JavaVirtualMachines/*"),
		// Older versions of Gradle leave a JDK one folder deeper, as it was in its archive.
		glob(b.gradleHome(), "jdks/*", "jdks/*/*"),
		glob(b.Root, "Library/Java/JavaVirtualMachines/*"),
	)
	homebrews := append([]string{b.Getenv("HOMEBREW_PREFIX")}, glob(b.Root, "opt/homebrew", "usr/local")...)
	for _, homebrew := range homebrews {
		homes = append(homes, glob(homebrew, "opt/openjdk*", "opt/openjdk*/libexec/openjdk.jdk")...)
	}
	for _, ide := range b.ideFolders() {
		homes = append(homes, glob(ide, "jbr", "Contents/jbr")...)
	}
	for _, home := range homes {
		for _, folder := range glob(home, "bin", "Contents/Home/bin") {
			bins = append(bins, binOf(folder)) // Homebrew's holds only links into the JDK.
		}
	}
	slices.SortStableFunc(bins, func(x, y string) int { return compareVersions(releaseOf(y), releaseOf(x)) })
	return bins
}

// binOf returns where to run the javac of some folder from, or nothing if it has none.
// A link is followed into its JDK. A version manager's javac may be a link to a program
// of its own, which must be called by the link's name.
func binOf(folder string) string {
	bin := programIn(folder, "javac")
	if bin != "" && programIn(bin, "java") == "" {
		return folder
	}
	return bin
}

// releaseOf returns the version that a JDK names in a file beside its bin folder, or nothing.
func releaseOf(bin string) string {
	release, _ := os.ReadFile(filepath.Join(bin, "..", "release"))
	_, said, _ := strings.Cut(string(release), `JAVA_VERSION="`)
	return version(said)
}

// identify returns the JDK behind a folder that has a javac. Without a release file, that
// javac only passes on to another, as a version manager's does, or the stub of macOS. It
// is asked which, so that the same JDK compiles in the scratch folder and plays here.
func (b builder) identify(ctx context.Context, bin string) (jdk, error) {
	if release := releaseOf(bin); release != "" {
		return jdk{bin, release}, nil
	}
	options := forJavac(append(jvmOptions(), showProperties))
	said, err := b.ask(ctx, append([]string{filepath.Join(bin, "javac"), "-version"}, options...)...)
	if err != nil && isApplesStub(err.Error()) {
		return jdk{}, nil
	}
	if err != nil {
		return jdk{}, err
	}
	actual := programIn(filepath.Join(property(said, "java.home"), "bin"), "javac")
	return jdk{cmp.Or(actual, bin), version(regexp.MustCompile(`(?m)^javac .*`).FindString(said))}, nil
}

// isApplesStub recognises the answer of the javac that every Mac has, when no JDK is installed behind it.
func isApplesStub(said string) bool {
	return strings.Contains(said, "Unable to locate a Java Runtime") ||
		strings.Contains(said, "No Java runtime present")
}

// showProperties makes a JVM list its system properties, one a line, as "name = value".
const showProperties = "-XshowSettings:properties"

func property(listed, name string) string {
	_, rest, _ := strings.Cut(listed, " "+name+" = ")
	value, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(value)
}
