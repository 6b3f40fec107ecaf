package template

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

const libraryFolder = "standin/camp/nextstep/edu/missionutils/"

// jvmOptions suit a short run. A JVM that is killed would leave its performance data
// in the temporary folder. The encodings are named, since the locale's may have no Hangul.
func jvmOptions() []string {
	return []string{"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8"}
}

// compilerOptions are those of a JVM in which only a compiler's classes and ours run. Those need
// no verifying, which is a good part of a short compile.
func compilerOptions() []string {
	return append(jvmOptions(), "-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
}

// compilation is the files of a JVM solution and of the stand-in, in the scratch
// folder. There no name of the user's is in their paths, which a locale may not spell.
type compilation struct {
	java, kotlin []string
	classPath    classPath
	testImports  []string // lines that import what the real library brings with it
}

// spellPaths lets a JVM read a file's name that has Hangul. On Linux the locale decides that.
func (b *builder) spellPaths() {
	if runtime.GOOS == "linux" {
		b.Env = append(slices.Clip(b.Env), "LC_ALL=C.UTF-8")
	}
}

func (b *builder) copySources() (c compilation, err error) {
	if b.Source.File(b.Source.Entry()).Package != "bridge" {
		b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.LacksEntry})
	}
	build := b.Source.Build
	if line, at := asksForNewerJava(build); at != nil {
		b.usesNewer(line, at)
	}
	console := standIn("Console.java")
	if !hasConsoleClose(build) {
		console = regexp.MustCompile(`(?m)^.*// Since 1\.1\.0\.$`).ReplaceAllString(console, "")
	}
	testImport := regexp.MustCompile(`(?m)^import\s+(static\s+)?(org\.(assertj|junit|mockito|opentest4j|objenesis)|net\.bytebuddy|camp\.nextstep\.edu\.missionutils\.test)\.[\w.*]+`)
	ours := []source.File{{Path: libraryFolder + "Console.java", Text: console}, {Path: libraryFolder + "Randoms.java", Text: standIn("Randoms.java")}}
	for _, name := range []string{"Events.java", "Main.java", "TemplateTest.java", callerClass + path.Ext(b.Source.Entry())} {
		ours = append(ours, source.File{Path: path.Join(standInFolder, name), Text: standIn(name)})
	}
	for _, s := range slices.Concat(b.Source.All, ours) {
		if path.Ext(s.Path) == ".kt" {
			c.kotlin = append(c.kotlin, s.Path)
		} else {
			c.java = append(c.java, s.Path)
		}
		c.testImports = append(c.testImports, testImport.FindAllString(s.Text, -1)...)
		if err := b.write(s.Path, s.Text); err != nil {
			return c, err
		}
	}
	c.classPath = classPath{"classes"}
	if len(c.testImports) > 0 {
		if c.classPath, err = b.copyJars(c.classPath, b.testJars()); err != nil {
			return c, err
		}
	}
	return c, b.write("classes/empty", "")
}

func (b *builder) javac(ctx context.Context, j jdk, c compilation, level ...string) (string, error) {
	args := []string{j.tool("javac"), "-encoding", "UTF-8", "-proc:none", "-nowarn", "-implicit:none", "-d", "classes", "-cp", c.classPath.String()}
	return b.compile(ctx, slices.Concat(args, forJavac(compilerOptions()), level, c.java))
}

// forJavac returns options in the form in which javac passes them on to its JVM.
func forJavac(options []string) (passed []string) {
	for _, option := range options {
		passed = append(passed, "-J"+option)
	}
	return passed
}

func (b *builder) playsOn(j jdk, c compilation, mainClass string) {
	const resources = "src/main/resources"
	_ = os.CopyFS(filepath.Join(b.Scratch, resources), os.DirFS(filepath.Join(b.folder, resources))) // Few solutions have any.
	c.classPath = append(c.classPath, resources)
	// The least size is given too, since the environment may ask for one above our limit.
	heap := []string{"-Xms8m", "-Xmx" + heapMiB + "m"}
	const lastWord = "_JAVA_OPTIONS" // This variable overrules the command line.
	if options := b.Getenv(lastWord); options != "" {
		b.Env = append(slices.Clip(b.Env), lastWord+"="+options+" "+strings.Join(heap, " "))
	}
	java := slices.Concat([]string{j.tool("java")}, jvmOptions(), heap, []string{"-cp", c.classPath.String()})
	b.Start = b.starter(b.Scratch, slices.Concat(java, []string{"standin.Main", mainClass})...)
	if !b.TestBuilt.Ending.NeverRan() {
		// JUnit runs the parts in this order, and Gradle turns assertions on.
		parts := testArguments(transcript.MakesBridge, transcript.Refuses, transcript.Wins)
		b.StartTest = b.starter(b.Scratch, slices.Concat(java, []string{"-ea", "standin.TemplateTest"}, parts)...)
	}
}

// notCompiled blames the solution for what a compiler said, unless the machine is at fault.
func (b *builder) notCompiled(c compilation, said string) error {
	if err := b.lacksSpace(said); err != nil {
		return err
	}
	for _, line := range c.testImports {
		if strings.Contains(said, line) {
			return Missing(b.Say.TestLibrary.With(line))
		}
	}
	if strings.Contains(said, "Could not create the Java Virtual Machine") || strings.Contains(said, "during initialization of VM") {
		return Missing(b.Say.Refuses.With(b.Tool, complaint(said)))
	}
	if len(b.Source.Locate(b.Tidy(said))) == 0 {
		return Missing(b.Say.Compiler.With(b.Tool, complaint(said)))
	}
	b.fails(transcript.NotCompiled, said)
	return nil
}

// lacksSpace returns an error if a compile has failed because the temporary folder is
// full. A compiler reports that as an error in the source whose class it was writing.
func (b *builder) lacksSpace(said string) error {
	if cause := regexp.MustCompile(`No space left on device|Dis[kc] quota exceeded|not enough space on the disk|error while writing .*`).FindString(said); cause != "" {
		return Missing(b.Say.Scratch.With(errors.New(strings.TrimSpace(cause))))
	}
	// A system may say that in another language, and a JVM may only crash, so the folder is tried too.
	const roomForAClass = 64 << 10
	return b.write("room", strings.Repeat("?", roomForAClass))
}
