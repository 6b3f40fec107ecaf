package diagnosis

import (
	"strings"
	"testing"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
)

func TestReportLeadsWithWhatScoresZeroAndEndsBySayingSo(t *testing.T) {
	passes := templatetest.Result{WasAsked: true}
	shownBy := func(c *judge.Check) templatetest.Result {
		return templatetest.Result{WasAsked: true, Failures: []templatetest.Failure{{Part: templatetest.Refuses, ShownBy: c}}}
	}
	type checks = []*judge.Check
	for _, c := range []struct {
		broken     checks
		unfinished *judge.Check
		test       templatetest.Result
		lead       *judge.Check
		ends       string
	}{
		{nil, nil, passes, nil, "would pass. Nothing was found that scores zero. Your own tests must pass too: npm test"},
		{nil, nil, templatetest.Result{}, nil, "installed library: run npm test. Until that is settled"},
		{checks{judge.Layout}, nil, passes, judge.Layout, "Nothing was found"},
		{checks{judge.Retry}, nil, passes, judge.Retry, "would pass. But the work is not ready"},
		{checks{judge.NoExit}, nil, passes, judge.NoExit, "would pass. But the work is not ready"},
		{checks{judge.Retry, judge.BadLength}, nil, shownBy(judge.BadLength), judge.BadLength, "zero: the template's"},
		{checks{judge.Retry, judge.BadLength}, judge.Retry, shownBy(judge.BadLength), judge.BadLength, "zero: the template's"},
		{checks{judge.Greeting, judge.Length}, judge.Length, shownBy(judge.Length), judge.Length, "zero: the template's"},
		{checks{judge.Greeting, judge.Version}, nil, passes, judge.Version, "zero: it does not run on the course's version."},
		{checks{judge.Win, judge.Version}, nil, shownBy(judge.Win), judge.Win, "would FAIL, and it needs a later version."},
		{checks{judge.Retry, judge.ErrorPrefix}, nil, passes, judge.ErrorPrefix, "wrong: error-prefix. The assignment gives zero"},
		{
			checks{judge.Start, judge.Greeting, judge.Prompts, judge.Board, judge.Fall, judge.Win, judge.Quit}, nil, passes, judge.Start,
			"would pass. But these are wrong: start, greeting, prompts, board, win, quit. The assignment gives zero",
		},
	} {
		v := judge.Verdict{Unfinished: c.unfinished, Rules: []judge.Result{{Check: judge.Version, Status: judge.Pass}}}
		for _, check := range c.broken {
			res := judge.Result{Check: check, Status: judge.Note, Findings: []judge.Finding{{Flaw: judge.NotPlayed}}}
			switch check {
			case judge.Version:
				v.Rules[0] = res
			case judge.NoExit, judge.ErrorPrefix:
				v.Rules = append(v.Rules, res)
			case judge.Layout:
				v.Checks = append(v.Checks, res)
			default:
				res.Status = judge.Fail
				v.Checks = append(v.Checks, res)
			}
		}
		d := subjectOf("= src/App.js\n").Diagnose(v, c.test)
		if got := strings.Join(d.Closing, " "); d.Lead != c.lead || !strings.Contains(got, c.ends) {
			t.Errorf("want %q: it leads with %+v, and ends: %s", c.ends, d.Lead, got)
		}
	}
}
