package source

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// literalLine is one line of a string in the source.
type literalLine struct {
	Text string
	At   transcript.Place
}

// literals returns each line of each string in a file.
func (fs *Files) literals(f File) (found []literalLine) {
	outline, _ := fs.Outline(f) // A file with none has no literal to point at.
	for _, literal := range outline.Each(Literal) {
		for row, written := range strings.Split(strings.Trim(literal.Name, "\"'`"), "\n") {
			for text := range strings.SplitSeq(strings.ReplaceAll(written, "%n", `\n`), `\n`) {
				found = append(found, literalLine{text, transcript.Place{File: f.Path, Line: literal.Line + row}})
			}
		}
	}
	return found
}

// Find returns where a sentence that was printed for the right one stands in the source, among the files that were
// loaded if any are named. A literal that is the sentence comes before one that only holds
// it. Of several, one in the file that printed it is taken, and otherwise none.
func (fs *Files) Find(sentence, right string, loaded []string, printer transcript.Stack) transcript.Stack {
	files := pick.All(fs.All, func(f File) bool { return len(loaded) == 0 || slices.Contains(loaded, f.Path) })
	literals := slices.Concat(pick.Each(files, fs.literals)...)
	// What follows the last colon may have been filled in. Then the literal is at fault only if the rest is wrong.
	label := sentence[:strings.LastIndex(sentence, ":")+1]
	for _, fits := range []func(text string) bool{
		func(text string) bool { return strings.TrimSpace(text) == sentence },
		func(text string) bool {
			rest, hasLabel := strings.CutPrefix(strings.TrimSpace(text), label)
			rest = strings.TrimSpace(rest)
			isAGap := rest == "" || strings.ContainsAny(rest[:1], "$%{")
			return !strings.HasPrefix(right, label) && hasLabel && isAGap
		},
		func(text string) bool {
			return strings.Contains(text, sentence) && !strings.Contains(text, transcript.ErrorMark)
		},
	} {
		found := pick.All(literals, func(l literalLine) bool { return fits(l.Text) })
		if len(found) > 0 {
			return theOneMeant(found, printer)
		}
	}
	return nil
}

func theOneMeant(found []literalLine, printer transcript.Stack) transcript.Stack {
	for _, isNear := range []func(at, call transcript.Place) bool{
		func(_, _ transcript.Place) bool { return true },
		func(at, call transcript.Place) bool { return at == call },
		func(at, call transcript.Place) bool { return at.File == call.File },
	} {
		var near transcript.Stack
		for _, l := range found {
			isNearIt := func(call transcript.Place) bool { return isNear(l.At, call) }
			if len(printer) == 0 || slices.ContainsFunc(printer, isNearIt) {
				near = append(near, l.At)
			}
		}
		if len(near) == 1 {
			return near
		}
	}
	return nil
}
