package report

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// where returns the place in the source to look at for a finding, and its callers.
func (r Report) where(f judge.Finding) transcript.Stack {
	if r.Folder == nil || f.ShownBy != "" {
		return nil
	}
	if at := r.Folder.Find(f.Misspelt); len(at) > 0 {
		return at
	}
	if c, ok := r.cause(f); ok && len(c.at) > 0 && !hasTrace(f) {
		return c.at
	}
	switch callers := f.Callers(); {
	case len(callers) > 0 || f.Part == "" || f.Flaw == judge.TestNotCompiled:
		return callers
	case f.Part == transcript.MakesBridge, f.Flaw == judge.TestLacks && strings.Contains(f.Came[0].Text, "BridgeMaker"):
		return r.Folder.Declaration("BridgeMaker")
	case f.Flaw == judge.TestLeftToLuck:
		return nil
	default:
		return r.Folder.Main()
	}
}

// hasTrace reports whether the finding is a crash that names its own place.
func hasTrace(f judge.Finding) bool { return f.EndingMatters && len(f.Last().Trace) > 0 }

// whereAndWhy ends a finding in full with its place, and its likely cause if it has one.
func (r Report) whereAndWhy(f judge.Finding) (lines []string) {
	say, where := &r.Say.Report, r.where(f)
	if hasTrace(f) { // The trace above has the callers.
		where = where[:min(len(where), 1)]
	}
	switch len(where) {
	case 0:
	case 1:
		lines = wrap(say.Where.With(where[0].String()))
	default:
		var callers []string
		for _, place := range where[1:] {
			callers = append(callers, place.String())
		}
		lines = wrap(say.Where.With(where[0].String()), say.Callers.With(strings.Join(callers, ", ")))
	}
	c, ok := r.cause(f)
	switch {
	case !ok:
		return lines
	case len(c.at) == 0 || slices.Contains(where, c.at[0]):
		return append(lines, wrap(say.Cause.With(c.sentence))...)
	default:
		return append(lines, wrap(say.Cause.With(c.sentence), inBrackets(c.at[0]))...)
	}
}

// isOwn reports whether a frame of a stack trace is the solution's.
func (r Report) isOwn(frame string) bool {
	if r.Folder == nil {
		return transcript.SeemsOwn(frame)
	}
	return len(r.Folder.Locate(frame)) > 0
}
