package judge

import (
	"cmp"
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// Status is how one check went. Programs rely on these words.
type Status string

// A note counts as passed.
const (
	Pass    Status = "pass"
	Fail    Status = "fail"
	Skipped Status = "skipped"
	Note    Status = "note"
)

// Demands are what a user may ask for beyond the checks.
type Demands struct {
	Retry      game.RetryRule // or empty for either
	Strict     bool           // layout fails, in place of a note
	Assignment bool           // and so does a broken rule
}

// Verdict is how a solution did.
type Verdict struct {
	Retry  game.RetryRule // empty if none was found
	Checks []Result
	Rules  []Result // those that could be told
	Games  int
	// Unfinished is the check at which the solution simply stops, if it does. That
	// finding is the check's first.
	Unfinished ID
}

// Result is how one check or rule went.
type Result struct {
	ID       ID
	Status   Status
	Findings []Finding // of a failure or a note, each from its shortest game
	Blocker  ID        // of a skipped check, unless it was only never met
}

// Results returns the checks, and then the rules.
func (v Verdict) Results() []Result { return slices.Concat(v.Checks, v.Rules) }

// Passed reports whether nothing failed or was skipped.
func (v Verdict) Passed() bool {
	return !slices.ContainsFunc(v.Results(), func(r Result) bool { return r.Status == Fail || r.Status == Skipped })
}

// RefusesWell reports whether every bad answer is refused as it should be.
func (v Verdict) RefusesWell() bool {
	return !slices.ContainsFunc([]ID{badLength, badMove, badCommand}, func(c ID) bool { return v.Result(c).Status != Pass })
}

// Result returns how a check or a rule went. That of a rule which is left out has no status.
func (v Verdict) Result(id ID) Result {
	for _, r := range v.Results() {
		if r.ID == id {
			return r
		}
	}
	return Result{}
}

// Verdict gives each check its status.
func (e *Evidence) Verdict(d Demands) Verdict {
	rule, otherRules := e.retryRule(d.Retry)
	v := Verdict{Retry: rule, Games: len(e.games), Rules: e.rules(d.Assignment)}
	stop, unfinished := e.unfinished()
	for _, c := range checks {
		r := Result{ID: c, Status: Pass, Findings: distinct(e.failures(c))}
		if c == retry && len(r.Findings) == 0 {
			r.Findings = distinct(otherRules)
		}
		if unfinished && c == stop.check {
			v.Unfinished, r.Findings = c, append([]Finding{stop}, slices.DeleteFunc(r.Findings, stop.repeats)...)
		}
		switch {
		case len(r.Findings) > 0 && c == layout && !d.Strict:
			r.Status = Note
		case len(r.Findings) > 0:
			r.Status = Fail
		case !e.met.Has(c.needs()):
			r.Status, r.Blocker = Skipped, e.blockerOf(c)
		}
		v.Checks = append(v.Checks, r)
	}
	if wasAsked := e.Test.Ending != transcript.Waiting; wasAsked {
		v.Rules = append(v.Rules, ruleResult(RuleTemplateTest, e.testFindings(v), d.Assignment))
	}
	return v
}

// retryRule returns the rule that the solution keeps to, if it does, and where it
// showed another than the one demanded, or than its own.
func (e *Evidence) retryRule(demanded game.RetryRule) (found game.RetryRule, others []Finding) {
	mixed := false
	for _, g := range e.games {
		mayBeSpoilt := g.ruleShown.RefusalTurn > 0 && !e.plainPlayExplains(g)
		if g.Rule == "" || e.obstacle != nil || mayBeSpoilt {
			continue
		}
		if found != "" && found != g.Rule {
			mixed = true
		}
		found, demanded = g.Rule, cmp.Or(demanded, g.Rule)
		if f := g.ruleShown; g.Rule != demanded && !e.repeatsBoard(f) {
			others = append(others, f)
		}
	}
	if mixed {
		found = ""
	}
	return found, others
}

func (e *Evidence) failures(c ID) []Finding {
	b := e.bridges
	switch flaw, _ := b.flaw(); {
	case c == recovery:
		return e.suspects
	case c == random && flaw != NoFlaw:
		return []Finding{{check: c, Flaw: flaw, Came: transcript.Plain(b.samples[:min(len(b.samples), 3)]...), Call: e.bridgeMaker()}}
	default:
		return filter(e.plain, func(f Finding) bool { return f.check == c && !e.isEffect(f) })
	}
}

// blockerOf returns the check whose fault stood in the way of another, if one did.
func (e *Evidence) blockerOf(c ID) ID {
	for s := range (c.needs() &^ e.met).Each() {
		if f, blocked := e.blocker(s); blocked {
			return e.blame(f)
		}
	}
	// A game that ended at a bad answer kept nothing from being met but the recovery.
	isInTheWay := func(f Finding) bool { return !f.isOfTrial() || c == recovery }
	if f, ok := first(e.plain, func(f Finding) bool { return f.CutsShort && isInTheWay(f) }); ok {
		return e.blame(f)
	}
	return ""
}
