package record

import (
	"errors"
	"os"
	"strings"
	"sync"
	"testing"

	"bridgegame/internal/game"
)

func TestResumeTakesTheMostRecentlyPlayedGameThatIsFree(t *testing.T) {
	f := Folder(t.TempDir())
	save(t, f, short, "U", noon(22))
	oldest := f.NewSlot(newGame(t, short))
	advance(t, oldest, "D", noon(21))
	advance(t, oldest, "R", noon(23))
	oldest.Close()
	save(t, f, short, "UDD", noon(24))

	for _, want := range []game.Actions{"DR", "U"} {
		s, err := resume(f, noProblems(t))
		must(t, err)
		defer s.Close()
		if got := s.Game().Actions(); got != want {
			t.Errorf("resumed %s, want %s", got, want)
		}
	}
	if _, err := resume(f, noProblems(t)); !errors.Is(err, ErrInUse) {
		t.Errorf("with both games taken: %v", err)
	}
}

func TestRacingResumesFinishEachGameOnce(t *testing.T) {
	f := Folder(t.TempDir())
	for range 20 {
		save(t, f, short, "UD", noon(25))
	}
	var racers sync.WaitGroup
	for range 8 {
		racers.Go(func() {
			for {
				s, err := resume(f, noProblems(t))
				if err != nil {
					return
				}
				if err := errors.Join(s.Game().Play(game.MoveDown), s.Save(noon(25))); err != nil {
					t.Error(err)
				}
				s.Close()
				total(f, today, noProblems(t)) // A reader meanwhile sees no damage.
			}
		})
	}
	racers.Wait()
	sum := total(f, today, noProblems(t))
	if lines := strings.Count(read(t, f.history()), "\n"); lines != 20 || sum.Won != 20 || sum.Unfinished != 0 {
		t.Errorf("%d lines, %+v", lines, sum)
	}
}

func TestGameKilledOnItsWayToTheHistoryCountsOnce(t *testing.T) {
	f := Folder(t.TempDir())
	s := f.NewSlot(newGame(t, short))
	advance(t, s, "UD", noon(25))
	stale := read(t, s.path.file())
	advance(t, s, "D", noon(25))
	write(t, s.path.file(), stale)

	if sum := total(f, today, noProblems(t)); sum.Games != 1 || sum.Unfinished != 0 {
		t.Errorf("got %+v", sum)
	}
	if _, err := resume(f, noProblems(t)); !errors.Is(err, ErrNothingToResume) {
		t.Errorf("resuming: %v", err)
	}
	if left, _ := os.ReadDir(f.unfinished()); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

// So it is on Windows, if a scanner keeps the file open while its game is finished.
func TestGameWhoseFileOutlivesItsEndIsNotTakenFromAnOlderReading(t *testing.T) {
	f := Folder(t.TempDir())
	s := f.NewSlot(newGame(t, short))
	advance(t, s, "UD", noon(25))
	stale, shelf := read(t, s.path.file()), f.Open(func(Entry) {}, noProblems(t))
	advance(t, s, "D", noon(25))
	write(t, s.path.file(), stale)
	if _, err := shelf.Latest(noon(25), anyGame); !errors.Is(err, ErrNothingToResume) {
		t.Errorf("resuming: %v", err)
	}
}

func TestGameThatTheHistoryRefusesIsStillFinal(t *testing.T) {
	f := Folder(t.TempDir())
	must(t, os.Mkdir(f.history(), folderMode))
	s := f.NewSlot(newGame(t, short))
	advance(t, s, "D", noon(25))
	must(t, s.Game().Play(game.Quit))
	if s.Save(noon(25)) == nil {
		t.Fatal("appended to a folder")
	}
	s.Close()
	if sum, problems := statsAndProblems(f); sum.Lost != 1 || sum.Damaged != 1 || problems[0].Path != f.history() {
		t.Errorf("got %+v, %v", sum, problems)
	}

	must(t, os.Remove(f.history()))
	if _, err := resume(f, noProblems(t)); !errors.Is(err, ErrNothingToResume) {
		t.Errorf("resuming: %v", err)
	}
	if history := read(t, f.history()); !strings.HasSuffix(history, `"actions":"DQ"}`+"\n") {
		t.Errorf("the history is %q", history)
	}
}
