// Package source holds the files of a solution that was made from one of the assignment's
// templates, and finds places in them. It knows nothing of games.
package source

import (
	"path/filepath"
	"regexp"
)

// Language is what the assignment settles for one of its templates. Whatever the other
// packages do differently by language is a field here.
type Language struct {
	// Entry is the main file, by which the template is known.
	Entry string
	// EntryLine is what that file must say, for the course to find the game in it.
	EntryLine string
	// MainLine is how that file must declare the function that a JVM starts.
	MainLine string
	// DigitsOnly tests the text of an answer. Rethrow lets a catch pass on what is no refusal.
	DigitsOnly, Rethrow string
	// Test is the command that runs the template's own test.
	Test string
	// CourseCompiler is the one that the course has, where a later one cannot stand in for it.
	CourseCompiler string
	Replay         Replay

	// IsScript is set if Node runs it, and not a JVM. Then a file can stand for a class, an
	// answer comes as a string in a callback, and a refusal is thrown by hand.
	IsScript bool
	// NeedsEquals is set if == does not compare the text of two strings.
	NeedsEquals bool
	// ForbidsElse is set if the assignment does more than discourage "else".
	ForbidsElse bool

	// The sources lie below the root, and have one of the extensions. The requirements are
	// about those that have one of the own ones.
	root            string
	extensions, own []string
	buildFiles      []string              // of which the first that is there counts
	tests           func() *regexp.Regexp // fits the path of a test, with a slash before it
}

// Replay has the statements that play a game in the template's test, with gaps for {draws}, for
// {answers}, and for the function by which to {run} them.
type Replay struct {
	WithDraws, WithoutDraws string
	// JoinsAnswers is set if the test puts line ends only between the answers.
	JoinsAnswers bool
}

// Package is the one in which the test looks for the classes of Java and Kotlin.
const Package = "bridge"

// gradleTest has the system's own separator, since Windows' cmd takes no slash there.
const gradleTest = "." + string(filepath.Separator) + "gradlew test"

// These are the three templates.
var (
	JavaScript = &Language{
		Entry: "src/App.js", EntryLine: "module.exports = App;", Test: "npm test", IsScript: true,
		DigitsOnly: `/^\d+$/.test(answer)`, Rethrow: "if (e instanceof TypeError || e instanceof ReferenceError) throw e;",
		Replay: Replay{
			WithDraws:    "mockRandoms([{draws}]);\nmockQuestions([{answers}]);\nnew App().play();",
			WithoutDraws: "mockQuestions([{answers}]);\nnew App().play();",
		},
		// Some solutions keep their constants beside src, so the whole folder is read.
		root: ".", extensions: []string{".js", ".cjs", ".mjs"}, own: []string{".js", ".cjs", ".mjs"},
		buildFiles: []string{"package.json"}, tests: pattern(`\.(test|spec)\.js$|/_*tests?_*/`),
	}
	Kotlin = &Language{
		Entry: "src/main/kotlin/bridge/Application.kt", EntryLine: "package bridge", MainLine: "fun main() {",
		Test: gradleTest, CourseCompiler: "Kotlin 1.6.21, JDK 11",
		DigitsOnly: `answer.matches(Regex("[0-9]+"))`, Rethrow: "if (e !is IllegalArgumentException) throw e",
		Replay: Replay{
			WithDraws:    "assertRandomNumberInRangeTest({ {run}({answers}) }, {draws})",
			WithoutDraws: "assertSimpleTest { {run}({answers}) }",
			JoinsAnswers: true,
		},
		root: "src/main", extensions: []string{".kt", ".java"}, own: []string{".kt"},
		buildFiles: []string{"build.gradle", "build.gradle.kts"}, tests: pattern(`^/src/test/`),
	}
	Java = &Language{
		Entry: "src/main/java/bridge/Application.java", EntryLine: "package bridge;",
		MainLine: "public static void main(String[] args) {", Test: gradleTest, NeedsEquals: true, ForbidsElse: true,
		DigitsOnly: `answer.matches("[0-9]+")`, Rethrow: "if (!(e instanceof IllegalArgumentException)) throw e;",
		Replay: Replay{
			WithDraws:    "assertRandomNumberInRangeTest(() -> {run}({answers}), {draws});",
			WithoutDraws: "assertSimpleTest(() -> {run}({answers}));",
			JoinsAnswers: true,
		},
		root: "src/main/java", extensions: []string{".java"}, own: []string{".java"},
		buildFiles: []string{"build.gradle", "build.gradle.kts"}, tests: pattern(`^/src/test/`),
	}
)

// A Kotlin folder may keep Java sources too, so it comes first.
var languages = []*Language{JavaScript, Kotlin, Java}
