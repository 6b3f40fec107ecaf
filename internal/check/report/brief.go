package report

import (
	"maps"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// briefLines bounds what is said of a failure or a note that is not the one to mend first.
const briefLines = 3

// brief says in a few lines what went wrong with a check, and where. Of its further
// findings it adds those that name more bad answers or another part of the test, as far as there is room.
func (r Report) brief(row diagnosis.Row, told tellers) []string {
	if row.IsOfForm && !row.Faults[0].HasCause() {
		remedies := slices.Sorted(slices.Values(pick.Each(row.Faults, func(f diagnosis.Fault) string { return f.Remedy })))
		if more := len(slices.Compact(remedies)) - 1; more > 0 {
			return wrap(row.Faults[0].Remedy, r.Say.Layout.More.With(more))
		}
		return wrap(row.Faults[0].Remedy)
	}
	findings := row.Faults
	lines := r.gist(row.ID, findings[0], told)
	for _, f := range findings[1:] {
		if len(f.Answers) == 0 && !f.IsOnePart {
			continue
		}
		// The tellers are copied, since a crash whose gist finds no room has not been told.
		if more := r.gist(row.ID, f, maps.Clone(told)); len(lines)+len(more) <= briefLines {
			lines = append(lines, more...)
		}
	}
	return lines
}

// gist tells one finding in short.
func (r Report) gist(id judge.ID, f diagnosis.Fault, told tellers) []string {
	say := &r.Say.Report
	answers, place := r.answersAhead(f), inShort(f.Where)
	if teller, isTold := told.note(f.Crash, id); isTold {
		return wrap(answers, say.SameCrash.With(string(teller)))
	}
	if f.HasCause() {
		if teller, isTold := told.note(f.Cause.Identity, id); isTold && teller != id {
			return fitted(place, answers, say.SameCause.With(string(teller)))
		}
		return fitted(place, answers, say.Cause.With(f.Cause.Sentence))
	}
	if want, got, ok := r.wrongLine(f); ok && !f.IsOnePart {
		hidden := r.hiddenDifference(want, got)
		if lines := wrap(hidden, place); hidden != "" && len(lines) < briefLines {
			return append([]string{say.Came + " " + got}, lines...)
		}
		return append([]string{say.Expected + " " + want, say.Came + " " + got}, wrap(place)...)
	}
	return fitted(place, answers, f.Symptom)
}

// answersAhead returns the bad answers that go wrong as in a finding, to stand before a sentence.
func (r Report) answersAhead(f diagnosis.Fault) string {
	if len(f.Answers) == 0 {
		return ""
	}
	return r.answers(f.Answers) + ":"
}

// fitted lays a gist out: the answers that it is about, a sentence, and the place. If
// that is too long, the end of the sentence gives way.
func fitted(place, answers, sentence string) []string {
	said := strings.TrimSpace(answers + " " + sentence)
	if lines := wrap(said, place); len(lines) <= briefLines {
		return lines
	}
	lines := wrap(said)
	return append(lines[:min(len(lines), briefLines-1)], "... "+place)
}

// terse is the least that is said of a failure: its row has what went wrong in the place of its title.
func (r Report) terse(row diagnosis.Row) []string {
	f := row.Faults[0]
	if row.IsOfForm {
		return []string{r.row(row)}
	}
	f.Answers = slices.Concat(pick.Each(row.Faults, func(f diagnosis.Fault) []string { return f.Answers })...)
	what := f.Symptom
	if _, got, ok := r.wrongLine(f); ok && !f.IsOnePart {
		what = r.Say.Report.Came + " " + got
	}
	head := r.rowOf(row.Status, string(row.ID), r.answersAhead(f))
	if whole := head + strings.Repeat(" ", min(len(f.Answers), 1)) + what; ansi.StringWidth(whole) <= width {
		return []string{whole}
	}
	return append([]string{strings.TrimSpace(head)}, indent(wrap(what))...)
}

// wrongLine returns the first line that differs, where the two lines say it all. They
// do not for the layout, for a refusal, or for a board that shows a fault of the game.
func (r Report) wrongLine(f diagnosis.Fault) (want, got string, ok bool) {
	at := f.FirstDifference()
	if f.Flaw.Shows != judge.InTheLineAlone || at >= min(len(f.Expected), len(f.Came)) {
		return "", "", false
	}
	return f.Expected[at], text.Clip(f.Came[at].Text), true
}

// inShort returns a place with what it is, to follow a sentence.
func inShort(w diagnosis.Where) string {
	if len(w.Stack) == 0 {
		return ""
	}
	return w.Role.InShort.With(w.Stack[0].String())
}

// tellers has, for each crash or cause that a report has told, the check that it stands under.
type tellers map[diagnosis.Identity]judge.ID

// note returns the check under which a crash or a cause has been told. If there is none, the
// caller is to tell it now, under its own.
func (told tellers) note(c diagnosis.Identity, id judge.ID) (teller judge.ID, isTold bool) {
	if teller, isTold = told[c]; !isTold && c != "" {
		told[c] = id
	}
	return teller, isTold
}
