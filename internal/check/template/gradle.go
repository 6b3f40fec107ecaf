package template

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

// consoleFor returns the stand-in's Console for a build file. Only from version 1.1.0 of the library on has it a method close.
func consoleFor(build source.File) string {
	console := standIn("Console.java")
	if regexp.MustCompile(`mission-utils(:|['"],\s*version\W+)(1\.[1-9]|[2-9])`).MatchString(build.Text) {
		return console
	}
	withoutClose, _, _ := strings.Cut(console, "public static void close")
	return withoutClose + "}"
}

// asksForNewerJava returns the first line of a build file that asks for a later Java than
// the course's. There the real library loses input, even if the sources are Java 11.
func asksForNewerJava(build source.File) (line string, at transcript.Stack) {
	const (
		// A string is matched whole, so that nothing inside it passes for a setting.
		aString = `"[^"\n]*"|'[^'\n]*'`
		setting = `\b(?:JavaLanguageVersion\.of|jvmToolchain|(?:source|target)Compatibility|` +
			`options\.release|jvmTarget)\b`
		// These may stand before the number, as in ".set(JvmTarget.JVM_17)" or "= '17'".
		leadUp = `(?:[\s=('"]|\.set|JavaVersion\.toVersion|[\w.]*(?:VERSION|JVM)_)*`
	)
	pattern := regexp.MustCompile(aString + `|` + setting + leadUp + `(\d[\d.]*)['"]?`)
	for _, match := range pattern.FindAllStringSubmatchIndex(build.Text, -1) {
		if from, to := match[2], match[3]; from >= 0 && major(build.Text[from:to]) > oldestJDK {
			number := build.LineOf(from)
			return strings.TrimSpace(strings.Split(build.Text, "\n")[number-1]), build.At(number)
		}
	}
	return "", nil
}

// gradleHome returns the folder in which Gradle keeps what it downloads.
func (b builder) gradleHome() string {
	return cmp.Or(b.Getenv("GRADLE_USER_HOME"), filepath.Join(b.Home, ".gradle"))
}

// testJars returns the jars in Gradle's cache that the real library brings with it.
func (b builder) testJars() []string {
	var jars []string
	cache := filepath.Join(b.gradleHome(), "caches/modules-2/files-2.1")
	for _, group := range []string{
		"org.assertj", "org.junit*", "org.mockito", "org.opentest4j", "org.apiguardian",
		"org.objenesis", "net.bytebuddy", "com.github.woowacourse-projects",
	} {
		jars = append(jars, glob(source.Resolved(cache), group+"/*/*/*/*.jar")...)
	}
	return slices.DeleteFunc(jars, regexp.MustCompile(`-(sources|javadoc)\.jar$`).MatchString)
}
