package judge

import (
	"cmp"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// Finding is one fault, as one game showed it.
type Finding struct {
	Check    *Check
	Flaw     *Flaw
	Expected []string
	Came     []transcript.Line
	// Game is the game up to the reply that showed the fault, if one game did.
	Game transcript.Transcript
	// Known has the safe sides by which that game was judged, as far as it had got.
	Known string
	// CutsShort is set if the game could not be followed any further.
	CutsShort bool
	// EndingMatters is set if how the solution ended is part of the fault: it
	// crashed, hung, or stopped before the game was over.
	EndingMatters bool
	// RefusalTurn is the turn of the latest refusal before the fault, or 0.
	RefusalTurn int
	// Answers are all the bad answers that went wrong in this way.
	Answers []string
	// RefusesOthers is set if some bad answer to that prompt gets a refusal.
	RefusesOthers bool
	// Misspelt is a wrong sentence, which may stand in the source.
	Misspelt string
	// Call is the one that is at fault, where no game is needed to show it.
	Call transcript.Event
	// The layout differs between these two lines, on some occasion. At an end of a reply, one is empty.
	Above, Below transcript.Line
	Occasion     Occasion

	prompt        transcript.Kind // tells apart the findings about different prompts
	trial         Situation       // if the fault is in the reply to one
	cells         int
	afterRetry    bool
	spoilsRetries bool // No game can be trusted past its first fall.
}

// Last returns the turn that showed the fault.
func (f Finding) Last() transcript.Turn {
	if len(f.Game.Turns) == 0 {
		return transcript.Turn{}
	}
	return f.Game.Turns[len(f.Game.Turns)-1]
}

// IsCrash reports whether a crash of the solution is part of the fault.
func (f Finding) IsCrash() bool { return f.EndingMatters && f.Last().Ending == transcript.Crashed }

// FirstDifference returns how many lines came as they were expected, before one did not.
func (f Finding) FirstDifference() int {
	return transcript.FirstDifference(f.Expected, transcript.Texts(f.Came))
}

// Cell returns the cell of the last step in the board that was expected, from 1, or 0 if none was.
func (f Finding) Cell() int {
	return len(transcript.Walk(transcript.Rows(transcript.Read([]byte(strings.Join(f.Expected, "\n")), nil).Lines)))
}

// isPlain reports whether no refusal came before the fault, which could be its cause.
// A flaw of the layout is told as it is, whatever came before it.
func (f Finding) isPlain() bool { return f.RefusalTurn == 0 || f.Check == Layout }

// isOfTrial reports whether the fault is in the reply to a bad answer.
func (f Finding) isOfTrial() bool { return f.trial != 0 }

// repeats reports whether two findings tell the same thing.
func (f Finding) repeats(g Finding) bool {
	isAtThatPlace := f.prompt == g.prompt && f.Above.Kind == g.Above.Kind && f.Occasion == g.Occasion
	return f.Check == g.Check && f.Flaw == g.Flaw && isAtThatPlace
}

// distinct returns each different fault once, as its shortest game showed it.
func distinct(findings []Finding) (told []Finding) {
	findings = slices.Clone(findings)
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(len(a.Game.Turns)+a.cells, len(b.Game.Turns)+b.cells), cmp.Compare(a.trial, b.trial))
	})
	for _, f := range findings {
		if slices.ContainsFunc(told, f.repeats) {
			continue
		}
		var alike Situation
		for _, g := range pick.All(findings, f.repeats) {
			if g.RefusalTurn == 0 { // After a refusal, the answer itself is not to blame.
				alike |= g.trial
			}
		}
		for s := range alike.Each() {
			if t, _ := s.Trial(); !slices.Contains(f.Answers, t.Typed) {
				f.Answers = append(f.Answers, t.Typed)
			}
		}
		told = append(told, f)
	}
	return told
}
