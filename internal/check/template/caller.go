package template

import (
	"path"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
)

// callerClass makes the calls of the template's test. It is compiled with the solution.
const callerClass = "BridgegameCaller"

// compiler compiles some files, and returns what it said.
type compiler func(compilation) (said string, failed error)

func isCaller(file string) bool { return strings.HasPrefix(path.Base(file), callerClass+".") }

func (c compilation) withoutCaller() compilation {
	c.java, c.kotlin = slices.DeleteFunc(slices.Clone(c.java), isCaller), slices.DeleteFunc(slices.Clone(c.kotlin), isCaller)
	return c
}

// compileWithCaller compiles the solution and the caller at once, which is all that a right
// solution needs. If the caller has an error, the solution is compiled again without it.
func (b *builder) compileWithCaller(c compilation, compile compiler) (said string, failed error) {
	said, failed = compile(c)
	if failed == nil || !strings.Contains(said, callerClass+".") {
		return said, failed
	}
	b.TestBuilt = b.callersError(said)
	return compile(c.withoutCaller())
}

// callersError returns the first error in the caller, placed at the declaration that it is about.
// The learner has never seen that file, so its name is cut off.
func (b *builder) callersError(said string) transcript.Reply {
	_, said, _ = strings.Cut(said, callerClass+".")
	_, said, _ = strings.Cut(said, " ")
	said, _, _ = strings.Cut(said, "\n"+standInFolder)
	lines := transcript.Read(nil, []byte(strings.ReplaceAll(said, callerClass, "ApplicationTest"))).Stderr
	// An error is its message, the call, and a pointer into that line. Details may stand on either side.
	pointer := slices.IndexFunc(lines, func(line string) bool { return strings.Trim(line, " ^") == "" })
	if pointer < 1 {
		return transcript.Reply{Ending: transcript.NotCompiled, Stderr: lines}
	}
	lines = slices.DeleteFunc(lines, func(line string) bool {
		return strings.HasSuffix(line, " error") || strings.Contains(line, "location: ")
	})
	var at transcript.Stack
	switch call := lines[pointer-1]; {
	case strings.Contains(call, "main("):
		at = b.Source.Main()
	case strings.Contains(call, "aker"):
		at = b.Source.Declaration("BridgeMaker")
	default:
		at = b.Source.Declaration("BridgeNumberGenerator")
	}
	return transcript.Reply{Ending: transcript.NotCompiled, Stderr: lines, Trace: at}
}
