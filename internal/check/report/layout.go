package report

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// layoutInFull shows every place at which the layout differs. They are mostly one slip
// made several times, and a learner should not need a run for each.
func (r Report) layoutInFull(row diagnosis.Row) []string {
	lines, faults := wrap(row.Topic.Rule), row.Faults
	for i, f := range faults {
		lines = append(lines, r.layoutPlace(f)...)
		isTold := slices.ContainsFunc(faults[:i], func(earlier diagnosis.Fault) bool {
			return earlier.Cause.Sentence == f.Cause.Sentence
		})
		if f.HasCause() && !isTold {
			cause := r.Say.Report.Cause.With(f.Cause.Sentence)
			lines = append(lines, indent(text.Flow([]string{cause}, " ", width-4))...)
		}
	}
	return lines
}

// layoutPlace tells one such place:
//
//	After "3", above "이동할 칸을 선택해주세요. (위: U, 아래: D)":
//	  Expected: (empty line)  Got: (nothing)  (printed at src/InputView.js:12)
func (r Report) layoutPlace(f diagnosis.Fault) []string {
	say := &r.Say.Report
	heading := wrap(f.Seen, f.Advice)
	if f.Flaw.Shows == judge.BetweenLines {
		when, where := say.AtTheStart, say.AtTheEnd
		if len(f.Game.Turns) > 1 {
			when = say.After.With(r.answers([]string{f.Last().Typed}))
		}
		if f.Below.Text != "" {
			where = say.Above.With(r.quoted([]string{f.Below.Text}))
		}
		heading = wrap(when, where)
	}
	came := r.head(transcript.Texts(f.Came), briefLines)
	phrases := []string{say.Expected + " " + r.quoted(f.Expected), say.Came + " " + r.quoted(came), inShort(f.Where)}
	phrases = slices.DeleteFunc(phrases, func(s string) bool { return s == "" })
	return append(heading, indent(text.Flow(phrases, "  ", width-4))...)
}

// quoted puts some lines side by side, so that spaces and line ends can be seen.
func (r Report) quoted(lines []string) string {
	shown := r.spelt(lines)
	for i, line := range lines {
		if line != "" {
			shown[i] = strconv.Quote(text.Clip(line))
		}
	}
	return strings.Join(shown, ", ")
}
