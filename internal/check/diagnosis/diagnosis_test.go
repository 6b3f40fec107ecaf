package diagnosis

import (
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/text"
)

// shorthands spare the games their fixed lines.
var shorthands = strings.NewReplacer(
	"OPENS", "~ UDU\n다리 건너기 게임을 시작합니다.\n", "DEALS", "@ draws; 0 1 1; src/BridgeRandomNumberGenerator.js:7; src/App.js:9\n@ draws; 0 1 0\n@ draws; 0 1 1\n",
	"LENGTH", sample.AskLength, "MOVE", sample.AskMove, "COMMAND", sample.AskCommand,
)

func subjectOf(game string) Subject {
	table := words.In(text.English)
	return Subject{Say: table, Source: sample.Source(game)}
}

// Each file of an archive is one game, with its source. A line that starts with "? " is to
// be said of the fault that leads, and one that starts with "?! " is not.
func TestFaultsGetTheirPlaceAndCause(t *testing.T) {
	for _, archive := range sample.Archives() {
		for _, file := range archive.Files {
			game, wants, _ := strings.Cut(shorthands.Replace(string(file.Data)), "\n?")
			verdict := judge.Weigh([]judge.Game{{Referee: judge.Follow(sample.Transcript(game + "\n"))}}).Verdict(judge.Demands{})
			d := subjectOf(game+"\n").Diagnose(verdict, templatetest.Result{})
			f := d.Row(d.Lead).Faults[0]
			said := string(d.Lead.ID) + ": " + f.Symptom + " " + f.Advice
			if len(f.Where.Stack) > 0 {
				said += " " + f.Where.Role.InFull.With(f.Where.Stack[0].String())
			}
			if f.HasCause() {
				said += " Cause: " + f.Cause.Sentence
			}
			for want := range strings.SplitSeq(strings.TrimSuffix(wants, "\n"), "\n?") {
				if want, isUnwanted := strings.CutPrefix(want, "!"); strings.Contains(said+" ", want[1:]) == isUnwanted {
					t.Errorf("%s: wrong about %q in: %s", file.Name, want, said)
				}
			}
		}
	}
}

func TestFaultWithACauseComesFirstUnlessTheWorkIsUnfinished(t *testing.T) {
	crash := sample.Transcript("= src/App.js\n! ReferenceError: Console is not defined\n!     at src/App.js:3:1\n$ crashed\n")
	findings := []judge.Finding{{Flaw: judge.NotPlayed}, {Flaw: judge.NeverAsked, Game: crash, EndingMatters: true}}
	for unfinished, want := range map[*judge.Check]*judge.Flaw{nil: judge.NeverAsked, judge.Retry: judge.NotPlayed} {
		v := judge.Verdict{Checks: []judge.Result{{Check: judge.Retry, Status: judge.Fail, Findings: findings}}, Unfinished: unfinished}
		if got := subjectOf("= src/App.js\n").Diagnose(v, templatetest.Result{}).Row(judge.Retry).Faults[0].Flaw; got != want {
			t.Errorf("unfinished: %v, and the other comes first", unfinished != nil)
		}
	}
}

func TestNoAdviceOffersWhatTheAssignmentForbids(t *testing.T) {
	s := subjectOf("")
	for _, s.Assignment = range []bool{false, true} {
		if offersStay := strings.Contains(s.topic(judge.Retry).Rule, "stay"); offersStay == s.Assignment {
			t.Errorf("with the assignment %v: %s", s.Assignment, s.topic(judge.Retry).Rule)
		}
	}
}

func TestSolutionOnTheInstalledLibraryGetsTheGeneralAdvice(t *testing.T) {
	f := judge.Finding{Flaw: judge.RanOn, Game: transcript.Transcript{Turns: slices.Repeat([]transcript.Turn{{}}, 1)}}
	if got := subjectOf("= src/App.js\n").explain(f).Advice; !strings.Contains(got, "callback") {
		t.Errorf("the advice is %q", got)
	}
}

func TestMessageOfTheRuntimeExplainsOnlyThePlaceWhereItStands(t *testing.T) {
	game := shorthands.Replace("= src/App.js\n다리 건너기 게임을 시작합니다.\nLENGTH\nx is not a function\nLENGTH\n")
	verdict := judge.Weigh([]judge.Game{{Referee: judge.Follow(sample.Transcript(game))}}).Verdict(judge.Demands{})
	faults := subjectOf(game).Diagnose(verdict, templatetest.Result{}).Row(judge.Layout).Faults
	if len(faults) != 2 || !faults[0].HasCause() || faults[1].HasCause() {
		t.Errorf("the faults are %+v", faults)
	}
}

func TestNoBoardIsExpectedThatTheDealContradictsUnlessTheDrawsAreBlamed(t *testing.T) {
	game := shorthands.Replace("= src/App.js\nOPENS\nLENGTH\n> 3\nDEALS\nMOVE\n> D\n[   ]\n[ O ]\n\nMOVE\n> D\n$ exited\n")
	verdict := judge.Weigh([]judge.Game{{Referee: judge.Follow(sample.Transcript(game))}}).Verdict(judge.Demands{})
	d := subjectOf(game).Diagnose(verdict, templatetest.Result{})
	if got := d.Row(d.Lead).Faults[0].Expected; !slices.Equal(got, []string{"(the board)"}) {
		t.Errorf("it expects %q", got)
	}
}

func TestCausesAreTheSameOnlyIfTheyNameTheSame(t *testing.T) {
	const files = "= src/App.js\n= src/View.js\n"
	identity := func(name string) Identity {
		crash := sample.Transcript(files + "! ReferenceError: " + name + " is not defined\n!     at src/App.js:3:1\n$ crashed\n")
		return subjectOf(files).cause(judge.Finding{Game: crash, EndingMatters: true}).Identity
	}
	if view := identity("View"); view != identity("View") || view == identity("MissionUtils") || identity("typo") != "" {
		t.Errorf("the identities are %q, %q and %q", view, identity("MissionUtils"), identity("typo"))
	}
}
