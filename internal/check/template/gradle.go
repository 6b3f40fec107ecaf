package template

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// hasConsoleClose reports whether the build file names version 1.1.0 of the library, or a later one.
func (b *builder) hasConsoleClose() bool {
	return slices.ContainsFunc(glob(b.folder, "build.gradle*"), func(file string) bool {
		build, _ := os.ReadFile(file)
		return regexp.MustCompile(`(?m)^[^/\n]*mission-utils(:|['"],\s*version\W+)(1\.[1-9]|[2-9])`).Match(build)
	})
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
