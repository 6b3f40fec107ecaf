package check

import (
	"cmp"
	"slices"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// Status is how one check went. Programs rely on these words.
type Status string

const (
	pass    Status = "pass"
	fail    Status = "fail"
	skipped Status = "skipped"
	note    Status = "note" // counts as passed
)

// topic is a check, with the situations that it must have seen to be passed.
type topic struct {
	id    ID
	needs situation
	text  text.Topic
}

func topics(say *text.Topics) []topic {
	return []topic{
		{checkStart, started, say.Start},
		{checkGreeting, started, say.Greeting},
		{checkPrompts, fellFirst, say.Prompts},
		{checkLength, wonShort | wonLong, say.Length},
		{checkBoard, crossedAll, say.Board},
		{checkFall, fellFirst | fellMiddle | fellLast, say.Fall},
		{checkRetry, retriedFirst | retriedMiddle | retriedLast | retriedOften, say.Retry},
		{checkWin, wonShort, say.Win},
		{checkQuit, quitFirst | quitLast | quitAfterRetry, say.Quit},
		{checkAttempts, countedRetries, say.Attempts},
		{checkExit, ended, say.Exit},
		{checkBadLength, reaching(askLength), say.BadLength},
		{checkBadMove, reaching(askMove), say.BadMove},
		{checkBadCommand, reaching(askCommand), say.BadCommand},
		{checkRecovery, recoveredToWin | recoveredToQuit, say.Recovery},
		{checkRandom, moved, say.Random},
		{checkLayout, ended, say.Layout},
	}
}

// verdict gives each check its status.
func (e *evidence) verdict(o Options) Report {
	rule, otherRules := e.rule(o.Retry)
	report := Report{say: o.Text, retry: rule}
	for _, t := range topics(&o.Text.Topics) {
		r := result{topic: t, status: pass, findings: e.failures(t.id), starts: len(e.games)}
		if t.id == checkRetry && len(r.findings) == 0 {
			r.findings = otherRules
		}
		switch blocker, blocked := e.blocker(t); {
		case len(r.findings) > 0 && t.id == checkLayout && !o.Strict:
			r.status = note
		case len(r.findings) > 0:
			r.status = fail
		case blocked:
			r.status, r.blocker = skipped, blocker
		}
		report.results = append(report.results, r)
	}
	return report
}

// rule returns the retry rule that the solution keeps to, if it does, and where
// it showed another than the one demanded, or than its own.
func (e *evidence) rule(demanded game.RetryRule) (found game.RetryRule, others []finding) {
	rules := map[game.RetryRule]bool{}
	for _, g := range e.games {
		if g.rule == "" || e.obstacle != nil || g.ruleShown.afterRefusal && len(g.afterRefusal()) > 0 {
			continue
		}
		rules[g.rule], found, demanded = true, g.rule, cmp.Or(demanded, g.rule)
		if f := g.ruleShown; g.rule != demanded && !e.repeatsBoard(f) {
			f.expected, f.came = []string{string(demanded)}, []string{string(g.rule)}
			others = append(others, f)
		}
	}
	if len(rules) > 1 {
		found = ""
	}
	return found, shortestFirst(others)
}

// failures returns the findings that fail a check, from the shortest game on.
func (e *evidence) failures(id ID) (all []finding) {
	switch id {
	case checkRecovery:
		return shortestFirst(e.suspects)
	case checkRandom:
		b := e.bridges()
		if flaw, _ := b.flaw(); flaw != noFlaw {
			return []finding{{check: id, flaw: flaw, came: b.samples[:min(len(b.samples), 3)]}}
		}
	case checkBadLength, checkBadMove, checkBadCommand:
		for _, a := range badAnswers() {
			if f, failed := e.mishandles(a); failed && f.check == id {
				all = append(all, f)
			}
		}
	default:
		all = slices.DeleteFunc(slices.Clone(e.plain), func(f finding) bool { return f.check != id || e.isEcho(f) })
	}
	return shortestFirst(all)
}

func shortestFirst(findings []finding) []finding {
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(a.turns, b.turns) })
	return findings
}

// blocker reports whether some of a check was never reached, and returns the
// check whose fault stood in the way, if one did.
func (e *evidence) blocker(t topic) (ID, bool) {
	if t.id == checkRecovery && e.refusesByLuck != "" {
		return e.refusesByLuck, true
	}
	for _, prompt := range []kind{askLength, askMove, askCommand} {
		answers := slices.DeleteFunc(badAnswers(), func(a answer) bool { return a.prompt != prompt })
		if t.id == checkRecovery && !slices.ContainsFunc(answers, e.refuses) && len(e.failures(badCheck(prompt))) > 0 {
			return badCheck(prompt), true
		}
		if t.id == badCheck(prompt) && e.met.has(t.needs) && len(slices.DeleteFunc(answers, e.refuses)) > 0 {
			return e.anyDerailment(), true
		}
	}
	for _, s := range (t.needs &^ e.met).each() {
		if f, walled := e.wall(s); walled {
			return e.blame(f), true
		}
	}
	_, settled := e.bridges().flaw()
	return e.anyDerailment(), !e.met.has(t.needs) || t.id == checkRandom && !settled
}

func (e *evidence) anyDerailment() ID {
	for _, f := range e.plain {
		if f.derailed != 0 && !f.answer.bad {
			return e.blame(f)
		}
	}
	return ""
}

// blame returns the check that fails for a finding.
func (e *evidence) blame(f finding) ID {
	switch {
	case e.repeatsBoard(f):
		return checkBoard
	case e.isEcho(f):
		return e.blame(*e.obstacle)
	default:
		return f.check
	}
}
