package check

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/text"
)

// explain tells each different fault of a check, with what was expected and what came.
func (r Report) explain(res result) (lines []string) {
	const most = 3
	var told []finding
	for _, f := range res.findings {
		if len(told) < most && !slices.ContainsFunc(told, f.repeats) {
			told = append(told, f)
			lines = slices.Concat(lines, []string{""}, r.answersLike(f, res), r.tell(f))
		}
	}
	return lines
}

// answersLike lists the bad answers that went wrong in the same way.
func (r Report) answersLike(f finding, res result) []string {
	if f.check != res.topic.id || f.check != badCheck(f.answer.prompt) {
		return nil
	}
	var typed []string
	for _, a := range badAnswers() {
		switch {
		case !slices.ContainsFunc(res.findings, func(g finding) bool { return g.answer == a && g.repeats(f) }):
		case a.typed == "":
			typed = append(typed, r.say.Report.EmptyLine)
		default:
			typed = append(typed, strconv.Quote(a.typed))
		}
	}
	return wrap(r.say.Report.Answers.With(strings.Join(typed, ", ")))
}

func (r Report) tell(f finding) []string {
	say := &r.say.Report
	if _, ok := errors.AsType[*BuildError](f.reply.err); ok {
		return quote(r.say.Flaws.NotCompiled, stderrLines(f.reply.stderr, 2*replyLines))
	}
	lines := wrap(r.sentence(f))
	if len(f.expected) > 0 {
		lines = append(lines, quote(say.Expected, r.spelt(f.expected))...)
	}
	if len(f.expected) > 0 || len(f.came) > 0 {
		lines = append(append(lines, say.Came), r.pointAt(f.expected, f.came)...)
	}
	if f.derailed != 0 || f.flaw == badExit {
		lines = append(lines, r.cause(f.reply)...)
	}
	return lines
}

// spelt names what would not be seen: empty lines, or none at all.
func (r Report) spelt(lines []string) []string {
	if len(lines) == 0 {
		return []string{r.say.Report.Nothing}
	}
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i] = cmp.Or(lines[i], r.say.Report.EmptyLine)
	}
	return lines
}

func (r Report) sentence(f finding) string {
	say := &r.say.Flaws
	return map[flaw]string{
		neverAsked: say.NeverAsked, garbled: say.Garbled, wrongLine: say.WrongLine,
		notPlayed: say.NotPlayed.With(f.answer.typed), ranOn: say.RanOn,
		endedEarly: say.EndedEarly.With(f.number), wentOn: say.WentOn.With(f.number),
		noBoard: say.NoBoard, noWinningBoard: say.NoWinningBoard, misdrawn: say.Misdrawn, wrongMarks: say.WrongMarks,
		fallNotAsked:   say.FallNotAsked.With(f.number),
		fellOnHeldSide: say.FellOnHeldSide.With(f.number), heldOnFallenSide: say.HeldOnFallenSide.With(f.number),
		neitherRule: say.NeitherRule, otherRule: say.OtherRule,
		noFinalBlock: say.NoFinalBlock, askedAgain: say.AskedAgain, badExit: say.BadExit,
		accepted: say.Accepted, noErrorMark: say.NoErrorMark, notReadAgain: say.NotReadAgain,
		sameBridge: say.SameBridge, oneSide: say.OneSide,
		otherLines: say.OtherLines, errorNotFirst: say.ErrorNotFirst, promptNotRepeated: say.PromptNotRepeated, noLineEnd: say.NoLineEnd,
	}[f.flaw]
}

// cause tells how a solution stopped, if it did.
func (r Report) cause(reply reply) []string {
	say := &r.say.Report
	exit, isExit := errors.AsType[*exec.ExitError](reply.err)
	var lines []string
	switch {
	case reply.ending == waiting:
		return nil
	case reply.ending == hung:
		lines = wrap(say.Hung.With(reply.waited.Round(100 * time.Millisecond)))
	case reply.ending == flooded:
		lines = wrap(say.Flooded.With(maxOutput >> 20))
	case reply.err == nil:
		return wrap(say.Exited.With(0))
	case isExit && exit.Exited():
		lines = wrap(say.Exited.With(exit.ExitCode()))
	default:
		lines = wrap(say.Died.With(reply.err))
	}
	if stderr := stderrLines(reply.stderr, replyLines); len(stderr) > 0 {
		lines = append(lines, quote(say.Stderr, stderr)...)
	}
	return lines
}

func stderrLines(stderr []byte, most int) (lines []string) {
	for raw := range bytes.Lines(stderr) {
		s := strings.ReplaceAll(decode(bytes.TrimSuffix(raw, []byte("\n"))), "\t", "    ")
		if strings.TrimSpace(s) != "" && !isWarning(s) && len(lines) < most {
			lines = append(lines, excerpt([]line{{text: s}})...)
		}
	}
	return lines
}

// pointAt shows what came. If its first wrong line looks like the right one, it
// points at the first difference and names the two characters:
//
//	[ O ㅣ O ]
//	    ^
func (r Report) pointAt(expected, came []string) []string {
	lines := r.spelt(came)
	at := 0
	for at < min(len(expected), len(came)) && expected[at] == came[at] {
		at++
	}
	if at == min(len(expected), len(came)) || !lookAlike(expected[at], came[at]) {
		return indent(lines)
	}
	want, got, column := []rune(expected[at]), []rune(came[at]), 0
	for column < min(len(want), len(got)) && want[column] == got[column] {
		column++
	}
	pointer := strings.Repeat(" ", ansi.StringWidth(text.Printable(string(got[:column])))) + "^"
	difference := r.say.Report.Difference.With(r.name(want[column:]), r.name(got[column:]))
	return append(indent(slices.Insert(lines, at+1, pointer)), wrap(difference)...)
}

// lookAlike reports whether two lines have most of their characters in common.
func lookAlike(a, b string) bool {
	common, rest := 0, []rune(b)
	for _, r := range a {
		if i := slices.Index(rest, r); i >= 0 {
			common, rest = common+1, slices.Delete(rest, i, i+1)
		}
	}
	return 3*common >= 2*max(utf8.RuneCountInString(a), utf8.RuneCountInString(b))
}

// name names the first of some characters.
func (r Report) name(rest []rune) string {
	say := &r.say.Characters
	if len(rest) == 0 {
		return say.LineEnd
	}
	sort := say.Symbol
	switch c := rest[0]; {
	case c == ' ':
		return say.Space
	case !unicode.IsGraphic(c) || unicode.IsSpace(c):
		sort = say.Invisible
	case text.HasHangul(string(c)):
		sort = say.Hangul
	case text.Clean(string(c)) != string(c):
		sort = say.FullWidth
	case unicode.IsDigit(c):
		sort = say.Digit
	case unicode.IsUpper(c):
		sort = say.Capital
	case unicode.IsLower(c):
		sort = say.Small
	}
	return fmt.Sprintf("%s '%c' (%U)", sort, rest[0], rest[0])
}
