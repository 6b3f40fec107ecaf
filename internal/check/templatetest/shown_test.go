package templatetest

import (
	"strings"
	"testing"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/sample"
	"bridgegame/internal/check/transcript"
)

func TestPartIsOnlyReferredToACheckThatShowsItsWholeFault(t *testing.T) {
	const (
		board    = "[ O |   | O ]\n[   | O |   ]\n"
		block    = "최종 게임 결과\n" + board + "\n게임 성공 여부: 성공\n총 시도한 횟수: 1\n"
		toTheEnd = "> U\n[ O ]\n[   ]\n\nMOVE\n> D\n[ O |   ]\n[   | O ]\n\nMOVE\n> U\n" + board + "\n"
	)
	miscounted, misspelt := strings.Replace(block, ": 1", ": 2", 1), strings.Replace(block, "최종 게임", "최종", 1)
	for name, c := range map[string]struct {
		played  string // after the length
		flaw    *judge.Flaw
		reads   int
		printed string // in the test
		want    *judge.Check
	}{
		"both miscount":                     {toTheEnd + miscounted + "$ exited", missesOutput, 4, miscounted, judge.Attempts},
		"the test takes fewer answers":      {toTheEnd + miscounted + "$ exited", missesOutput, 3, miscounted, nil},
		"the test misses more":              {toTheEnd + miscounted + "$ exited", missesOutput, 4, misspelt, nil},
		"the test alone throws":             {toTheEnd + miscounted + "$ exited", throwsAnError, 4, miscounted, nil},
		"the test exits":                    {toTheEnd + miscounted + "$ exited", exits, 4, miscounted, nil},
		"both crash at the end":             {toTheEnd + block + "$ crashed", throwsAnError, 4, block, judge.Exit},
		"both hang at the end":              {toTheEnd + block + "$ hung", neverEnds, 4, block, judge.Exit},
		"a crash follows a wrong count":     {toTheEnd + miscounted + "$ crashed", missesOutput, 4, miscounted, judge.Attempts},
		"both stop at the first move":       {"> U\n$ exited", missesOutput, 2, "", judge.Board},
		"the test gets further":             {"> U\n$ exited", missesOutput, 4, miscounted, judge.Draws},
		"the test gets further, and throws": {"> U\n$ crashed", throwsAnError, 4, miscounted, judge.Board},
		"both ask for more":                 {toTheEnd + "MOVE\n", neverEnds, 4, board, judge.Length},
	} {
		written := "~ UDU\n다리 건너기 게임을 시작합니다.\n\n" + sample.AskLength + "\n> 3\n\nMOVE\n" + c.played
		game := judge.Game{Referee: judge.Follow(sample.Transcript(strings.ReplaceAll(written, "MOVE", sample.AskMove)))}
		asked := transcript.Reply{Events: []transcript.Event{{Kind: captures, Detail: c.printed}}}
		for range c.reads {
			asked.Events = append(asked.Events, transcript.Event{Kind: transcript.Reads})
		}
		if got := shownBy(Failure{Part: Wins, Flaw: c.flaw}, asked, judge.Weigh([]judge.Game{game}).Verdict(judge.Demands{})); got != c.want {
			t.Errorf("%s: it is shown by %+v", name, got)
		}
	}
}

func TestCompileErrorIsAboutWhatItsLineCalls(t *testing.T) {
	for line, want := range map[string]Declaration{
		"Application.main(new String[] {});": Main, "new BridgeMaker(numberGenerator);": Maker,
		"bridgeMaker.makeBridge(3);": Maker, "class TestNumberGenerator implements BridgeNumberGenerator {": Generator,
	} {
		if got := calledAtPointer([]string{"error: no", line, "  ^"}); got != want {
			t.Errorf("%s is about %q", line, got)
		}
	}
}
