package judge

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
)

// Each file of an archive is one game, named "what it shows: the findings". A
// finding is a check's id and the name of its flaw.
func TestTranscriptsShowTheirFindings(t *testing.T) {
	for path, archive := range sample.Archives() {
		for _, file := range archive.Files {
			var found []string
			for _, f := range Follow(sample.Transcript(string(file.Data))).findings {
				found = append(found, string(f.Check.ID)+" "+nameOf(f.Flaw))
			}
			if name, want, _ := strings.Cut(file.Name, ":"); strings.Join(found, ", ") != strings.TrimSpace(want) {
				t.Errorf("%s: %s: found %q, want %q", path, name, found, want)
			}
		}
	}
}

func TestSolutionThatMixesTheRetryRulesHasNone(t *testing.T) {
	archive := sample.Archives()["testdata/moves.txtar"]
	var games []Game
	for _, file := range archive.Files {
		if file.Name == "a retry that restarts:" || file.Name == "a retry that stays:" {
			games = append(games, Game{Referee: Follow(sample.Transcript(string(file.Data)))})
		}
	}
	if alone := Weigh(games[:1]).Verdict(Demands{}); alone.Retry != game.Restart {
		t.Errorf("the first game's rule is %q", alone.Retry)
	}
	both := Weigh(games).Verdict(Demands{})
	if result := both.Checks[slices.Index(checks, Retry)]; both.Retry != "" || result.Status != Fail {
		t.Errorf("the rule is %q, and its check is %+v", both.Retry, result)
	}
}

// named returns a table of words in which each entry says the name of its own field.
func named[Table any]() *Table {
	table := new(Table)
	for field, words := range reflect.ValueOf(table).Elem().Fields() {
		words.Field(0).SetString(field.Name)
	}
	return table
}

func nameOf(f *Flaw) string { return f.Words(named[words.Flaws]()).Seen }

func TestEveryCheckAndRuleHasItsOwnWords(t *testing.T) {
	for _, c := range slices.Concat(checks, rules) {
		if field := c.Words(named[words.Topics]()).Name; !strings.EqualFold(field, strings.ReplaceAll(string(c.ID), "-", "")) {
			t.Errorf("%s has the words of %s", c.ID, field)
		}
	}
}

const opening = "다리 건너기 게임을 시작합니다.\n\n" + sample.AskLength + "\n"

func verdictOf(games ...string) Verdict {
	var followed []Game
	for _, g := range games {
		followed = append(followed, Game{Referee: Follow(sample.Transcript(opening + strings.ReplaceAll(g, "MOVE", sample.AskMove)))})
	}
	return Weigh(followed).Verdict(Demands{})
}

func TestWrongMarksHideHowTheFinalBoardIsDrawn(t *testing.T) {
	v := verdictOf("> 3\n\nMOVE\n> U\n[   ]\n[ X ]\n\n" + sample.AskCommand + "\n> Q\n최종 게임 결과\n[X]\n[ ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n$ exited")
	if v.Result(Board).Status != Fail || v.Result(Quit).Status == Fail {
		t.Errorf("board: %s, quit: %s", v.Result(Board).Status, v.Result(Quit).Status)
	}
}

func TestTrialThatFailsElsewhereAccountsForTheFaultsAfterIt(t *testing.T) {
	const crashesLater = "> a\n[ERROR]\n" + sample.AskLength + "\n> 3\n$ crashed"
	if got := verdictOf(crashesLater).Result(Recovery).Status; got != Fail {
		t.Errorf("by itself, recovery is %s", got)
	}
	if got := verdictOf(crashesLater, "> a\n\nMOVE\n").Result(Recovery).Status; got == Fail {
		t.Error("one bug fails two checks")
	}
}

// dealt is a game up to its first move, on a stand-in that has dealt D, U and D.
const dealt = "~ DUD\n> 3\n@ draws; 0 1 0\n@ draws; 0 1 1\n@ draws; 0 1 0\n\nMOVE\n"

func failures(v Verdict) (found []string) {
	for _, r := range v.Checks {
		for _, f := range r.Findings {
			found = append(found, string(r.ID)+" "+nameOf(f.Flaw)+" "+strings.Join(f.Expected[:min(len(f.Expected), 2)], ""))
		}
	}
	return found
}

func TestBridgeThatWasDealtDecidesUnlessBoardAndPromptAgreeOnAnother(t *testing.T) {
	const (
		fallsDown, fallsUp = "> D\n[   ]\n[ X ]\n\n", "> U\n[ X ]\n[   ]\n\n"
		asks, retries      = sample.AskCommand + "\n", sample.AskCommand + "\n> R\nMOVE\n"
		holdsUp            = dealt + "> U\n[ O ]\n[   ]\n\nMOVE\n"
	)
	for want, games := range map[string][]string{
		"board WrongMarks [   ][ O ]":                                       {dealt + fallsDown + "MOVE\n"},
		"board WrongMarks [ X ][   ]":                                       {dealt + "> U\n[ O ]\n[   ]\n\n" + asks},
		"board NotPlayed [   ][ O ]":                                        {dealt + "> D\n[   ]\n[ O ]\n\n" + asks},
		"fall FallNotAsked [ X ][   ]":                                      {dealt + fallsUp + "MOVE\n"},
		"board BothSidesFall [   ][ O ]":                                    {dealt + fallsUp + retries + fallsDown + asks, dealt + fallsDown + retries + fallsUp + asks},
		"retry FellOnHeldSide [ O ][   ]":                                   {dealt + fallsDown + asks + "> R\n@ draws; 0 1 0\nMOVE\n" + fallsUp + asks},
		"recovery FellOnHeldSide [ O ][   ]":                                {dealt + "> A\n[ERROR]\nMOVE\n" + fallsDown + retries + fallsUp + asks},
		"board NotPlayed [ X ][   ]":                                        {dealt + "> U\nMOVE\n"},
		"board WrongMarks [   ][ O ], fall FallNotAsked [   |   ][ O | X ]": {dealt + fallsDown + "MOVE\n> D\n[   |   ]\n[ X | X ]\n\nMOVE\n"},
		"fall FallNotAsked [   ][ X ]":                                      {dealt + fallsDown + "MOVE\n", holdsUp},
		"":                                                                  {dealt + fallsDown + asks, holdsUp},
	} {
		if got := strings.Join(failures(verdictOf(games...)), ", "); got != want {
			t.Errorf("found %q, want %q", got, want)
		}
	}
}
