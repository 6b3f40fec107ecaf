package report

import (
	"maps"
	"slices"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// briefLines bounds what is said of a failure or a note that is not the one to mend first.
const briefLines = 3

// brief says in a few lines what went wrong with a check, and where. Of its further
// findings it adds those that name more bad answers or another part of the test, as far as there is room.
func (r Report) brief(res judge.Result, told crashes) []string {
	findings := r.ordered(res)
	lines := r.gist(res.ID, findings[0], told)
	for _, f := range findings[1:] {
		if len(f.Answers) == 0 && f.Part == "" {
			continue
		}
		// The crashes are copied, since one whose gist finds no room has not been told.
		if more := r.gist(res.ID, f, maps.Clone(told)); len(lines)+len(more) <= briefLines {
			lines = append(lines, more...)
		}
	}
	return lines
}

// gist tells one finding in short.
func (r Report) gist(id judge.ID, f judge.Finding, told crashes) []string {
	say := &r.Say.Report
	answers, place := r.answersAhead(f), ""
	if where := r.where(f); len(where) > 0 {
		place = inBrackets(where[0])
	}
	if teller, isTold := told.note(r.crashOf(f), id); isTold {
		return wrap(answers, say.SameCrash.With(string(teller)))
	}
	if c, ok := r.cause(f); ok {
		if len(c.at) > 0 {
			place = inBrackets(c.at[0])
		}
		return fitted(place, answers, say.Cause.With(c.sentence))
	}
	if want, got, ok := r.wrongLine(f); ok {
		hidden := r.hiddenDifference(want, got)
		if lines := wrap(hidden, place); hidden != "" && len(lines) < briefLines {
			return append([]string{say.Came + " " + got}, lines...)
		}
		return append([]string{say.Expected + " " + want, say.Came + " " + got}, wrap(place)...)
	}
	return fitted(place, answers, r.symptom(f))
}

// answersAhead returns the bad answers that go wrong as in a finding, to stand before a sentence.
func (r Report) answersAhead(f judge.Finding) string {
	if len(f.Answers) == 0 {
		return ""
	}
	return r.answers(f.Answers) + ":"
}

// fitted lays a gist out: the answers that it is about, a sentence, and the place. If
// that is too long, the answers give way first, and then the end of the sentence.
func fitted(place, answers, sentence string) []string {
	if lines := wrap(answers, sentence, place); len(lines) <= briefLines {
		return lines
	}
	if lines := wrap(sentence, place); len(lines) <= briefLines {
		return lines
	}
	lines := wrap(sentence)
	return append(lines[:min(len(lines), briefLines-1)], "... "+place)
}

// wrongLine returns the first line that differs, where the two lines say it all. They
// do not for the layout, for a refusal, or for a board that shows a fault of the game.
func (r Report) wrongLine(f judge.Finding) (want, got string, ok bool) {
	at := f.FirstDifference()
	speaksForItself := f.Flaw == judge.WrongLine || f.Flaw == judge.Misdrawn || f.Flaw == judge.WrongMarks
	if !speaksForItself || at >= min(len(f.Expected), len(f.Came)) {
		return "", "", false
	}
	return f.Expected[at], clip(f.Came[at].Text), true
}

// symptom returns the one sentence that says most about a finding.
func (r Report) symptom(f judge.Finding) string {
	say, last := &r.Say.Report, f.Last()
	leadsUpToWhatCame := f.Flaw == judge.UsesNewer || f.Part != "" && f.Flaw != judge.TestMissesOutput
	switch {
	case f.ShownBy != "":
		return r.flaw(f)
	case isCrash(f):
		return say.CrashedWith.With(r.errorMessage(last.Reply))
	case f.EndingMatters && last.Ending.RanAway():
		return r.howItEnded(last.Reply)
	case f.Flaw == judge.MissingLine:
		return r.flaw(f) + " " + f.Expected[0]
	case leadsUpToWhatCame && len(f.Came) > 0:
		return r.flaw(f) + " " + clip(f.Came[0].Text)
	default:
		return r.flaw(f)
	}
}

func inBrackets(p transcript.Place) string { return "(" + p.String() + ")" }

// ordered returns a check's findings. If one has a known cause it comes first, since it is
// the easiest to act on. The place where an unfinished solution stops stays first.
func (r Report) ordered(res judge.Result) []judge.Finding {
	hasCause := func(f judge.Finding) bool {
		_, ok := r.cause(f)
		return ok
	}
	i := slices.IndexFunc(res.Findings, hasCause)
	if i <= 0 || res.ID == r.Unfinished {
		return res.Findings
	}
	return slices.Concat(res.Findings[i:i+1], res.Findings[:i], res.Findings[i+1:])
}
