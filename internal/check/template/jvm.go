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

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

const libraryFolder = "standin/camp/nextstep/edu/missionutils/"

// jvmOptions suit a short run. A JVM that is killed would leave its performance data
// in the temporary folder. The encodings are named, since the locale's may have no Hangul.
func jvmOptions() []string {
	return []string{
		"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8",
		"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
	}
}

// compilerOptions are those of a JVM in which only a compiler's classes and ours run. Those need
// no verifying, which is a good part of a short compile.
func compilerOptions() []string {
	return append(jvmOptions(),
		"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
}

// compilation is the files of a JVM solution and of the stand-in, in the scratch
// folder. There no name of the user's is in their paths, which a locale may not spell.
type compilation struct {
	java, kotlin []string
	classPath    classPath
	testImports  []string // lines that import what the real library brings with it
}

// spellingPaths lets a JVM read a file's name that has Hangul. On Linux the locale decides that.
func (b builder) spellingPaths() builder {
	if runtime.GOOS == "linux" {
		return b.with("LC_ALL", "C.UTF-8")
	}
	return b
}

// facts returns what the files of a JVM solution tell, before any compiler has seen them.
func (b builder) facts() (facts []transcript.Event) {
	if b.source.File(b.source.Entry).Package != source.Package {
		facts = append(facts, transcript.Event{Kind: transcript.LacksEntry})
	}
	if line, at := asksForNewerJava(b.source.Build); at != nil {
		facts = append(facts, transcript.Event{Kind: transcript.UsesNewer, Detail: line, Callers: at})
	}
	return facts
}

// standInFiles returns our own sources that are compiled with a solution.
func (b builder) standInFiles() []source.File {
	files := []source.File{
		{Path: libraryFolder + "Console.java", Text: consoleFor(b.source.Build)},
		{Path: libraryFolder + "Randoms.java", Text: standIn("Randoms.java")},
	}
	caller := callerClass + path.Ext(b.source.Entry)
	for _, name := range []string{"Events.java", "Main.java", "TemplateTest.java", caller} {
		files = append(files, source.File{Path: path.Join(standInFolder, name), Text: standIn(name)})
	}
	return files
}

func (b builder) copySources() (c compilation, err error) {
	const testPackages = `org\.(assertj|junit|mockito|opentest4j|objenesis)|net\.bytebuddy|` +
		`camp\.nextstep\.edu\.missionutils\.test`
	testImport := regexp.MustCompile(`(?m)^import\s+(static\s+)?(` + testPackages + `)\.[\w.*]+`)
	for _, s := range slices.Concat(b.source.All, b.standInFiles()) {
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

func (b builder) javac(ctx context.Context, j jdk, c compilation, level ...string) (outcome, error) {
	return b.compile(ctx, slices.Concat([]string{
		j.tool("javac"), "-encoding", "UTF-8", "-proc:none", "-nowarn", "-implicit:none",
		"-d", "classes", "-cp", c.classPath.String(),
	}, forJavac(compilerOptions()), level, c.java))
}

// forJavac returns options in the form in which javac passes them on to its JVM.
func forJavac(options []string) []string {
	return pick.Each(options, func(option string) string { return "-J" + option })
}

// onJVM returns the game and the test of a solution that has been compiled. If the test's calls
// were refused, that is all there is to the test.
func (b builder) onJVM(
	j jdk, c compilation, tool, mainClass string, refused transcript.Reply,
) (game, test driver.Solution) {
	const resources = "src/main/resources" // Few solutions have any.
	_ = os.CopyFS(filepath.Join(b.Scratch, resources), os.DirFS(filepath.Join(b.folder, resources)))
	// The least size is given too, since the environment may ask for one above our limit.
	heap := []string{"-Xms8m", "-Xmx" + heapMiB + "m"}
	const lastWord = "_JAVA_OPTIONS" // This variable overrules the command line.
	if options := b.Getenv(lastWord); options != "" {
		b = b.with(lastWord, options+" "+strings.Join(heap, " "))
	}
	java := func(args ...string) driver.Solution {
		classPath := []string{"-cp", append(slices.Clip(c.classPath), resources).String()}
		command := slices.Concat([]string{j.tool("java")}, jvmOptions(), heap, classPath, args)
		return b.program(tool, b.Scratch, command...)
	}
	game = java("standin.Main", mainClass)
	game.Built.Events = b.facts()
	if refused.Ending.NeverRan() {
		return game, driver.Solution{Built: refused}
	}
	// JUnit runs the parts in this order, and Gradle turns assertions on.
	parts := templatetest.Arguments(templatetest.MakesBridge, templatetest.Refuses, templatetest.Wins)
	return game, java(append([]string{"-ea", "standin.TemplateTest"}, parts...)...)
}

// troubleIn returns an error if it is the machine's fault that a compile has failed, and not the solution's.
func (b builder) troubleIn(said string, c compilation, tool string) error {
	if err := b.lacksSpace(said); err != nil {
		return err
	}
	for _, line := range c.testImports {
		if strings.Contains(said, line) {
			return Missing(b.Say.TestLibrary.With(line))
		}
	}
	if regexp.MustCompile(`Could not create the Java Virtual Machine|during initialization of VM`).MatchString(said) {
		return Missing(b.Say.Refuses.With(tool, complaint(said)))
	}
	if len(b.source.Locate(b.paths.shorten(said))) == 0 {
		return Missing(b.Say.Compiler.With(tool, complaint(said)))
	}
	return nil
}

// lacksSpace returns an error if a compile has failed because the temporary folder is
// full. A compiler reports that as an error in the source whose class it was writing.
func (b builder) lacksSpace(said string) error {
	const isFull = `No space left on device|Dis[kc] quota exceeded|not enough space on the disk|error while writing .*`
	if cause := regexp.MustCompile(isFull).FindString(said); cause != "" {
		return Missing(b.Say.Scratch.With(errors.New(strings.TrimSpace(cause))))
	}
	// A system may say that in another language, and a JVM may only crash, so the folder is tried too.
	const roomForAClass = 64 << 10
	return b.write("room", strings.Repeat("?", roomForAClass))
}
