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
)

const (
	templateKotlin = "Kotlin 1.6.21"
	// kotlinCompiler is the compiler's jar, named from the folder that Kotlin calls its home.
	kotlinCompiler = "lib/kotlin-compiler.jar"
)

func (b *builder) kotlin(ctx context.Context) error {
	b.spellPaths()
	home, err := b.kotlinHome(ctx)
	if err != nil {
		return err
	}
	c, err := b.copySources()
	if err != nil {
		return err
	}
	// Gradle gives a solution these: the standard library, and the annotations that it depends on.
	c.classPath, err = b.copyJars(c.classPath, glob(home, "lib/kotlin-stdlib.jar", "lib/kotlin-stdlib-jdk?.jar", "lib/annotations-*.jar"))
	if err != nil {
		return err
	}
	compiler, err := b.pointTo(filepath.Join(home, kotlinCompiler))
	if err != nil {
		return err
	}
	for j := range b.jdks(ctx) { // An old compiler crashes on a new JDK, so another may do.
		b.outlinesOn(ctx, j, "KotlinOutline.java", compiler)
		said, failed := b.compileWithCaller(c, func(c compilation) (string, error) { return b.kotlinc(ctx, j, c, home, compiler) })
		if failed == nil {
			said, failed = b.javac(ctx, j, c)
		}
		if failed == nil {
			if isAfterTheTemplates(b.Tool) {
				b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.MayBeNewer})
			}
			b.traceInlinedCode()
			b.playsOn(j, c, "bridge.ApplicationKt")
			return nil
		}
		if err = b.notCompiled(c, said); err == nil {
			return nil
		}
	}
	return cmp.Or(err, b.noJDK())
}

// isAfterTheTemplates reports whether a compiler may take code that the template's refuses.
func isAfterTheTemplates(compiler string) bool { return compareVersions(compiler, "1.7") >= 0 }

// kotlinc compiles the Kotlin files, and takes the compiler's version from its banner.
func (b *builder) kotlinc(ctx context.Context, j jdk, c compilation, home string, compiler classPath) (string, error) {
	said, err := b.compile(ctx, slices.Concat([]string{j.tool("java")}, compilerOptions(), []string{
		"-Djava.io.tmpdir=.", "-Dkotlin.colors.enabled=false", "-cp", compiler.String(), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
		"-version", "-nowarn", "-no-stdlib", "-no-reflect", "-d", "classes", "-cp", c.classPath.String(),
	}, c.kotlin, c.java))
	banner := regexp.MustCompile(`(?m)^.*kotlinc-jvm .*\n`).FindString(said)
	name := strings.TrimSpace("Kotlin " + cmp.Or(version(banner), kotlinVersion(home)))
	b.Tool, b.TemplateTool = name+", JDK "+j.version, templateKotlin
	if banner != "" { // Before it stand only the JVM's warnings.
		_, said, _ = strings.Cut(said, banner)
	}
	return said, err
}

// kotlinHome returns the home of the kotlinc on the PATH, or else that of the newest IDE's.
func (b *builder) kotlinHome(ctx context.Context) (string, error) {
	var refusal error
	for _, folder := range filepath.SplitList(b.Getenv("PATH")) {
		bin := programIn(folder, "kotlinc")
		if bin == "" {
			continue
		}
		// Homebrew, conda and snap put a script there, and keep the compiler nearby.
		homes := slices.Concat([]string{filepath.Dir(bin)}, glob(filepath.Dir(bin), "libexec", "libexec/kotlin", "share/kotlin"), glob(filepath.Dir(folder), "kotlin/current"))
		if !slices.ContainsFunc(homes, hasCompiler) {
			// A version manager's script must be asked. It ends up running a jar in the home's lib folder.
			said, err := b.ask(ctx, filepath.Join(folder, "kotlinc"), "-J"+showProperties, "-version")
			homes, refusal = []string{filepath.Join(property(said, "java.class.path"), "../..")}, cmp.Or(refusal, err)
		}
		if i := slices.IndexFunc(homes, hasCompiler); i >= 0 {
			return homes[i], nil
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
