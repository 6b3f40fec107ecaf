// Package requirement holds a solution's source against what the assignment asks of it in
// words. Each requirement is written once, over the outline that every language gives. Where
// the assignment can be read in two ways, the lenient one is taken.
package requirement

import (
	"errors"
	"slices"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
)

// ID names a requirement. Programs rely on these names.
type ID string

// Result is how one requirement went. It holds if it has no breach.
type Result struct {
	ID       ID
	About    string
	Breaches []Breach
}

// Breach is one place that breaks a requirement, such as a function and its length.
type Breach struct {
	At   transcript.Place // empty for something that is missing
	What string
}

// Review is how the source stands. A requirement that cannot be told has no result.
type Review struct {
	Results []Result
	// Unread says why some were left out, if a file has no outline.
	Unread string
}

// file is a source with its outline.
type file struct {
	source.File
	source.Outline
}

func (f file) breach(n *source.Node, what string) Breach {
	return Breach{transcript.Place{File: f.Path, Line: n.Line}, what}
}

// reviewer has the files that could be parsed.
type reviewer struct {
	say      *words.Requirements
	solution *source.Files
	files    []file
}

// Check reviews a solution. Unfinished work is told too, but the verdict on its games says which
// requirements it is too early for.
func Check(solution *source.Files, play judge.Verdict, say *words.Requirements) (review Review) {
	r := reviewer{say: say, solution: solution}
	for _, f := range solution.Own() {
		if outline, err := solution.Outline(f); err == nil {
			r.files = append(r.files, file{f, outline})
		} else if review.Unread == "" {
			review.Unread = r.whyUnread(f, err)
		}
	}
	// inOutlines makes a search of one that relies on the outlines. What is missing may be in a
	// file that was not read, and so may a breach.
	inOutlines := func(find func() []Breach) search {
		return func() ([]Breach, bool) {
			isWhole := len(r.files) == len(solution.Own())
			return slices.DeleteFunc(find(), func(b Breach) bool { return !isWhole && b.At.File == "" }), isWhole
		}
	}
	isScript, refusesWell := solution.IsScript, play.Passes(judge.BadLength, judge.BadMove, judge.BadCommand)
	for _, row := range []struct {
		id      ID
		about   string
		applies bool
		find    search
	}{
		{"function-length", say.Length.With(mostLines), true, inOutlines(r.longFunctions)},
		{"depth", say.Depth.With(deepest), true, inOutlines(r.deepNesting)},
		{"parameters", say.Parameters.With(mostParameters), true, inOutlines(r.manyParameters)},
		{"no-else", say.NoElse, solution.ForbidsElse, inOutlines(r.elses)},
		{"classes", say.Classes, true, inOutlines(r.classes)},
		{"views", say.Views, true, inOutlines(r.views)},
		{"exceptions", say.Throws, isScript && refusesWell, inOutlines(r.lackOfThrow)},
		{"exceptions", say.Catches, !isScript, inOutlines(r.wideCatches)},
		{"libraries", say.Libraries, isScript, inOutlines(r.npmPackages)},
		{"libraries", say.Libraries, !isScript, r.gradleDependencies},
		{"own-tests", say.OwnTests, play.PassesEveryCheck(), r.ownTests},
		{"feature-list", say.FeatureList, true, r.featureList},
	} {
		if !row.applies {
			continue
		}
		if breaches, isWhole := row.find(); isWhole || len(breaches) > 0 {
			review.Results = append(review.Results, Result{row.id, row.about, breaches})
		} else if review.Unread == "" {
			review.Unread = say.DoesNotParse.With("ApplicationTest") // All the other files were read.
		}
	}
	return review
}

// search returns what breaks a requirement, and whether it could look everywhere.
type search func() (breaches []Breach, isWhole bool)

func (r reviewer) whyUnread(f source.File, err error) string {
	switch {
	case errors.Is(err, source.ErrTooBig):
		return r.say.TooBig.With(f.Path)
	case errors.Is(err, source.ErrSyntax):
		return r.say.DoesNotParse.With(f.Path)
	default:
		return r.say.NoParser
	}
}

// each returns a breach for every node of a kind of which a function has something to say.
func (r reviewer) each(kind source.Kind, what func(*source.Node) string) (breaches []Breach) {
	for _, f := range r.files {
		for _, n := range f.Each(kind) {
			if said := what(n); said != "" {
				breaches = append(breaches, f.breach(n, said))
			}
		}
	}
	return breaches
}
