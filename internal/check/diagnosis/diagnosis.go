// Package diagnosis gives each finding of a verdict its words, its place and its likely
// cause, once, and picks the one to fix first. It knows nothing of how they are laid out.
package diagnosis

import (
	"slices"
	"time"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// Subject is what is known of a solution besides its games.
type Subject struct {
	Say *words.Table
	judge.Demands
	Timeout time.Duration
	// Source is nil for a command, whose files are not known. Tool is what ran a folder.
	Source *source.Files
	Tool   string
	// IsOnLaterTools is set if those may take code that the course refuses, with no way to tell.
	IsOnLaterTools bool
	// Piped is set if a program that does not flush would seem to hang.
	Piped bool
}

// Diagnosis is a verdict in which every finding has been explained.
type Diagnosis struct {
	Retry         game.RetryRule // empty if none was found
	Games         int
	Checks, Rules []Row
	// Lead is the check or rule to mend first, if anything is wrong. Unfinished is the check
	// at which the solution simply stops, if it does.
	Lead, Unfinished *judge.Check
	// Closing has the sentences that say whether the work can be handed in. A command has none.
	Closing []string
	// IsOwn reports whether a frame of a stack trace is the solution's.
	IsOwn func(frame string) bool

	isFolder bool
}

// Row is how one check or rule went.
type Row struct {
	*judge.Check
	Topic   words.Topic
	Status  judge.Status
	Blocker *judge.Check // of a skipped check, unless it was only never met
	Faults  []Fault      // The one to tell first comes first.
}

// Diagnose explains the verdict on a solution's games, and how the template's test went.
func (s Subject) Diagnose(v judge.Verdict, test templatetest.Result) Diagnosis {
	d := Diagnosis{Retry: v.Retry, Games: len(v.Games), Unfinished: v.Unfinished, IsOwn: s.isOwn}
	row := func(res judge.Result) Row { return s.row(res, v) }
	d.Checks, d.Rules = pick.Each(v.Checks, row), pick.Each(v.Rules, row)
	if test.WasAsked {
		d.Rules = append(d.Rules, s.testRow(test))
	}
	d.isFolder = s.Source != nil
	d.Lead, d.Closing = d.lead(test), s.closing(d, v.Loaded)
	return d
}

func (s Subject) row(res judge.Result, v judge.Verdict) Row {
	row := Row{Check: res.Check, Topic: s.topic(res.Check), Status: res.Status, Blocker: res.Blocker}
	for _, finding := range res.Findings {
		f := s.explain(finding)
		if f.IsOnAnotherBridge() && len(v.Result(judge.Draws).Findings) == 0 {
			f.Expected = s.withoutBoard(f.Expected)
		}
		if res.IsOfForm {
			f.Remedy = s.remedy(finding, res.Findings)
		}
		row.Faults = append(row.Faults, f)
	}
	// One with a known cause is the easiest to act on. The place where an unfinished solution stops stays first.
	if i := slices.IndexFunc(row.Faults, Fault.HasCause); i > 0 && res.Check != v.Unfinished {
		row.Faults = slices.Concat(row.Faults[i:i+1], row.Faults[:i], row.Faults[i+1:])
	}
	return row
}

func (s Subject) topic(c *judge.Check) words.Topic {
	topic := c.Words(&s.Say.Topics)
	if s.Assignment && topic.RuleOfAssignment != "" {
		topic.Rule = topic.RuleOfAssignment
	}
	return topic
}

// Rows returns the checks, and then the rules.
func (d Diagnosis) Rows() []Row { return slices.Concat(d.Checks, d.Rules) }

// Row returns how a check or a rule went. That of a rule which is left out has no status.
func (d Diagnosis) Row(c *judge.Check) Row {
	row, _ := pick.First(d.Rows(), func(r Row) bool { return r.Check == c })
	return row
}

// Passed reports whether nothing failed or was skipped.
func (d Diagnosis) Passed() bool {
	return !slices.ContainsFunc(d.Rows(), func(r Row) bool {
		return r.Status == judge.Fail || r.Status == judge.Skipped
	})
}
