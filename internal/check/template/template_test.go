//go:build unix

package template

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/testdata/tools"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

const javaMain, kotlinMain = "solution/src/main/java/bridge/Application.java", "solution/src/main/kotlin/bridge/Application.kt"

const nodeMain = "solution/" + "src/App.js"

// machine is a home folder, with scripts for tools and a folder "solution".
type machine struct {
	t        *testing.T
	home     string
	env      map[string]string
	patience time.Duration
}

func newMachine(t *testing.T, files map[string]string) *machine {
	m := &machine{t, source.Resolved(t.TempDir()), map[string]string{}, time.Minute}
	for name, content := range files {
		m.write(name, content)
	}
	return m
}

func (m *machine) write(name, content string) {
	file := filepath.Join(m.home, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		m.t.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(content), 0o755); err != nil {
		m.t.Fatal(err)
	}
}

// jdk makes one whose two tools tell their version, or else run a script.
func (m *machine) jdk(folder, version, script string) string {
	m.write(folder+"/bin/javac", "#!/bin/sh\n[ \"$1\" = -version ] && echo javac "+version+" && exit\n"+script)
	m.write(folder+"/bin/java", "#!/bin/sh\n[ \"$1\" = -version ] && echo 'java version \""+version+"\"' && exit\n"+script)
	return filepath.Join(m.home, folder, "bin")
}

// build returns the solution, and as text its tool with what went wrong.
func (m *machine) build() (driver.Solution, string) {
	table := words.In(text.English)
	keeper := process.NewKeeper()
	m.t.Cleanup(keeper.Close)
	s, err := Build(m.t.Context(), filepath.Join(m.home, "solution"), Machine{
		Keeper: keeper,
		Env:    []string{"PATH=" + os.Getenv("PATH")}, Getenv: func(name string) string { return m.env[name] }, Home: m.home, Root: m.home + "/root", Scratch: m.t.TempDir(), Say: &table.Missing,
		Patience: m.patience, OnCompile: func() {},
	})
	if err != nil {
		return s.Game, err.Error()
	}
	return s.Game, strings.Join(append([]string{s.Tool}, s.Game.Built.Stderr...), "\n")
}

func (m *machine) gives(want string) driver.Solution {
	m.t.Helper()
	s, got := m.build()
	if !strings.Contains(got, want) {
		m.t.Errorf("got %q, want %q", got, want)
	}
	return s
}

func TestJDKIsTheFirstThatIsWholeAndNewEnough(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: "", "stub/javac": "#!/bin/sh\nexit 1", "stub/java": "#!/bin/sh\nexit 1"})
	old := m.jdk("old", "1.8.0_292", "exit 1")
	m.env["PATH"] = m.home + "/stub:" + old
	m.gives("Install a JDK")

	m.jdk(".jdks/corretto-21", "21.0.1", "")
	m.gives("JDK 21.0.1")
	m.env["JAVA_HOME"] = filepath.Dir(m.jdk("home", "11.0.2", ""))
	m.gives("JDK 11.0.2")

	// The java beside this link is 8, and the one beside its target is meant.
	m.write("new/release", `JAVA_VERSION="17.0.3"`)
	link := filepath.Join(old, "javac")
	if _ = os.Remove(link); os.Symlink(filepath.Join(m.jdk("new", "unasked", `echo "$0"`), "javac"), link) != nil {
		t.Fatal("no link")
	}
	p, err := m.gives("JDK 17.0.3").Start("1")
	if err != nil {
		t.Fatal(err)
	}
	defer p.Stop()
	ran := make([]byte, 1000)
	if n, _ := p.Stdout.Read(ran); !strings.HasSuffix(string(ran[:n]), "/new/bin/java\n") {
		t.Errorf("ran %q", ran[:n])
	}
}

func TestToolThatHangsIsSaidNotToAnswerAndNoOtherIsWaitedFor(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: "", "shim/javac": "#!/bin/sh\nsleep 1000", "shim/java": "", "jdk/release": `JAVA_VERSION="17"`})
	m.patience, m.env["PATH"] = 100*time.Millisecond, m.home+"/shim:"+m.jdk("jdk", "17", "sleep 1000")
	m.gives("shim/javac did not answer within 100ms")
	m.write("jdk/bin/javac", "#!/bin/sh\nsleep 1000")
	m.env["PATH"] = m.home + "/jdk/bin"
	m.gives("jdk/bin/javac did not answer within 100ms")
}

func TestCompilerThatTellsItsVersionMayTakeItsTime(t *testing.T) {
	t.Parallel()
	m := newMachine(t, map[string]string{javaMain: "", "jdk/release": `JAVA_VERSION="17"`})
	m.patience, m.env["PATH"] = time.Second, m.jdk("jdk", "17", "sleep 2.5")
	if _, got := m.build(); got != "JDK 17" {
		t.Error(got)
	}
}

func TestErrorOfAToolIsCutToAFewLines(t *testing.T) {
	for _, said := range []string{strings.Repeat("broken\n", 500), strings.Repeat("broken ", 2000)} {
		if got := complaint(said); !strings.HasPrefix(got, "broken broken") || len(got) > 4*80 {
			t.Errorf("%d bytes: %s", len(got), got)
		}
	}
}

func TestJavaIsCompiledAs11First(t *testing.T) {
	const as11 = `case "$*" in *"--release 11"*) echo "src/main/java/bridge/Application.java:1: error: no records"; exit 1;; esac;`
	m := newMachine(t, map[string]string{javaMain: "package bridge;"})
	m.env["PATH"] = m.jdk("jdk", "17", as11)
	if s := m.gives("JDK 17"); s.Built.Ending != transcript.Waiting || len(s.Built.Events) != 1 || fmt.Sprint(s.Built.Events[0].Callers) != "[src/main/java/bridge/Application.java:1]" {
		t.Errorf("built %+v", s.Built)
	}
	m.jdk("jdk", "17", as11+"echo Record is ambiguous; exit 1")
	if s := m.gives("no records"); s.Built.Ending != transcript.NotCompiled {
		t.Errorf("built %+v", s.Built)
	}
	m.jdk("jdk", "17", "echo out of memory; exit 1")
	m.gives("no fault of the solution")
}

func TestJavaSourceThatIsNotUTF8IsNamedOnce(t *testing.T) {
	for source, line := range map[string]string{"class A {\n// \xb4\xd9\xb8\xae\n}": "2", "\ufeffclass A {}": "1", "\xff\xfec\x00": "1"} {
		m := newMachine(t, map[string]string{javaMain: source})
		m.env["PATH"] = m.jdk("jdk", "17", "exit 1")
		if s := m.gives("Application.java:" + line); s.Built.Ending != transcript.NotUTF8 {
			t.Errorf("built %+v", s.Built)
		}
	}
}

func TestFilesOfAnEditorOrASystemAreNotCompiled(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: "", "solution/src/main/java/bridge/._Application.java": ""})
	m.env["PATH"] = m.jdk("jdk", "17", `case "$*" in */._*) exit 1;; esac`)
	if _, got := m.build(); got != "JDK 17" {
		t.Error(got)
	}
}

func TestStandInIsOnlyForTheFirstVersionOfTheJavaScriptLibrary(t *testing.T) {
	tools.Need(t, tools.Node)
	m := newMachine(t, map[string]string{nodeMain: `require("` + nodeLibrary + `");`})
	m.write("solution/package.json", `{"dependencies": {"`+nodeLibrary+`": "^1.0.6"}}`)
	if s := m.gives("Node "); !s.HasStandIn {
		t.Error("version 1 has no stand-in")
	}
	m.write("solution/package.json", `{"dependencies": {"`+nodeLibrary+`": "^2.0.0"}}`)
	m.gives("npm install")
	m.write("solution/node_modules/"+nodeLibrary+"/package.json", `{"version": "2.1.0"}`)
	if s := m.gives("Node "); s.HasStandIn {
		t.Error("version 2 has the stand-in")
	}
}

func TestImportOfATestLibraryIsNoCompileError(t *testing.T) {
	const line = "import org.assertj.core.util.Lists"
	m := newMachine(t, map[string]string{javaMain: line + ";\n"})
	m.env["PATH"] = m.jdk("jdk", "17", `case "$*" in *assertj-core-3.jar*) ;; *) echo "src/main/java/bridge/Application.java:1: error: `+line+`;"; exit 1;; esac`)
	m.gives("'" + line + "', which is for tests")
	m.write(".gradle/caches/modules-2/files-2.1/org.assertj/assertj-core/3/a1/assertj-core-3.jar", "")
	if _, got := m.build(); got != "JDK 17" {
		t.Error(got)
	}
}

func TestConsoleHasCloseOnlyFromVersion11(t *testing.T) {
	for version, want := range map[string]string{"1.0.0": "closes 0", "1.1.0": "closes 1", "1.2.0": "closes 1"} {
		m := newMachine(t, map[string]string{javaMain: "", "solution/build.gradle": "implementation 'com.github.woowacourse-projects:mission-utils:" + version + "'"})
		m.env["PATH"] = m.jdk("jdk", "17", `n=0; while read -r l; do case "$l" in *"void close"*) n=1;; esac; done <`+libraryFolder+`Console.java; echo "src/main/java/bridge/Application.java:1: closes $n"; exit 1`)
		m.gives(want)
	}
}

func TestKotlinCompilerIsIDEAsIfThereIsNoOtherAndRunsOnAJDKThatItCan(t *testing.T) {
	const banner = `echo "info: kotlinc-jvm 1.6.21 (JRE)";`
	m := newMachine(t, map[string]string{kotlinMain: ""})
	m.write("Applications/IntelliJ IDEA CE.app/Contents/plugins/Kotlin/kotlinc/lib/kotlin-compiler.jar", "")
	m.env["PATH"] = m.jdk("new", "25", banner+"echo IllegalArgumentException: 25; exit 2")
	m.gives("(Kotlin 1.6.21, JDK 25), which is no fault")
	m.jdk(".jdks/11", "11", `case "$* $(`+pointee+`)" in *K2JVM*IDEA%20CE.app*) `+banner+` esac`)
	m.gives("Kotlin 1.6.21, JDK 11")
	m.jdk(".jdks/11", "11", banner+"echo src/main/kotlin/bridge/Application.kt:1:2: error: no; exit 1")
	if s := m.gives("Application.kt:1:2: error"); s.Built.Ending != transcript.NotCompiled {
		t.Errorf("built %+v", s.Built)
	}
}

func TestOnlyTheCoursesKotlinOnItsJDKTellsTheVersion(t *testing.T) {
	for tools, isLater := range map[[2]string]bool{{"1.6.21", "11"}: false, {"1.6.21", "17"}: true, {"1.7.0", "11"}: true} {
		m := newMachine(t, map[string]string{kotlinMain: "package bridge", "idea/plugins/Kotlin/kotlinc/" + kotlinCompiler: ""})
		m.env["PATH"] = m.jdk("jdk", tools[1], "echo info: kotlinc-jvm "+tools[0])
		if s := m.gives("JDK " + tools[1]); len(s.Built.Told(transcript.MayBeNewer)) > 0 != isLater {
			t.Errorf("%v: %+v", tools, s.Built)
		}
	}
}

func TestJDKThatAVersionManagerPicksInTheFolderCompilesAndPlays(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: "", "solution/.java-version": "11"})
	m.jdk("11", "11.0.2", "exit 0")
	m.write("shims/java", "#!/bin/sh\nexit 1")
	m.write("shims/javac", "#!/bin/sh\n[ -f .java-version ] || exit 1\necho javac 11.0.2; echo '    java.home = "+m.home+"/11' >&2")
	m.env["PATH"] = m.home + "/shims"
	s, got := m.build()
	if got != "JDK 11.0.2" {
		t.Fatal(got)
	}
	p, err := s.Start("1")
	if err != nil || p.Wait() != nil {
		t.Fatal("the java of the version manager has played", err)
	}
	p.Stop()

	m.write("shims/javac", "#!/bin/sh\necho 'jenv: version 11 is not installed' >&2; exit 1")
	m.gives("It said: jenv: version 11 is not installed")
}

func TestDownloadedJDKIsTheHighestByItsNumbers(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: ""})
	for folder, version := range map[string]string{"temurin-17.0.9": "17.0.9", "corretto-21.0.10": "21.0.10", "corretto-21.0.9": "21.0.9"} {
		m.jdk(".jdks/"+folder, version, "exit 0")
		m.write(".jdks/"+folder+"/release", `JAVA_VERSION="`+version+`"`)
	}
	m.gives("JDK 21.0.10")
}

func TestJDKOfGradleOrOfAnIDEIsFound(t *testing.T) {
	m := newMachine(t, map[string]string{javaMain: ""})
	m.env["ProgramFiles"] = m.home + "/programs"
	for i, folder := range []string{
		".gradle/jdks/jdk-11.0.17+8", ".gradle/jdks/eclipse_adoptium-11-amd64-linux/jdk-11", ".gradle/jdks/adoptium-aarch64-os_x/jdk/Contents/Home",
		"android-studio/jbr", "Applications/Android Studio.app/Contents/jbr/Contents/Home", "programs/JetBrains/IntelliJ IDEA 2025.3/jbr",
		"root/opt/idea-IC-2025.2/jbr", "root/opt/homebrew/opt/openjdk@17", "root/usr/local/opt/openjdk", "root/Library/Java/JavaVirtualMachines/a.jdk/Contents/Home",
	} {
		version := fmt.Sprint(11 + i) // Each is newer than those before it.
		m.jdk(folder, version, "exit 0")
		m.write(folder+"/release", `JAVA_VERSION="`+version+`"`)
		m.gives("JDK " + version)
	}
}

// pointee is a script that prints the manifest which names the Kotlin compiler, as one line.
const pointee = `LC_ALL=C tr -d '\n \000' <lib/pointer.jar`

// usesKotlinOf wants the compiler in a folder to be the one that is run.
func (m *machine) usesKotlinOf(folder string) {
	m.t.Helper()
	m.env["PATH"] += ":" + m.jdk("jdk", "17", `case "$(`+pointee+`)" in *"/`+strings.ReplaceAll(folder, " ", "%20")+`/"*) echo right; esac; exit 1`)
	m.gives("It said: right")
}

func TestKotlinCompilerIsThatOfTheNewestIDE(t *testing.T) {
	const home = "/plugins/Kotlin/kotlinc/"
	m := newMachine(t, map[string]string{kotlinMain: ""})
	m.env["ProgramFiles"] = m.home + "/programs"
	// Each is newer than those before it.
	for _, folder := range []string{
		"programs/Android/Android Studio", "programs/JetBrains/IntelliJ IDEA Community Edition 2024.3",
		"programs/JetBrains/IntelliJ IDEA 2025.3.3", "Applications/IntelliJ IDEA 2025.10.app/Contents",
	} {
		m.write(folder+home+kotlinCompiler, "")
		m.write(folder+home+"build.txt", "2.1.0-release-394")
		m.usesKotlinOf(folder)
	}
	m.write("android-studio"+home+kotlinCompiler, "")
	m.write("android-studio"+home+"build.txt", "2.2.20-release-333")
	m.usesKotlinOf("android-studio")

	// The PATH wins, though its kotlinc is older and only a version manager's.
	m.write("managed/"+kotlinCompiler, "")
	m.write("shims/kotlinc", "#!/bin/sh\necho '    java.class.path = "+m.home+"/managed/lib/kotlin-preloader.jar'")
	m.env["PATH"] = m.home + "/shims"
	m.usesKotlinOf("managed")
}

func TestCrashOfTheKotlinCompilerIsQuotedByItsError(t *testing.T) {
	const crash = `echo "WARNING: A deprecated method has been called"; echo "exception: java.lang.IllegalArgumentException: 25"; echo "  at a.B.c(B.java:1)"; exit 2`
	m := newMachine(t, map[string]string{kotlinMain: "", "idea/plugins/Kotlin/kotlinc/" + kotlinCompiler: ""})
	for _, banner := range []string{`echo "info: kotlinc-jvm 1.6.21 (JRE 25)";`, ""} {
		m.env["PATH"] = m.jdk("jdk", "25", banner+crash)
		if _, got := m.build(); !strings.HasSuffix(got, "It said: exception: java.lang.IllegalArgumentException: 25") {
			t.Error(got)
		}
	}
}

func TestFullTemporaryFolderIsNoFaultOfTheSolution(t *testing.T) {
	const isFull = `echo "src/main/java/bridge/Application.java:1: error: error while writing Application: No space left on device"; exit 1`
	for _, script := range []string{
		isFull,
		`case "$*" in *--release*) ` + isFull + `;; esac`,
		`mkdir -p room; echo "src/main/java/bridge/Application.java:1: error: in another language"; exit 1`,
	} {
		m := newMachine(t, map[string]string{javaMain: ""})
		m.env["PATH"] = m.jdk("jdk", "17", script)
		m.gives("Cannot write to the temporary folder")
	}
}

func TestBuildFileMayAskForNoLaterJavaThan11(t *testing.T) {
	for script, want := range map[string]int{
		"languageVersion = JavaLanguageVersion.of(11)":                     0,
		"java {\r\n languageVersion = JavaLanguageVersion.of(17)\r\n}":     2,
		"languageVersion.set(JavaLanguageVersion.of( \"21\" ))":            1,
		"sourceCompatibility = '11'\ntargetCompatibility '17'":             2,
		"sourceCompatibility = JavaVersion.VERSION_17":                     1,
		"sourceCompatibility = JavaVersion.VERSION_1_8\njvmTarget = '1.8'": 0,
		"kotlin { jvmToolchain(17) }":                                      1,
		"jvmTarget.set(org.jetbrains.kotlin.gradle.dsl.JvmTarget.JVM_17)":  1,
		"maven { url 'https://example.org' }; options.release = 17":        1,
		"// sourceCompatibility = 17\n/*\nJavaLanguageVersion.of(17)\n*/":  0,
		"description = 'not sourceCompatibility = 17'\nversion = '17.0'":   0,
		"/*\n*/ sourceCompatibility = 11 // 17\ntargetCompatibility = 12":  3,
	} {
		got := 0
		if _, at := asksForNewerJava(source.File{Text: source.WithoutComments(script)}); at != nil {
			got = at[0].Line
		}
		if got != want {
			t.Errorf("%q asks on line %d, want %d", script, got, want)
		}
	}
}

func TestJDKThatHomebrewBringsWithKotlinIsFoundPastApplesStub(t *testing.T) {
	const stub = "#!/bin/sh\necho 'The operation couldn’t be completed. Unable to locate a Java Runtime.' >&2; exit 1"
	m := newMachine(t, map[string]string{javaMain: "", "usr/bin/javac": stub, "usr/bin/java": stub})
	m.env["PATH"] = m.home + "/usr/bin"
	if _, got := m.build(); !strings.HasSuffix(got, "set JAVA_HOME.") {
		t.Errorf("with the stub alone: %s", got)
	}
	m.env["HOMEBREW_PREFIX"] = m.home + "/brew"
	for formula, version := range map[string]string{"openjdk": "99", "openjdk@17": "17"} {
		home := "brew/opt/" + formula + "/libexec/openjdk.jdk/Contents/Home"
		m.jdk(home, version, "exit 0")
		m.write(home+"/release", `JAVA_VERSION="`+version+`"`)
	}
	m.gives("JDK 99")
}
