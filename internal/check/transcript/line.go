package transcript

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// Kind is what a line is meant to be, however it is spelt.
type Kind uint8

// The kinds from Greeting on each have a sentence.
const (
	Extra Kind = iota
	Blank
	Row
	Refusal
	Greeting
	AskLength
	AskMove
	AskCommand
	Heading
	Outcome
	Count
)

// IsPrompt reports whether the kind is one of the three prompts.
func (k Kind) IsPrompt() bool { return AskLength <= k && k <= AskCommand }

// IsFinal reports whether the kind is one of the sentences of the final block.
func (k Kind) IsFinal() bool { return k >= Heading }

// ErrorMark is what a refusal must hold.
const ErrorMark = "[ERROR]"

// Contract returns the dialogue as we hold it ourselves. The assignment is in Korean.
var Contract = sync.OnceValue(func() *text.Table { return text.In(text.Korean) })

// Sentence returns the whole of a fixed line, or the label before its value.
func (k Kind) Sentence() string { return sentences()[k].text }

type sentence struct {
	text    string
	letters []rune
}

var sentences = sync.OnceValue(func() *[Count + 1]sentence {
	t, all := Contract(), new([Count + 1]sentence)
	for k, form := range [...]string{
		Greeting: t.Dialogue.Greeting, AskLength: t.Dialogue.AskLength,
		AskMove: t.Dialogue.AskMove, AskCommand: t.Dialogue.AskCommand,
		Heading: t.Result.Heading, Outcome: string(t.Result.Outcome), Count: string(t.Result.Attempts),
	} {
		label, _, _ := strings.Cut(form, "%")
		all[k] = sentence{label, letters(label)}
	}
	return all
})

// Line is one line as a screen shows it.
type Line struct {
	Text     string
	Kind     Kind
	Glued    bool  // the line end before it is missing
	Callers  Stack // of the call that printed it, if a stand-in told
	likeness int   // to the sentence of its kind, in percent
}

// A line that is faintly like a sentence may be meant as it, if it stands in its
// place. One that is near is that sentence with a slip. Only the sentence is exact.
const faint, near, exact = 50, 80, 101

// Near reports whether the line's words alone show what it is.
func (l Line) Near() bool { return l.likeness >= near }

// Exact reports whether the line is its sentence, word for word.
func (l Line) Exact() bool { return l.likeness == exact }

// marks are what solutions print where the answer is to be typed.
const marks = " \t>-=:$#»▶►→"

// Words returns the line without what is no fault of its wording: white space,
// a mark at which to type, and a hint that is set apart after a whole sentence.
func (l Line) Words() string {
	words := strings.TrimSpace(strings.TrimLeft(l.Text, marks))
	rest, hasSentence := strings.CutPrefix(words, l.Kind.Sentence())
	mayHaveAHint := l.Kind == Greeting || l.Kind.IsPrompt()
	isSetApart := strings.HasPrefix(rest, " ") || strings.Trim(rest, marks) == ""
	if hasSentence && mayHaveAHint && isSetApart {
		return l.Kind.Sentence()
	}
	return words
}

// Decomposed reports whether the text has Hangul as separate letters (NFD).
func Decomposed(s string) bool { return text.HasHangul(s) && !norm.NFC.IsNormalString(s) }

// split returns one printed line, or several where line ends were forgotten.
func split(printed string) []Line {
	var cuts []int
	for k := Greeting; k <= Count; k++ {
		if i := strings.Index(printed, k.Sentence()); i > 0 {
			cuts = append(cuts, i)
		} else if i == 0 && k.IsPrompt() && printed != k.Sentence() {
			cuts = append(cuts, len(k.Sentence()))
		}
	}
	slices.Sort(cuts)
	for _, cut := range cuts {
		if first := classify(printed[:cut]); first.Near() || first.isAWholeRow() {
			if rest := split(printed[cut:]); rest[0].Exact() || rest[0].isAWholeRow() || rest[0].Kind == Refusal {
				rest[0].Glued = true
				return append([]Line{first}, rest...)
			}
			break
		}
	}
	return []Line{classify(printed)}
}

// isAWholeRow tells a row from a stray bracket or bar beside a sentence, which is a slip in that sentence.
func (l Line) isAWholeRow() bool {
	hasACell := strings.ContainsAny(l.Text, heldMarks+fallMarks) || strings.Count(l.Text, " ") > 1
	return l.Kind == Row && hasACell
}

// classify goes by likeness, since any line may be misspelt, and any hint or
// goodbye may hold a sentence's key words.
func classify(printed string) Line {
	switch {
	case strings.TrimSpace(printed) == "":
		return Line{Text: printed, Kind: Blank}
	case strings.Contains(printed, ErrorMark):
		return Line{Text: printed, Kind: Refusal}
	case isRow(Line{Text: printed}.Words()):
		return Line{Text: printed, Kind: Row}
	}
	for k := Greeting; k <= Count; k++ {
		l := Line{Text: printed, Kind: k, likeness: exact}
		isLabelled := k > Heading && strings.HasPrefix(l.Words(), k.Sentence())
		if l.Words() == k.Sentence() || isLabelled {
			return l
		}
	}
	best := Line{Text: printed, likeness: faint - 1}
	for k, own := Greeting, letters(printed); k <= Count; k++ {
		if n := likeness(own, sentences()[k].letters); n > best.likeness {
			best.Kind, best.likeness = k, n
		}
	}
	return best
}

// keepBest leaves each part to the line that is most like it, and to that line's
// copies. A reply has one prompt, so the three compete for one part.
func keepBest(lines []Line) {
	part := func(k Kind) Kind {
		if k.IsPrompt() {
			return AskLength
		}
		return k
	}
	var best [Count + 1]int
	for _, l := range lines {
		best[part(l.Kind)] = max(best[part(l.Kind)], l.likeness)
	}
	for i, l := range lines {
		if l.Kind >= Greeting && l.likeness < best[part(l.Kind)] {
			lines[i] = Line{Text: l.Text, Glued: l.Glued, Callers: l.Callers}
		}
	}
}

func letters(s string) []rune {
	return slices.DeleteFunc([]rune(norm.NFC.String(s)), func(r rune) bool { return !unicode.IsLetter(r) })
}

// LookAlike reports whether two lines have most of their characters in common.
func LookAlike(a, b string) bool {
	return likeness([]rune(norm.NFC.String(a)), []rune(norm.NFC.String(b))) >= (faint+near)/2
}

// FirstDifference returns how many lines or characters two texts share at their start.
func FirstDifference[T comparable](a, b []T) (at int) {
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	return at
}

// likeness returns the share of two texts, in percent, that they have in common and in the same order.
func likeness(a, b []rune) int {
	isFarLonger := len(a) > 4*len(b)
	if isFarLonger || len(b) == 0 {
		return 0
	}
	return 100 * 2 * inCommon(a, b) / (len(a) + len(b))
}

// inCommon returns the length of the longest common subsequence: 3 for "board" and "bird", which
// share b, r and d. It fills a table in which row i, column j has that length for a[:i] and b[:j].
// Each row needs only the one above it.
func inCommon(a, b []rune) int {
	above, row := make([]int, len(b)+1), make([]int, len(b)+1)
	for i := range a {
		for j := range b {
			if a[i] == b[j] {
				row[j+1] = above[j] + 1
			} else {
				row[j+1] = max(above[j+1], row[j])
			}
		}
		above, row = row, above
	}
	return above[len(b)]
}

// Texts returns what some lines show.
func Texts(lines []Line) []string { return pick.Each(lines, func(l Line) string { return l.Text }) }

// Plain makes lines of texts that no solution printed as they are.
func Plain(texts ...string) []Line {
	return pick.Each(texts, func(s string) Line { return Line{Text: s} })
}

// Only returns the lines of some kinds.
func Only(lines []Line, kinds ...Kind) []Line {
	return pick.All(lines, func(l Line) bool { return slices.Contains(kinds, l.Kind) })
}
