package record

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"bridgegame/internal/game"
)

// Each visits every saved game once, and reports what it skips. It changes
// nothing on disk, and keeps only the id of each game that it has read.
func (f Folder) Each(visit func(Entry), report func(Problem)) Shelf {
	return f.read(func([]byte) bool { return true }, visit, report)
}

// Open reads what is needed to go on with a game or to start a daily: it visits
// the dailies, and returns the unfinished games. It passes over the other lines
// of the history without decoding them, which is far quicker, and so reports none.
func (f Folder) Open(visit func(Entry), report func(Problem)) Shelf {
	return f.read(func(line []byte) bool { return bytes.Contains(line, []byte(game.Daily)) }, func(e Entry) {
		if e.Game.Origin().Source == game.Daily {
			visit(e)
		}
	}, func(p Problem) {
		if _, ofFile := errors.AsType[*fs.PathError](p.Err); ofFile || p.Path != f.history() {
			report(p)
		}
	})
}

// read makes one pass over the history. Games in files of their own are read first and visited
// last: one that finishes meanwhile is then met at least once, in its final state.
func (f Folder) read(wanted func(line []byte) bool, visit func(Entry), report func(Problem)) Shelf {
	shelf := Shelf{folder: f, report: report, historySize: f.historySize()}
	unfinishedGames, seen := f.unfinishedGames(report), map[id]bool{}
	err := f.eachHistoryLine(func(number int, line []byte) {
		if !wanted(line) && (len(unfinishedGames) == 0 || unfinishedGames[idIn(line)] == nil) {
			return
		}
		switch e, err := decodeFinished(line); {
		case err != nil:
			report(Problem{f.history(), number, err})
		case !seen[e.id]:
			seen[e.id] = true
			visit(e)
			if c := unfinishedGames[e.id]; c != nil {
				shelf.stale = append(shelf.stale, stale{e, c})
			}
		}
	})
	reportFile(report, f.history(), err)
	for _, game := range slices.Sorted(maps.Keys(unfinishedGames)) {
		if c := unfinishedGames[game]; !seen[game] {
			shelf.games = append(shelf.games, c)
			visit(c[0].entry)
		}
	}
	return shelf
}

// idIn picks the id out of a line without decoding it.
func idIn(line []byte) id {
	_, rest, _ := bytes.Cut(line, []byte(`"id"`))
	_, rest, _ = bytes.Cut(rest, []byte(`"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return id(value)
}
