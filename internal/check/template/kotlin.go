package template

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// kotlinCompiler is the compiler's jar, named from the folder that Kotlin calls its home.
const kotlinCompiler = "lib/kotlin-compiler.jar"

// kotlinc is a Kotlin compiler, with the class path by which a JVM in the scratch folder finds it.
type kotlinc struct {
	home    string
	jar     classPath
	version string // once it has run
}

func (b builder) kotlin(ctx context.Context) (s Solution, err error) {
	b = b.spellingPaths()
	home, err := b.kotlinHome(ctx)
	if err != nil {
		return s, err
	}
	c, err := b.copySources()
	if err != nil {
		return s, err
	}
	// Gradle gives a solution these: the standard library, and the annotations that it depends on.
	jars := glob(home, "lib/kotlin-stdlib.jar", "lib/kotlin-stdlib-jdk?.jar", "lib/annotations-*.jar")
	if c.classPath, err = b.copyJars(c.classPath, jars); err != nil {
		return s, err
	}
	jar, err := b.pointTo(filepath.Join(home, kotlinCompiler))
	if err != nil {
		return s, err
	}
	for jdks := b.searchJDKs(); ; { // An old compiler crashes on a new JDK, so another may do.
		j, noJDK := jdks.next(ctx)
		if noJDK != nil {
			return s, cmp.Or(err, noJDK)
		}
		s.Close()
		s, err = b.compileKotlin(ctx, j, c, kotlinc{home: home, jar: jar})
		if err == nil || isSilence(err) {
			return s, err
		}
	}
}

func (b builder) compileKotlin(ctx context.Context, j jdk, c compilation, k kotlinc) (Solution, error) {
	s := Solution{parser: b.newParser(ctx, j, "KotlinOutline.java", k.jar)}
	compiled, refused, err := c.withCaller(func(c compilation) (compiled outcome, err error) {
		compiled, k.version, err = b.runKotlinc(ctx, j, c, k)
		return compiled, err
	})
	s.Tool = strings.TrimSpace("Kotlin "+k.version) + ", JDK " + j.version
	s.IsOnLaterTools = k.version == "" || compareVersions(k.version, "1.7") >= 0 || major(j.version) > oldestJDK
	if err == nil && compiled.failed == nil {
		compiled, err = b.javac(ctx, j, c)
	}
	if err != nil {
		return s, err
	}
	if compiled.failed != nil {
		s.Game, s.Test = b.unbuilt(transcript.NotCompiled, compiled.said, b.facts()...)
		return s, b.troubleIn(compiled.said, c, s.Tool)
	}
	s.Game, s.Test = b.onJVM(j, c, s.Tool, "bridge.ApplicationKt", refused)
	s.Game.Tidy = b.tracingInlinedCode()
	s.Test.Tidy = s.Game.Tidy
	if s.IsOnLaterTools {
		s.Game.Built.Events = append(s.Game.Built.Events, transcript.Event{Kind: transcript.MayBeNewer})
	}
	return s, nil
}

// runKotlinc compiles the Kotlin files, and returns the compiler's version too.
func (b builder) runKotlinc(ctx context.Context, j jdk, c compilation, k kotlinc) (outcome, string, error) {
	compiled, err := b.compile(ctx, slices.Concat([]string{j.tool("java")}, compilerOptions(), []string{
		"-Djava.io.tmpdir=.", "-Dkotlin.colors.enabled=false",
		"-cp", k.jar.String(), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
		"-version", "-nowarn", "-no-stdlib", "-no-reflect", "-d", "classes", "-cp", c.classPath.String(),
	}, c.kotlin, c.java))
	banner := regexp.MustCompile(`(?m)^.*kotlinc-jvm .*\n`).FindString(compiled.said)
	if banner != "" { // Before it stand only the JVM's warnings.
		_, compiled.said, _ = strings.Cut(compiled.said, banner)
	}
	return compiled, cmp.Or(version(banner), kotlinVersion(k.home)), err
}

// kotlinHome returns the home of the kotlinc on the PATH, or else that of the newest IDE's.
func (b builder) kotlinHome(ctx context.Context) (string, error) {
	var refusal error
	for _, folder := range filepath.SplitList(b.Getenv("PATH")) {
		bin := programIn(folder, "kotlinc")
		if bin == "" {
			continue
		}
		// Homebrew, conda and snap put a script there, and keep the compiler nearby.
		homes := slices.Concat(
			glob(filepath.Dir(bin), ".", "libexec", "libexec/kotlin", "share/kotlin"),
			glob(filepath.Dir(folder), "kotlin/current"),
		)
		if !slices.ContainsFunc(homes, hasCompiler) {
			// A version manager's script must be asked. It ends up running a jar in the home's lib folder.
			said, err := b.ask(ctx, filepath.Join(folder, "kotlinc"), "-J"+showProperties, "-version")
			if isSilence(err) {
				return "", err
			}
			homes, refusal = []string{filepath.Join(property(said, "java.class.path"), "../..")}, cmp.Or(refusal, err)
		}
		if home, found := pick.First(homes, hasCompiler); found {
			return home, nil
		}
	}
	if home, found := b.kotlinOfAnIDE(); found {
		return home, nil
	}
	return "", cmp.Or[error](refusal, Missing(b.Say.Kotlin))
}

func hasCompiler(home string) bool {
	return filepath.IsAbs(home) && len(glob(home, kotlinCompiler)) > 0
}

// kotlinVersion returns the version that a compiler names in a file of its home, or nothing.
func kotlinVersion(home string) string {
	build, _ := os.ReadFile(filepath.Join(home, "build.txt"))
	return version(string(build))
}
