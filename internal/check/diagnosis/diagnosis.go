// Package diagnosis gives each finding of a verdict its words, its place and its likely
// cause, once, and picks the one to fix first. It knows nothing of how they are laid out.
package diagnosis

import (
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/text"
)

// Subject is what is known of a solution besides its games.
type Subject struct {
	Say *text.Check
	// Source is nil for a command, whose files are not known.
	Source  *source.Files
	Timeout time.Duration
	// Piped is set if a program that does not flush would seem to hang.
	Piped bool
	// Assignment is set if no advice may offer what the assignment forbids.
	Assignment bool
}

// Diagnosis is a verdict in which every finding has been explained.
type Diagnosis struct {
	judge.Verdict
	// Faults has the findings of each check and rule. The one to tell first comes first.
	Faults map[judge.ID][]Fault
	// Topics has the name and the rule of each.
	Topics map[judge.ID]text.Topic
	// Lead is the check or rule to mend first, if anything is wrong.
	Lead judge.ID
	// TestVerdict says whether the work would score zero. A command has none.
	TestVerdict string
	// IsOwn reports whether a frame of a stack trace is the solution's.
	IsOwn func(frame string) bool
}

// Fault is a finding with all that is to be said of it.
type Fault struct {
	judge.Finding
	Seen, Advice string
	Symptom      string // the one sentence that says most
	Ending       string // how the solution ended, where that matters
	EndingAdvice []string
	Crash        Crash
	Cause        Cause
	Where        Where
	// Given is the bridge of its game, if a stand-in dealt one.
	Given string
	// Script has the statements that play its game in the template's test, if there are any.
	Script []string
}

// Diagnose explains a verdict.
func (s Subject) Diagnose(v judge.Verdict) Diagnosis {
	d := Diagnosis{Verdict: v, Faults: map[judge.ID][]Fault{}, Topics: map[judge.ID]text.Topic{}, Lead: lead(v), TestVerdict: s.testVerdict(v), IsOwn: s.isOwn}
	for _, res := range v.Results() {
		var faults []Fault
		for _, f := range res.Findings {
			fault := s.explain(f)
			if fault.IsOnAnotherBridge() && len(v.Result(judge.RuleDraws).Findings) == 0 {
				fault.Expected = s.withoutBoard(fault.Expected)
			}
			faults = append(faults, fault)
		}
		// One with a known cause is the easiest to act on. The place where an unfinished solution stops stays first.
		if i := slices.IndexFunc(faults, Fault.HasCause); i > 0 && res.ID != v.Unfinished {
			faults = slices.Concat(faults[i:i+1], faults[:i], faults[i+1:])
		}
		d.Faults[res.ID], d.Topics[res.ID] = faults, s.topic(res.ID)
	}
	return d
}

// withoutBoard only names the board among some lines. Where another fault may be what leads a
// solution off the bridge that was dealt, no board can be vouched for.
func (s Subject) withoutBoard(expected []string) []string {
	expected = slices.Clone(expected)
	for i, line := range expected {
		if strings.HasPrefix(line, "[ ") {
			expected[i] = s.Say.Report.AnyBoard
		}
	}
	return slices.Compact(expected)
}

// HasCause reports whether a likely cause is known.
func (f Fault) HasCause() bool { return f.Cause.Sentence != "" }

// IsOnAnotherBridge reports whether the solution's falls and prompts agree on another bridge than it was dealt.
func (f Fault) IsOnAnotherBridge() bool {
	shared := min(len(f.Known), len(f.Given))
	return f.Known[:shared] != f.Given[:shared]
}

func (s Subject) explain(finding judge.Finding) Fault {
	f := Fault{Finding: finding, Seen: s.seen(finding), Ending: s.howItEnded(finding.Last().Reply), Crash: s.crashOf(finding)}
	f.Symptom, f.Given = s.symptom(f), finding.Game.GivenBridge()
	if s.Source != nil {
		f.Cause = s.cause(finding)
		f.Where, f.Script = s.where(f), reproduce(finding.Game, s.Source.Language)
	}
	if !f.HasCause() { // A cause takes the place of general advice.
		f.Advice, f.EndingAdvice = s.advice(finding), s.adviceOnEnding(finding.Last().Reply)
	}
	return f
}

// lead returns the one to mend first. Nothing else can be seen until the solution starts,
// and then a zero that no check has shown matters most.
func lead(v judge.Verdict) judge.ID {
	results, test := v.Results(), v.Result(judge.RuleTemplateTest)
	for _, isLead := range []func(judge.Result) bool{
		func(res judge.Result) bool { return res.ID == judge.CheckStart && res.Status == judge.Fail },
		func(res judge.Result) bool { return res.ID == test.ID && failsByItself(test, v.Unfinished != "") },
		func(res judge.Result) bool { return res.ID == v.Unfinished },
		func(res judge.Result) bool { return res.Status == judge.Fail },
		func(res judge.Result) bool { return len(test.Findings) > 0 && res.ID == test.Findings[0].ShownBy },
		func(res judge.Result) bool { return res.Status == judge.Note },
	} {
		if i := slices.IndexFunc(results, isLead); i >= 0 {
			return results[i].ID
		}
	}
	return ""
}

// failsByItself reports whether the template's test has a finding of its own. In unfinished
// work, a makeBridge that is still as the template has it does not count.
func failsByItself(test judge.Result, isUnfinished bool) bool {
	return slices.ContainsFunc(test.Findings, func(f judge.Finding) bool {
		isUnwritten := f.Flaw == judge.TestGetsOtherBridge && slices.Contains([]string{"undefined", "null", "[]"}, f.Came[0].Text)
		isStillToCome := isUnwritten && isUnfinished
		return f.ShownBy == "" && !isStillToCome
	})
}
