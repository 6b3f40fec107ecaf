package requirement

import (
	"cmp"
	"regexp"
	"strings"

	"bridgegame/internal/check/source"
)

// These are the assignment's limits.
const mostLines, deepest, mostParameters = 10, 2, 3

func (r reviewer) nameOf(function *source.Node) string { return cmp.Or(function.Name, r.say.Nameless) }

// longFunctions counts the lines of code between the first and the last of a body. A function inside
// another is part of it.
func (r reviewer) longFunctions() (breaches []Breach) {
	for _, f := range r.files {
		code := f.Lines()
		for _, n := range f.Own(source.Function, source.Constructor) {
			lines := 0
			for line := n.BodyFrom + 1; line < min(n.BodyTo, len(code)+1); line++ {
				if strings.TrimSpace(code[line-1]) != "" {
					lines++
				}
			}
			if lines > mostLines {
				breaches = append(breaches, f.breach(n, r.say.HasLines.With(r.nameOf(n), lines)))
			}
		}
	}
	return breaches
}

// deepNesting names each function once, at the deepest place of its own.
func (r reviewer) deepNesting() (breaches []Breach) {
	for _, f := range r.files {
		note := func(scope *source.Node, name string) {
			if depth, at := deepestIn(scope); depth > deepest {
				breaches = append(breaches, f.breach(at, r.say.HasDepth.With(name, depth)))
			}
		}
		note(f.Node, r.say.Outside)
		for _, function := range f.Each(source.Function, source.Constructor) {
			note(function, r.nameOf(function))
		}
	}
	return breaches
}

// deepestIn returns how deep conditions and loops nest in a node, and the deepest one. A function
// inside it starts anew.
func deepestIn(n *source.Node) (depth int, at *source.Node) {
	at = n
	for _, inner := range n.Inside {
		if inner.Kind == source.Function || inner.Kind == source.Constructor {
			continue
		}
		if d, innermost := deepestIn(inner); d > depth {
			depth, at = d, innermost
		}
	}
	if n.Kind == source.Branch {
		depth++
	}
	return depth, at
}

func (r reviewer) manyParameters() []Breach {
	return r.each(source.Function, func(n *source.Node) string {
		if count := len(n.Direct(source.Parameter)); count > mostParameters {
			return r.say.HasParameters.With(r.nameOf(n), count)
		}
		return ""
	})
}

func (r reviewer) elses() []Breach {
	return r.each(source.Else, func(n *source.Node) string { return n.Name })
}

func (r reviewer) lackOfThrow() []Breach {
	if throws := r.each(source.Throw, func(*source.Node) string { return "throw" }); len(throws) > 0 {
		return nil
	}
	return []Breach{{What: r.say.NoThrow}}
}

func (r reviewer) wideCatches() []Breach {
	isWide := regexp.MustCompile(`^((java\.lang|kotlin)\.)?(Exception|Throwable)$`).MatchString
	return r.each(source.Catch, func(n *source.Node) string {
		if isWide(n.Name) {
			return "catch (" + n.Name + ")"
		}
		return ""
	})
}
