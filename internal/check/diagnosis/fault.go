package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/text"
)

// Fault is a finding with all that is to be said of it.
type Fault struct {
	judge.Finding
	Seen, Advice string
	Symptom      string // the one sentence that says most
	Remedy       string // of a place in the layout
	Ending       string // how the solution ended, where that matters
	EndingAdvice []string
	Crash        Identity
	Cause        Cause
	Where        Where
	// Given is the bridge of its game, if a stand-in gave one.
	Given string
	// Script has the statements that play its game in the template's test, if there are any.
	Script []string
	// IsOnePart is set if it is one of several that must each be named, as its first words do.
	IsOnePart bool
	// OnlyRefers is set if it says no more than under which other check to look.
	OnlyRefers bool
}

// HasCause reports whether a likely cause is known.
func (f Fault) HasCause() bool { return f.Cause.Sentence != "" }

// IsOnAnotherBridge reports whether the solution's falls and prompts agree on another bridge than it was given.
func (f Fault) IsOnAnotherBridge() bool {
	shared := min(len(f.Known), len(f.Given))
	return f.Known[:shared] != f.Given[:shared]
}

func (s Subject) explain(finding judge.Finding) Fault {
	last := finding.Last().Reply
	f := Fault{
		Finding: finding, Seen: s.seen(finding), Given: finding.Game.GivenBridge(),
		Ending: s.howItEnded(last), Crash: s.crashOf(finding),
	}
	f.Symptom = s.symptom(f)
	if s.Source != nil {
		f.Cause = s.cause(finding)
		f.Where, f.Script = s.where(f), s.reproduce(finding)
	}
	if !f.HasCause() { // A cause takes the place of general advice.
		f.Advice, f.EndingAdvice = s.advice(finding), s.adviceOnEnding(last)
	}
	if last.Ending.NeverRan() && s.Source != nil && s.Source.CourseCompiler != "" {
		f.EndingAdvice = []string{s.Say.Report.OtherCompiler.With(s.Tool, s.Source.CourseCompiler)}
	}
	return f
}

// seen says what a finding's flaw is. Two flaws have a case that other words fit better.
func (s Subject) seen(f judge.Finding) string {
	cellsOf := func(row string) int { return strings.Count(strings.Trim(row, "[]|"), " | ") + 1 }
	switch {
	case f.Flaw == judge.NotPlayed && f.Last().HasRefusal() && !f.IsCrash():
		return s.Say.Flaws.Refused.Seen
	case f.Flaw == judge.Misdrawn && cellsOf(f.Came[0].Text) > cellsOf(f.Expected[0]):
		return s.Say.Flaws.CellTooMany.Seen
	default:
		return f.Flaw.Words(&s.Say.Flaws).Seen
	}
}

func (s Subject) symptom(f Fault) string {
	last := f.Last()
	switch {
	case f.IsCrash():
		return s.Say.Report.CrashedWith.With(text.Clip(errorMessage(last.Reply)))
	case f.EndingMatters && last.Ending.RanAway():
		return f.Ending
	case f.Flaw.Shows == judge.InWhatIsMissing:
		return f.Seen + " " + f.Expected[0]
	case f.Flaw.Shows == judge.InWhatCame && len(f.Came) > 0:
		return f.Seen + " " + text.Clip(f.Came[0].Text)
	default:
		return f.Seen
	}
}

// advice returns what is said in general of a finding's flaw.
func (s Subject) advice(f judge.Finding) string {
	isKnownBetter := f.Flaw == judge.RanOn && f.Game.OnStandIn() // The advice guesses at what a stand-in sees.
	isForbidden := f.Flaw == judge.NeitherRule && s.Assignment   // It speaks of a choice that the assignment does not leave.
	if isKnownBetter || isForbidden {
		return ""
	}
	return f.Flaw.Words(&s.Say.Flaws).Advice
}

// withoutBoard only names the board among some lines. Where another fault may be what leads a
// solution off the bridge that was given, no board can be vouched for.
func (s Subject) withoutBoard(expected []string) []string {
	expected = slices.Clone(expected)
	for i, line := range expected {
		if strings.HasPrefix(line, "[ ") {
			expected[i] = s.Say.Report.AnyBoard
		}
	}
	return slices.Compact(expected)
}
