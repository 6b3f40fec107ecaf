package check

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding/korean"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// kind is what a line of a solution is meant to be, however it is spelt.
type kind uint8

const (
	other kind = iota
	blank
	greeting
	askLength
	askMove
	askCommand
	row
	refusal
	heading
	outcome
	count
)

func (k kind) isPrompt() bool { return k == askLength || k == askMove || k == askCommand }
func (k kind) isFinal() bool  { return k == heading || k == outcome || k == count }

// line is one line of a solution, without its line end and its colours.
type line struct {
	text  string
	kind  kind
	glued bool // the line end before it is missing
}

// words returns the line without what may stand around it and be no fault of
// its wording: white space, and a mark at which the answer was to be typed.
func (l line) words() string { return strings.TrimSpace(strings.TrimLeft(l.text, "> ")) }

// contract is the dialogue as we hold it ourselves. The assignment is in Korean.
type contract struct {
	text      *text.Table
	sentences map[kind]string // the whole of each fixed line, or its start
}

func newContract() *contract {
	t, _ := text.For(text.Korean)
	label := func(form string) string { return strings.Split(form, "%")[0] }
	return &contract{t, map[kind]string{
		greeting: t.Dialogue.Greeting, askLength: t.Dialogue.AskLength,
		askMove: t.Dialogue.AskMove, askCommand: t.Dialogue.AskCommand,
		heading: t.Result.Heading, outcome: label(string(t.Result.Outcome)), count: label(string(t.Result.Attempts)),
	}}
}

// longestLine bounds the work on a line, in bytes. A flood may have no line end.
const longestLine = 1 << 10

// lines returns one printed line, or several where line ends were forgotten.
func (c *contract) lines(printed string) []line {
	printed, noisy := strings.CutSuffix(printed, scannerNoise)
	if noisy && (line{text: printed}).words() == "" || isWarning(printed) {
		return nil
	}
	if len(printed) > longestLine {
		return []line{{text: printed, kind: classify(printed[:longestLine])}}
	}
	for _, cut := range c.seams(printed) {
		first, rest := classify(printed[:cut]), classify(printed[cut:])
		if first != other && first != blank && first != refusal && rest != other && rest != blank {
			lines := c.lines(printed[cut:])
			for i := range lines {
				lines[i].glued = true
			}
			return append([]line{{text: printed[:cut], kind: first}}, lines...)
		}
	}
	return []line{{text: printed, kind: classify(printed)}}
}

// seams returns the places in a line where a fixed sentence starts, or a prompt ends.
func (c *contract) seams(printed string) (cuts []int) {
	for k, sentence := range c.sentences {
		if i := strings.Index(printed, sentence); i > 0 {
			cuts = append(cuts, i)
		} else if i == 0 && k.isPrompt() {
			cuts = append(cuts, len(sentence))
		}
	}
	slices.Sort(cuts)
	return cuts
}

// The assignment's Java library prints this after a prompt on Java 16 and
// later. On earlier ones it makes the JVM warn.
const scannerNoise = "unable to determine if the scanner is closed."

func isWarning(printed string) bool {
	return strings.HasPrefix(printed, "WARNING: ") && containsAny(printed, "illegal", "reflective", "missionutils")
}

// decode reads UTF-8, or else CP949 as a Korean Windows writes it.
func decode(raw []byte) string {
	if !utf8.Valid(raw) {
		raw, _ = korean.EUCKR.NewDecoder().Bytes(raw) // It replaces what it cannot read.
	}
	return strings.TrimRight(strings.TrimPrefix(ansi.Strip(string(raw)), "\ufeff"), "\r")
}

func errorMark() string { return strings.TrimSpace(text.ErrorPrefix) }

// classify goes by key words, since any line may be misspelt. A prompt needs its
// two letters, or its subject and a word of asking: a refusal names the subject too.
func classify(printed string) kind {
	s := strings.ToLower(strings.Join(strings.Fields(printed), ""))
	asks := containsAny(s, "입력", "선택", "세요", "시오", "까", "?", "enter", "choose", "input")
	switch {
	case s == "":
		return blank
	case strings.Contains(printed, errorMark()):
		return refusal
	case strings.HasPrefix(strings.TrimSpace(printed), "at "): // of a stack trace
		return other
	case isRow(printed):
		return row
	case containsAny(s, "성공여부", "outcome"):
		return outcome
	case offers(printed, game.Retry, game.Quit), asks && containsAny(s, "여부", "겠") && containsAny(s, "시도", "시작", "다시"):
		return askCommand
	case offers(printed, game.MoveUp, game.MoveDown), asks && containsAny(s, "이동", "칸을"):
		return askMove
	case asks && containsAny(s, "길이", "크기", "length", "size"):
		return askLength
	case containsAny(s, "횟수", "회수", "총시도", "attempts"):
		return count
	case containsAny(s, "성공", "실패") && containsAny(s, ":"):
		return outcome
	case containsAny(s, "최종", "게임결과", "finalresult"):
		return heading
	case containsAny(s, "건너기", "시작"):
		return greeting
	default:
		return other
	}
}

// offers reports whether a line names two actions by their letters, among other
// words. A printed bridge has the letters alone, or many of them.
func offers(printed string, a, b game.Action) bool {
	words := strings.FieldsFunc(printed, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
	words = slices.DeleteFunc(words, func(word string) bool { return word != a.String() && word != b.String() })
	return len(words) == 2 && words[0] != words[1] && !strings.HasPrefix(printed, "[") &&
		(text.HasHangul(printed) || strings.Contains(printed, "("))
}

func containsAny(s string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(s, word) })
}

func texts(lines []line) []string {
	printed := make([]string, len(lines))
	for i, l := range lines {
		printed[i] = l.text
	}
	return printed
}

func only(lines []line, kinds ...kind) (kept []line) {
	for _, l := range lines {
		if slices.Contains(kinds, l.kind) {
			kept = append(kept, l)
		}
	}
	return kept
}

// lastIndex returns where the last line of a wanted kind is, or -1.
func lastIndex(lines []line, wanted func(kind) bool) int {
	for i, l := range slices.Backward(lines) {
		if wanted(l.kind) {
			return i
		}
	}
	return -1
}
