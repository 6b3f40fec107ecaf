package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// TestPart is one of the three things that the template's own test asks. The course
// gives zero when that test fails, and a game can play well and fail it.
type TestPart int

// A stand-in asks them in this order, one a turn.
const (
	// MakesBridge wants a bridge of 3 from the numbers 1, 0 and 0.
	MakesBridge TestPart = iota + 1
	// Wins wants the final block of a win with no fall, on the draws 1, 0 and 1.
	Wins
	// Refuses wants a refusal, when "a" is the only answer.
	Refuses
)

// AwaitsTemplateTest reports whether that rule can be told. It is left out wherever it
// could only repeat another fault.
func (v Verdict) AwaitsTemplateTest() bool {
	holds := func(id ID) bool {
		return slices.ContainsFunc(v.Rules, func(r Result) bool { return r.ID == id && r.Status == Pass })
	}
	return Verdict{Checks: v.Checks}.Passed() && holds(RuleDraws) && holds(RuleConsole) && holds(RuleNoExit)
}

// TemplateTest follows the turns in which a stand-in asks the three things.
type TemplateTest struct {
	passed int       // how many parts have
	failed []Finding // the first that has not
}

// Hear judges one turn, and reports whether there is more to ask.
func (t *TemplateTest) Hear(turn transcript.Turn) bool {
	// A stand-in that cannot tell what the real test would do simply ends.
	if turn.Ending != transcript.Waiting && !turn.Ending.RanAway() {
		return false
	}
	part := TestPart(t.passed + 1)
	if f := judgePart(part, turn.Reply); f.Flaw != NoFlaw {
		f.Part = part
		t.failed = []Finding{f}
		return false
	}
	t.passed++
	return part < Refuses
}

// Result returns how the rule went, if the turns have told that.
func (t *TemplateTest) Result(d Demands) (_ Result, told bool) {
	return ruleResult(RuleTemplateTest, t.failed, d.Assignment), len(t.failed) > 0 || TestPart(t.passed) == Refuses
}

func judgePart(part TestPart, r transcript.Reply) Finding {
	if r.Ending.RanAway() {
		return Finding{Flaw: TestNeverEnds, call: r.LastCall(transcript.RunsAway, transcript.Prints, transcript.Reads)}
	}
	for _, e := range r.Events {
		switch e.Kind {
		case transcript.Lacks:
			return Finding{Flaw: TestLacks, Came: transcript.Plain(e.Detail)}
		case transcript.Throws:
			return Finding{Flaw: TestThrows, Came: transcript.Plain(e.Detail), call: e.Callers}
		case transcript.Returns:
			return judgeBridge(e.Detail)
		case transcript.LeavesToPlay:
			return Finding{}
		default:
		}
	}
	if part == Wins {
		return judgeOutput(r, testsFinalBlock())
	}
	return judgeOutput(r, []string{transcript.ErrorMark})
}

func judgeBridge(returned string) Finding {
	const want = `["U", "D", "D"]`
	if returned == want {
		return Finding{}
	}
	return Finding{Flaw: TestGetsOtherBridge, Expected: []string{want}, Came: transcript.Plain(returned)}
}

// judgeOutput wants some texts anywhere in standard output.
func judgeOutput(r transcript.Reply, wanted []string) Finding {
	output := strings.Join(transcript.Texts(r.Lines), "\n")
	missing := slices.DeleteFunc(wanted, func(s string) bool { return strings.Contains(output, s) })
	if len(missing) == 0 {
		return Finding{}
	}
	const shown = 3
	came := said(r.Lines)
	return Finding{Flaw: TestMissesOutput, Expected: missing, Came: came[max(len(came)-shown, 0):], call: r.LastCall(transcript.Warns, transcript.Reads)}
}

// testsFinalBlock returns the lines that end the game which the template's test plays.
func testsFinalBlock() []string {
	const sides = "UDU"
	bridge, _ := game.ParseBridge(sides)
	g, _ := game.Replay(game.Setup{Bridge: bridge, Rules: game.DefaultRules(), Source: game.Practice}, sides) // It keeps the rules.
	return slices.Concat([]string{transcript.Heading.Sentence()}, strings.Split(text.Board(g), "\n"), transcript.Contract().Verdict(g))
}
