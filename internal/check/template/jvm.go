package template

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"bridgegame/internal/check/transcript"
)

const (
	libraryFolder  = "standin/camp/nextstep/edu/missionutils/"
	templateKotlin = "Kotlin 1.6.21"
)

// jvmOptions suit a short run. A JVM that is killed would leave its performance data
// in the temporary folder. The encodings are named, since the locale's may have no Hangul.
func jvmOptions() []string {
	return []string{"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8"}
}

// compilation is the files of a JVM solution and of the stand-in, in the scratch
// folder. There no name of the user's is in their paths, which a locale may not spell.
type compilation struct {
	java, kotlin []string
	classPath    []string
	testImports  []string // lines that import what the real library brings with it
}

func (b *builder) copySources() (c compilation, err error) {
	if runtime.GOOS == "linux" { // There the locale decides how the JVM reads a file's name.
		b.Env = append(slices.Clip(b.Env), "LC_ALL=C.UTF-8")
	}
	if b.file(b.language.entry).pkg != "bridge" {
		b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.LacksEntry})
	}
	console := standIn("Console.java")
	if !b.hasConsoleClose() {
		console = regexp.MustCompile(`(?m)^.*// Since 1\.1\.0\.$`).ReplaceAllString(console, "")
	}
	testImport := regexp.MustCompile(`(?m)^import\s+(static\s+)?(org\.(assertj|junit|mockito|opentest4j|objenesis)|net\.bytebuddy|camp\.nextstep\.edu\.missionutils\.test)\.[\w.*]+`)
	ours := []source{{path: libraryFolder + "Console.java", text: console}, {path: libraryFolder + "Randoms.java", text: standIn("Randoms.java")}}
	for _, name := range []string{"Events.java", "Main.java", "TemplateTest.java"} {
		ours = append(ours, source{path: path.Join(standInFolder, name), text: standIn(name)})
	}
	for _, s := range slices.Concat(b.sources, ours) {
		if path.Ext(s.path) == ".kt" {
			c.kotlin = append(c.kotlin, s.path)
		} else {
			c.java = append(c.java, s.path)
		}
		c.testImports = append(c.testImports, testImport.FindAllString(s.text, -1)...)
		if err := b.write(s.path, s.text); err != nil {
			return c, err
		}
	}
	if c.classPath = []string{filepath.Join(b.Scratch, "classes")}; len(c.testImports) > 0 {
		c.classPath = append(c.classPath, b.testJars()...)
	}
	return c, b.write("classes/empty", "")
}

// hasConsoleClose reports whether the build file names version 1.1.0 of the library, or a later one.
func (b *builder) hasConsoleClose() bool {
	return slices.ContainsFunc(glob(b.folder, "build.gradle*"), func(file string) bool {
		build, _ := os.ReadFile(file)
		return regexp.MustCompile(`(?m)^[^/\n]*mission-utils(:|['"],\s*version\W+)(1\.[1-9]|[2-9])`).Match(build)
	})
}

func (c compilation) joinedPath() string {
	return strings.Join(c.classPath, string(os.PathListSeparator))
}

func (b *builder) javac(ctx context.Context, j jdk, c compilation, level ...string) (string, error) {
	args := []string{j.tool("javac"), "-encoding", "UTF-8", "-proc:none", "-nowarn", "-implicit:none", "-d", "classes", "-cp", c.joinedPath()}
	for _, option := range jvmOptions() {
		args = append(args, "-J"+option)
	}
	return b.run(ctx, slices.Concat(args, level, c.java)...)
}

func (b *builder) playsOn(j jdk, c compilation, mainClass string) {
	c.classPath = append(c.classPath, filepath.Join(b.folder, "src/main/resources"))
	java := slices.Concat([]string{j.tool("java")}, jvmOptions(), []string{"-cp", c.joinedPath()})
	b.Start = b.starter(slices.Concat(java, []string{"standin.Main", mainClass})...)
	b.StartTest = b.starter(slices.Concat(java, []string{"standin.TemplateTest", mainClass})...)
}

// notCompiled blames the solution for what a compiler said, unless the machine is at fault.
func (b *builder) notCompiled(c compilation, said string) error {
	for _, line := range c.testImports {
		if strings.Contains(said, line) {
			return Missing(b.Say.TestLibrary.With(line))
		}
	}
	if len(b.locate(b.Paths.Replace(said))) == 0 {
		first, _, _ := strings.Cut(strings.TrimSpace(said), "\n")
		return Missing(b.Say.Compiler.With(b.Tool, first))
	}
	b.fails(transcript.NotCompiled, said)
	return nil
}

func (b *builder) java(ctx context.Context) error {
	b.readSources("src/main/java", ".java")
	for j := range b.jdks(ctx) {
		b.Tool = "JDK " + j.version
		for _, s := range b.sources {
			if at := firstNotUTF8(s.text); at >= 0 {
				b.fails(transcript.NotUTF8, s.path+":"+strconv.Itoa(1+strings.Count(s.text[:at], "\n")))
				return nil
			}
		}
		c, err := b.copySources()
		if err != nil {
			return err
		}
		if said, err := b.javac(ctx, j, c, "--release", "11"); err != nil {
			// The errors to show are Java 11's: a newer level finds a class called Record ambiguous.
			if _, err := b.javac(ctx, j, c); err != nil {
				return b.notCompiled(c, said)
			}
			lines := strings.SplitAfter(strings.ReplaceAll(said, "\r", ""), "\n")
			b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.UsesNewer, Detail: strings.Join(lines[:min(len(lines), 3)], ""), Callers: b.firstPlace(said)})
		}
		b.playsOn(j, c, "bridge.Application")
		return nil
	}
	return Missing(b.Say.JDK.With(oldestJDK))
}

// firstNotUTF8 returns where javac would first stumble, or -1. It takes no byte-order mark.
func firstNotUTF8(text string) int {
	if utf8.ValidString(text) && !strings.HasPrefix(text, "\ufeff") {
		return -1
	}
	return strings.IndexAny(text, "\ufeff\ufffd")
}

func (b *builder) kotlin(ctx context.Context) error {
	b.readSources("src/main", ".kt", ".java")
	library := b.kotlinLibrary()
	if library == "" {
		return Missing(b.Say.Kotlin)
	}
	c, err := b.copySources()
	if err != nil {
		return err
	}
	c.classPath = append(c.classPath, glob(library, "kotlin-stdlib.jar", "kotlin-stdlib-jdk?.jar")...)
	err = Missing(b.Say.JDK.With(oldestJDK))
	for j := range b.jdks(ctx) { // An old compiler crashes on a new JDK, so another may do.
		said, failed := b.run(ctx, slices.Concat([]string{j.tool("java")}, jvmOptions(), []string{
			"-Djava.io.tmpdir=.", "-Dkotlin.colors.enabled=false", "-cp", filepath.Join(library, "kotlin-compiler.jar"), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler",
			"-version", "-nowarn", "-no-stdlib", "-no-reflect", "-d", "classes", "-cp", c.joinedPath(),
		}, c.kotlin, c.java)...)
		_, said, _ = strings.Cut(said, "kotlinc-jvm ")
		b.Tool, b.TemplateTool = "Kotlin "+version(said)+", JDK "+j.version, templateKotlin
		if _, said, _ = strings.Cut(said, "\n"); failed == nil {
			said, failed = b.javac(ctx, j, c)
		}
		if failed == nil {
			b.playsOn(j, c, "bridge.ApplicationKt")
			return nil
		}
		if err = b.notCompiled(c, said); err == nil {
			break
		}
	}
	return err
}
