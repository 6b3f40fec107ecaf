package template

import (
	"path"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// callerClass makes the calls of the template's test. It is compiled with the solution.
const callerClass = "BridgegameCaller"

func (c compilation) withoutCaller() compilation {
	isNoCaller := func(file string) bool { return !strings.HasPrefix(path.Base(file), callerClass+".") }
	c.java, c.kotlin = pick.All(c.java, isNoCaller), pick.All(c.kotlin, isNoCaller)
	return c
}

// withCaller compiles the solution and the caller at once, which is all that a right solution
// needs. If the caller is refused, it returns why, and compiles the solution again without it.
func (c compilation) withCaller(compile func(compilation) (outcome, error)) (_ outcome, refused transcript.Reply, _ error) {
	both, err := compile(c)
	if both.failed == nil || !strings.Contains(both.said, callerClass+".") {
		return both, refused, err
	}
	alone, err := compile(c.withoutCaller())
	return alone, callersError(both.said), err
}

// callersError returns the first error in the caller. The learner has never seen that file, so its name is cut off.
func callersError(said string) transcript.Reply {
	_, said, _ = strings.Cut(said, callerClass+".")
	_, said, _ = strings.Cut(said, " ")
	said, _, _ = strings.Cut(said, "\n"+standInFolder)
	lines := transcript.Read(nil, []byte(strings.ReplaceAll(said, callerClass, "ApplicationTest"))).Stderr
	lines = slices.DeleteFunc(lines, func(line string) bool {
		return strings.HasSuffix(line, " error") || strings.Contains(line, "location: ")
	})
	return transcript.Reply{Ending: transcript.NotCompiled, Stderr: lines}
}
