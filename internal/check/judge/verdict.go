package judge

import (
	"cmp"
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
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

// Verdict is how a solution did in its games.
type Verdict struct {
	Retry  game.RetryRule // empty if none was found
	Checks []Result
	Rules  []Result // those that could be told
	// Unfinished is the check at which the solution simply stops, if it does. That
	// finding is the check's first.
	Unfinished *Check

	Games []Played
	// Refused are the bad answers that the solution refuses as it should.
	Refused []Trial
	// Loaded are the files that Node has loaded.
	Loaded []string
	// BridgesDiffer is set if two games have shown different ones.
	BridgesDiffer bool
}

// Result is how one check or rule went.
type Result struct {
	*Check
	Status   Status
	Findings []Finding // of a failure or a note, each from its shortest game
	Blocker  *Check    // of a skipped check, unless it was only never met
}

// Played is one game, with every fault that it showed.
type Played struct {
	transcript.Transcript
	Faults []Blamed
}

// Blamed is a finding with the one check that fails for it, which need not be its own.
type Blamed struct {
	Finding
	On *Check
}

// Result returns how a check or a rule went. That of a rule which is left out has no status.
func (v Verdict) Result(c *Check) Result {
	result, _ := pick.First(slices.Concat(v.Checks, v.Rules), func(r Result) bool { return r.Check == c })
	return result
}

// Passes reports whether some checks all pass.
func (v Verdict) Passes(checks ...*Check) bool {
	return !slices.ContainsFunc(checks, func(c *Check) bool { return v.Result(c).Status != Pass })
}

// PassesEveryCheck reports whether none has failed or was skipped.
func (v Verdict) PassesEveryCheck() bool {
	return !slices.ContainsFunc(v.Checks, func(r Result) bool { return r.Status == Fail || r.Status == Skipped })
}

// StatusOfRule makes a broken rule a note, unless the rules are demanded.
func (d Demands) StatusOfRule(isBroken bool) Status {
	switch {
	case !isBroken:
		return Pass
	case d.Assignment:
		return Fail
	default:
		return Note
	}
}

// Verdict gives each check and rule its status.
func (e *Evidence) Verdict(d Demands) Verdict {
	rule, otherRules := e.retryRule(d.Retry)
	v := Verdict{Retry: rule, Games: e.played(), BridgesDiffer: e.bridges.differ}
	v.Loaded = transcript.Loaded(e.events(transcript.Loads))
	for s := range e.PassedTrials.Each() {
		t, _ := s.Trial()
		v.Refused = append(v.Refused, t)
	}
	stop, unfinished := e.unfinished()
	for _, c := range checks {
		r := Result{Check: c, Status: Pass, Findings: distinct(e.failures(c))}
		if c == Retry && len(r.Findings) == 0 {
			r.Findings = distinct(otherRules)
		}
		printsARefusal := func(f Finding) bool { return f.Last().HasRefusal() }
		for i := range r.Findings {
			r.Findings[i].RefusesOthers = e.PassedTrials.HasAny(c.needs) || slices.ContainsFunc(r.Findings, printsARefusal)
		}
		if unfinished && c == stop.Check {
			v.Unfinished, r.Findings = c, append([]Finding{stop}, slices.DeleteFunc(r.Findings, stop.repeats)...)
		}
		switch {
		case len(r.Findings) > 0 && c.IsOfForm && !d.Strict:
			r.Status = Note
		case len(r.Findings) > 0:
			r.Status = Fail
		case !e.met.Has(c.needs):
			r.Status, r.Blocker = Skipped, e.blockerOf(c)
		}
		v.Checks = append(v.Checks, r)
	}
	for _, c := range rules {
		if t := c.tell(e); t.wasSeen || len(t.broken) > 0 {
			status := d.StatusOfRule(len(t.broken) > 0)
			v.Rules = append(v.Rules, Result{Check: c, Status: status, Findings: distinct(t.broken)})
		}
	}
	return v
}

func (e *Evidence) played() (games []Played) {
	for _, g := range e.games {
		faults := pick.Each(g.findings, func(f Finding) Blamed { return Blamed{f, e.blame(f)} })
		games = append(games, Played{Transcript: g.sofar, Faults: faults})
	}
	return games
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

func (e *Evidence) failures(c *Check) []Finding {
	b := e.bridges
	switch flaw, _ := b.flaw(); {
	case c == Recovery:
		return e.suspects
	case c == Random && flaw != nil:
		samples := transcript.Plain(b.samples[:min(len(b.samples), 3)]...)
		return []Finding{{Check: c, Flaw: flaw, Came: samples, Call: e.bridgeMaker()}}
	default:
		return pick.All(e.plain, func(f Finding) bool { return f.Check == c && !e.isEffect(f) })
	}
}

// blockerOf returns the check whose fault stood in the way of another, if one did.
func (e *Evidence) blockerOf(c *Check) *Check {
	for s := range (c.needs &^ e.met).Each() {
		if f, blocked := e.blocker(s); blocked {
			return e.blame(f)
		}
	}
	// A game that ended at a bad answer kept nothing from being met but the recovery.
	isInTheWay := func(f Finding) bool { return !f.isOfTrial() || c == Recovery }
	if f, ok := pick.First(e.plain, func(f Finding) bool { return f.CutsShort && isInTheWay(f) }); ok {
		return e.blame(f)
	}
	return nil
}
