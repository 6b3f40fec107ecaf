// Package report lays a diagnosis out, as text and as JSON. It knows nothing of how
// the findings were made.
//
// A learner mends one thing and runs the check again. So the text is about a screen
// long, and ends with that thing:
//
//	what was checked
//	what passed, and what was skipped          rows.go
//	each other failure and note, in short      brief.go
//	the requirements on the source             requirements.go
//	the one to mend first, in full             finding.go
//	a count
package report

import (
	"slices"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/requirement"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// width is where our own sentences wrap. A solution's lines never do.
const width = text.UsualWidth

// Report is a diagnosis, with what it is about.
type Report struct {
	diagnosis.Diagnosis
	Say          *words.Table
	Command      []string // that was played, or else
	Folder, Tool string   // the name of the folder that was, and what it ran on
	// Source is how the requirements on the source went, if they were asked.
	Source *requirement.Review
	// Verbose gives every check a row, and every finding in full.
	Verbose    bool
	Assignment bool
}

// Lines lays the report out for a person.
func (r Report) Lines() []string {
	if r.Verbose {
		return r.framed(r.everything())
	}
	// A learner mends one thing at a time, so what is said in short of the others gives way to keep the
	// report on a screen, from the last one up. So does at last the rule, which spells out a title.
	const usualScreen = 32
	lead := r.Row(r.Lead)
	for briefs := len(r.Rows()); briefs >= 0; briefs-- {
		if lines := r.framed(r.oneScreen(lead, briefs)); len(lines) <= usualScreen {
			return lines
		}
	}
	withoutRule := lead
	withoutRule.Topic.Rule = ""
	if lines := r.framed(r.oneScreen(withoutRule, 0)); len(lines) <= usualScreen {
		return lines
	}
	return r.framed(r.oneScreen(lead, 0))
}

func (r Report) framed(body []string) []string {
	return printable(slices.Concat(r.heading(), body, []string{""}, r.closing()))
}

func (r Report) heading() []string {
	say := &r.Say.Report
	lines := []string{say.Command.With(text.CommandLine(r.Command...))}
	if r.Folder != "" {
		lines = []string{say.Folder.With(r.Folder, r.Tool)}
	}
	switch {
	case r.Assignment: // The rule "restart" says all there is to say.
		return lines
	case r.Retry == game.Stay:
		return append(lines, say.Rule.With(say.Stay))
	case r.Retry == game.Restart:
		return append(lines, say.Rule.With(say.Restart))
	default:
		return lines
	}
}

// oneScreen tells one finding in full, and gives each other failure and note a row. The
// first so many of those are told in short.
func (r Report) oneScreen(lead diagnosis.Row, briefs int) []string {
	say, told := &r.Say.Report, tellers{}
	var inFull []string
	if r.Lead != nil { // It is laid out first, so that a crash which others share is shown here.
		inFull = slices.Concat([]string{"", r.leadHeading(lead), r.row(lead)}, indent(r.leadDetails(lead, told)))
	}
	part := func(results []diagnosis.Row) []string {
		lines := r.sharedRows(results)
		for _, row := range results {
			if len(row.Faults) == 0 || row.Check == r.Lead {
				continue
			}
			if briefs > 0 {
				lines = slices.Concat(lines, []string{r.row(row)}, indent(r.brief(row, told)))
			} else {
				lines = append(lines, r.terse(row)...)
			}
			briefs--
		}
		return lines
	}
	lines := part(r.Checks)
	if rules := part(r.Rules); len(rules) > 0 {
		lines = slices.Concat(lines, []string{say.Rules}, rules)
	}
	return slices.Concat(lines, r.requirements(), inFull)
}

func (r Report) leadHeading(lead diagnosis.Row) string {
	switch say := &r.Say.Report; {
	case lead.Check == r.Unfinished:
		return say.NextStep
	case lead.Status == judge.Fail, lead.Ground != judge.NoZero:
		return say.FixFirst
	default:
		return say.LookFirst
	}
}

// everything gives each check a row, and then tells each finding in full.
func (r Report) everything() (lines []string) {
	lines = pick.Each(r.Checks, r.row)
	if len(r.Rules) > 0 {
		lines = slices.Concat(lines, []string{"", r.Say.Report.Rules}, pick.Each(r.Rules, r.row))
	}
	if r.Source != nil {
		lines = append(append(lines, ""), r.requirements()...)
	}
	told := tellers{}
	for _, row := range r.Rows() {
		if len(row.Faults) > 0 {
			heading := r.label(row.Status) + " " + string(row.ID)
			lines = slices.Concat(lines, []string{"", heading}, indent(r.allDetails(row, told)))
		}
	}
	return lines
}

// closing counts the results, and says what to do next.
func (r Report) closing() (lines []string) {
	if r.Source != nil && r.Passed() {
		lines = text.Flow([]string{r.Say.Requirements.LeftToYou}, " ", width)
	}
	phrases := []string{r.count()}
	if r.hasMoreToShow() && !r.Verbose {
		phrases = append(phrases, r.Say.Report.More)
	}
	return slices.Concat(lines, text.Flow(phrases, " ", width), text.Flow(r.Closing, " ", width))
}

func (r Report) count() string {
	say, broken := &r.Say.Report, len(pick.All(r.Rules, r.IsBrokenRule))
	passed := len(with(judge.Pass, r.Checks)) + len(with(judge.Note, r.Checks))
	count := say.Count.With(len(r.Checks), passed)
	if broken > 0 && passed == len(r.Checks) { // A full count would read as a success.
		count = say.OnlyBroken.With(broken, passed)
	} else if broken > 0 {
		count += ", " + say.Broken.With(broken)
	}
	isOnlyNoted := func(rule diagnosis.Row) bool { return rule.Status == judge.Note && !r.IsBrokenRule(rule) }
	notes := len(with(judge.Note, r.Checks)) + len(pick.All(r.Rules, isOnlyNoted)) + len(r.brokenRequirements())
	if notes > 0 {
		count += ", " + say.Notes.With(notes)
	}
	return count
}

// hasMoreToShow reports whether --verbose would tell another finding in full, or name more places.
func (r Report) hasMoreToShow() bool {
	findings := 0
	for _, row := range r.Rows() {
		own := len(pick.All(row.Faults, func(f diagnosis.Fault) bool { return !f.OnlyRefers }))
		if row.IsOfForm { // Its findings make one list.
			own = min(own, 1)
		}
		findings += own
	}
	hasHiddenPlaces := func(res requirement.Result) bool { return !r.Passed() || len(res.Breaches) > mostPlaces }
	return findings > 1 || slices.ContainsFunc(r.brokenRequirements(), hasHiddenPlaces)
}

func with(status judge.Status, results []diagnosis.Row) []diagnosis.Row {
	return pick.All(results, func(row diagnosis.Row) bool { return row.Status == status })
}

// wrap joins some phrases, and leaves room for the indent of a failure's details.
func wrap(phrases ...string) []string {
	return text.Flow(slices.DeleteFunc(phrases, func(s string) bool { return s == "" }), " ", width-2)
}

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

func printable(lines []string) []string { return pick.Each(lines, text.Printable) }
