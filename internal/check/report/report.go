// Package report lays a verdict out, as text and as JSON. It knows nothing of how
// the findings were made.
package report

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/template"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// width is where our own sentences wrap. A solution's lines never do.
const width = 80

// Report is a verdict, with what it is about.
type Report struct {
	judge.Verdict
	Say     *text.Check
	Command []string           // that was played, or else
	Folder  *template.Solution // the solution that was
	Timeout time.Duration
	// Piped is set if a program that does not flush would seem to hang.
	Piped bool
}

// Lines lays the report out for a person.
func (r Report) Lines() []string {
	say := &r.Say.Report
	lines := []string{say.Command.With(shellWords(r.Command))}
	if r.Folder != nil {
		lines = []string{say.Folder.With(r.Folder.Name, r.Folder.Tool)}
	}
	if r.Retry != "" {
		lines = append(lines, say.Rule.With(map[game.RetryRule]string{game.Stay: say.Stay, game.Restart: say.Restart}[r.Retry]))
	}
	lines = append(append(lines, ""), r.rows(r.Checks)...)
	if rules := slices.DeleteFunc(slices.Clone(r.Rules), func(res judge.Result) bool { return r.Unfinished != "" && res.Status == judge.Pass }); len(rules) > 0 {
		lines = append(append(lines, "", say.Rules), r.rows(rules)...)
	}

	crashes := map[string]judge.ID{}
	for _, res := range slices.Concat(r.Checks, r.Rules) {
		switch {
		case res.ID == r.Unfinished:
			lines = append(append(lines, "", say.NextStep), indent(r.nextStep(res.Findings[0]))...)
		case len(res.Findings) > 0 && r.Unfinished == "":
			lines = append(append(lines, "", r.label(res.Status)+" "+string(res.ID)), indent(r.details(res, crashes, true))...)
		}
	}
	lines = append(lines, "", r.count())
	if r.Passed() && r.Folder != nil {
		lines = append(lines, wrap(say.OwnTest.With(r.Folder.Test))...)
	}
	return printable(lines)
}

// rows gives each result a line. Those that one fault blocked share theirs, as do
// those that an unfinished solution passes.
func (r Report) rows(results []judge.Result) (lines []string) {
	const labelWidth, idWidth = 10, 14
	shares := func(a, b judge.Result) bool {
		return a.ID == b.ID || a.Status == b.Status && a.Blocker == b.Blocker && (a.Status == judge.Skipped || a.Status == judge.Pass && r.Unfinished != "")
	}
	for i, res := range results {
		var ids []string
		for _, other := range results {
			if shares(res, other) {
				ids = append(ids, string(other.ID))
			}
		}
		about := r.topic(res.ID).Name
		if res.Status == judge.Skipped {
			about = r.whySkipped(res)
		}
		row := []string{text.Pad(ids[0], idWidth) + about}
		switch {
		case slices.ContainsFunc(results[:i], func(other judge.Result) bool { return shares(res, other) }):
			continue
		case len(ids) > 1 && res.Status == judge.Pass:
			row = text.Flow([]string{strings.Join(ids, ", ")}, " ", width-labelWidth)
		case len(ids) > 1:
			row = text.Flow([]string{strings.Join(ids, ", ") + ":", about}, " ", width-labelWidth)
		}
		for label := r.label(res.Status); len(row) > 0; label, row = "", row[1:] {
			lines = append(lines, text.Pad(label, labelWidth)+row[0])
		}
	}
	return lines
}

func (r Report) label(s judge.Status) string {
	say := &r.Say.Report
	return "[" + map[judge.Status]string{judge.Pass: say.Pass, judge.Fail: say.Fail, judge.Skipped: say.Skipped, judge.Note: say.Note}[s] + "]"
}

func (r Report) whySkipped(res judge.Result) string {
	if res.Blocker == "" {
		return r.Say.Report.NeverMet.With(r.Games)
	}
	return r.Say.Report.Blocked.With(string(res.Blocker))
}

func (r Report) count() string {
	say := &r.Say.Report
	with := func(status judge.Status, results []judge.Result) int {
		return len(slices.DeleteFunc(slices.Clone(results), func(res judge.Result) bool { return res.Status != status }))
	}
	count := say.Count.With(len(r.Checks), with(judge.Pass, r.Checks)+with(judge.Note, r.Checks))
	if n := with(judge.Fail, r.Rules); n > 0 {
		count += ", " + say.Broken.With(n)
	}
	if n := with(judge.Note, r.Checks) + with(judge.Note, r.Rules); n > 0 {
		count += ", " + say.Notes.With(n)
	}
	return count
}

// wrap leaves room for the indent of a failure's details.
func wrap(sentence string) []string { return text.Flow([]string{sentence}, " ", width-2) }

func quote(title string, lines []string) []string { return append(wrap(title), indent(lines)...) }

func indent(lines []string) (indented []string) {
	for _, l := range lines {
		if l != "" {
			l = "  " + l
		}
		indented = append(indented, l)
	}
	return indented
}

func printable(lines []string) (safe []string) {
	for _, l := range lines {
		safe = append(safe, text.Printable(l))
	}
	return safe
}

func shellWords(args []string) string {
	words := slices.Clone(args)
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " \"'") {
			words[i] = strconv.Quote(word)
		}
	}
	return strings.Join(words, " ")
}
