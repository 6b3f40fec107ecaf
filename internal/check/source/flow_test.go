package source

import (
	"testing"

	"bridgegame/internal/check/transcript"
)

func TestCallsArePlacedInTheirOwnFunctionAndCase(t *testing.T) {
	fs := Files{OnDisk: map[string]string{}}
	fs.Add("src/App.js", "", `function play() {
  if (isWrong) {
    askAgain();
    refuse();
  }
  goOn();
  while (isOpen) {
    turn();
  }
  isLast && end();
  later(() => {
    inner();
  });
}
function other() {
  elsewhere();
}`)
	on := func(line int) Call { return Call{Place: transcript.Place{File: "src/App.js", Line: line}} }
	for lines, want := range map[[2]int][2]bool{
		{3, 6}: {true, true}, {3, 4}: {true, false}, {6, 3}: {true, false}, {8, 10}: {true, false}, {10, 11}: {true, false},
		{6, 12}: {false, false}, {6, 16}: {false, false}, {6, 5}: {false, false},
	} {
		a, b := on(lines[0]), on(lines[1])
		if got := [2]bool{fs.AreInOneFunction(a, b), fs.IsSideTrack(a, b)}; got != want {
			t.Errorf("lines %v are in one function, and on a side track: %v, want %v", lines, got, want)
		}
	}
}
