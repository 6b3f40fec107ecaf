package record

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"bridgegame/internal/game"
)

func TestSaveThatWorksClearsTheErrorOfItsOwnGameAlone(t *testing.T) {
	f := Folder(filepath.Join(t.TempDir(), "records"))
	saver := NewSaver(func() time.Time { return noon(25) })
	defer saver.Close()
	play := func(g *game.Game, a game.Action, failing, unsaved bool) {
		t.Helper()
		must(t, g.Play(a))
		if (saver.Err() != nil) != failing || (saver.Unsaved() != nil) != unsaved || saver.Resumable() == failing {
			t.Errorf("after %s: error %v, unsaved %v", g.Actions(), saver.Err(), saver.Unsaved())
		}
	}
	first, second, third := newGame(t, short), newGame(t, short), newGame(t, short)

	write(t, string(f), "a file in the folder's way")
	saver.Keep(f.NewSlot(first))
	play(first, game.MoveUp, true, true)
	must(t, os.Remove(string(f)))
	play(first, game.MoveDown, false, false)

	saver.Keep(NoFolder.NewSlot(second))
	play(second, game.MoveUp, true, true)
	saver.Keep(f.NewSlot(third))
	play(third, game.MoveUp, false, true)
}

func TestSaverLetsGoOfTheGameBefore(t *testing.T) {
	f, saver := Folder(t.TempDir()), NewSaver(func() time.Time { return noon(25) })
	first := newGame(t, short)
	saver.Keep(f.NewSlot(first))
	must(t, first.Play(game.MoveUp))
	saver.Keep(f.NewSlot(newGame(t, short)))
	s, err := resume(f, noProblems(t))
	must(t, err)
	s.Close()
}

func TestGameThatFoundNoRoomIsSavedOnLeaving(t *testing.T) {
	f := Folder(filepath.Join(t.TempDir(), "records"))
	saver := NewSaver(func() time.Time { return noon(25) })
	write(t, string(f), "a file in the folder's way")
	for _, actions := range []string{"DQ", "U"} {
		g := newGame(t, short)
		saver.Keep(f.NewSlot(g))
		for _, a := range actions {
			must(t, g.Play(game.Action(a)))
		}
	}
	must(t, os.Remove(string(f)))
	saver.Close()
	var saved []game.Actions
	f.Each(func(e Entry) { saved = append(saved, e.Game.Actions()) }, noProblems(t))
	if len(saved) != 2 || saver.Unsaved() != nil || !saver.Resumable() {
		t.Errorf("saved %q: %v", saved, saver.Unsaved())
	}
}
