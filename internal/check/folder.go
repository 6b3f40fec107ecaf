package check

import (
	"bytes"
	"context"
	_ "embed" // for the script that plays an App.js
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/process"
)

// What a folder may lack for its solution to run.
var (
	ErrNoSolution = errors.New("the folder holds no solution")
	ErrNoNode     = errors.New("there is no Node")
	ErrNoModules  = errors.New("the assignment's npm package is not installed")
	ErrNoJDK      = errors.New("there is no JDK")
	ErrNoJar      = errors.New("the assignment's jar is not in Gradle's cache")
)

// BuildError reports a solution that does not compile, with what the compiler said.
type BuildError struct{ Output []byte }

func (*BuildError) Error() string { return "the solution does not compile" }

// Where the assignment's templates keep things.
const (
	nodeEntry   = "src/App.js"
	nodeLibrary = "@woowacourse/mission-utils"
	javaSources = "src/main/java"
	javaEntry   = javaSources + "/bridge/Application.java"
	javaLibrary = "camp.nextstep.edu.missionutils"
	javaJars    = "caches/modules-2/files-2.1/com.github.woowacourse-projects/mission-utils/*/*/mission-utils-*.jar"
)

// buildLimit ends a compiler that hangs.
const buildLimit = 2 * time.Minute

//go:embed play.cjs
var playScript string

// Folder is a folder that may have been made from one of the assignment's
// templates. Nothing is written into it.
type Folder struct {
	Path       string
	Scratch    string // an empty folder, which the caller removes
	Env        []string
	JavaHome   string // where a JDK is if none is on the PATH
	GradleHome string
}

// Command works out the command that plays the folder's solution. With a
// *BuildError, it returns the compiler's.
func (f Folder) Command(ctx context.Context) (process.Command, error) {
	ctx, cancel := context.WithTimeout(ctx, buildLimit)
	defer cancel()
	if app, err := fs.ReadFile(os.DirFS(f.Path), nodeEntry); err == nil {
		return f.node(ctx, string(app))
	}
	if _, err := fs.Stat(os.DirFS(f.Path), javaEntry); err == nil {
		return f.java(ctx)
	}
	return process.Command{}, ErrNoSolution
}

func (f Folder) command(args ...string) process.Command {
	return process.Command{Args: args, Env: f.Env, Dir: f.Path}
}

// sources returns the source files below a folder, and whether any names a library.
func (f Folder) sources(root, extension, library string) (paths []string, usesLibrary bool) {
	files := os.DirFS(f.Path)
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		// Names that start with a dot are an editor's or a system's.
		if err == nil && !entry.IsDir() && path.Ext(name) == extension && !strings.HasPrefix(entry.Name(), ".") {
			source, _ := fs.ReadFile(files, name) // If it cannot be read, running it says so.
			paths, usesLibrary = append(paths, name), usesLibrary || bytes.Contains(source, []byte(library))
		}
		return nil
	})
	return paths, usesLibrary
}

func (f Folder) node(ctx context.Context, app string) (process.Command, error) {
	if _, err := exec.LookPath("node"); err != nil {
		return process.Command{}, ErrNoNode
	}
	if _, usesLibrary := f.sources(path.Dir(nodeEntry), ".js", nodeLibrary); usesLibrary {
		if _, err := f.command("node", "-e", "require.resolve('"+nodeLibrary+"')").Run(ctx); err != nil {
			return process.Command{}, ErrNoModules
		}
	}
	if playsItself(app) {
		return f.command("node", nodeEntry), nil
	}
	script := filepath.Join(f.Scratch, "play.cjs")
	return f.command("node", script, nodeEntry), os.WriteFile(script, []byte(playScript), 0o600)
}

// playsItself recognises the usual ends of a file that plays when it is run.
// The script copes with the others.
func playsItself(app string) bool {
	inComment := false
	for l := range strings.Lines(app) {
		code, _, _ := strings.Cut(l, "//")
		code, _, opens := strings.Cut(code, "/*")
		atTop := !inComment && code == strings.TrimLeft(code, " \t") && !strings.Contains(code, "this.")
		if atTop && containsAny(code, ".play(", "require.main") {
			return true
		}
		inComment = (inComment || opens) && !strings.Contains(l, "*/")
	}
	return false
}

func (f Folder) java(ctx context.Context) (process.Command, error) {
	javac, java := "javac", "java"
	if _, err := exec.LookPath(javac); err != nil && f.JavaHome != "" {
		javac, java = filepath.Join(f.JavaHome, "bin", javac), filepath.Join(f.JavaHome, "bin", java)
	}
	for _, tool := range []string{javac, java} {
		if _, err := exec.LookPath(tool); err != nil {
			return process.Command{}, ErrNoJDK
		}
	}
	classPath := f.Scratch
	sources, usesLibrary := f.sources(javaSources, ".java", javaLibrary)
	if jar, ok := f.jar(); ok {
		classPath += string(os.PathListSeparator) + jar
	} else if usesLibrary {
		return process.Command{}, ErrNoJar
	}

	// A JVM that is killed would leave its performance data in the temporary
	// folder. The encodings are named, since the locale's may have no Hangul.
	options := []string{"-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"}
	compile := []string{javac, "-encoding", "UTF-8", "-proc:none", "-nowarn", "-d", f.Scratch, "-cp", classPath}
	for _, option := range options {
		compile = append(compile, "-J"+option)
	}
	output, err := f.command(slices.Concat(compile, sources)...).Run(ctx)
	if err != nil { // The assignment is for Java 11, where a class may be called Record.
		_, err = f.command(slices.Concat(compile, []string{"--release", "11"}, sources)...).Run(ctx)
	}
	if err != nil {
		if bytes.Contains(output, []byte("Unable to locate a Java Runtime")) {
			return process.Command{}, ErrNoJDK // On macOS a stub stands in for a missing JDK.
		}
		return f.command(javac, javaSources), &BuildError{output}
	}
	return f.command(slices.Concat([]string{java}, options, []string{"-cp", classPath, "bridge.Application"})...), nil
}

// jar returns the oldest version of the library, since the assignment's is the first.
func (f Folder) jar() (string, bool) {
	jars, _ := fs.Glob(os.DirFS(f.GradleHome), javaJars)
	for _, jar := range jars {
		if !containsAny(path.Base(jar), "-sources", "-javadoc") {
			whole, err := filepath.Abs(filepath.Join(f.GradleHome, jar))
			return whole, err == nil
		}
	}
	return "", false
}
