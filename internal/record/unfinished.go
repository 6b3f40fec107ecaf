package record

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"
)

// gamePath is the path of an unfinished game's files, without an extension.
type gamePath string

func (s gamePath) file() string  { return string(s) + ".json" }
func (s gamePath) draft() string { return string(s) + ".tmp" }

func (s gamePath) read() (Entry, error) {
	if err := checkPath(s.file(), regular); err != nil {
		return Entry{}, err
	}
	if info, err := os.Stat(s.file()); err == nil && info.Size() > maxRecord {
		return Entry{}, ErrDamaged
	}
	// On Windows this retries briefly, while another process replaces or deletes the file.
	saved, err := robustio.ReadFile(s.file())
	if err != nil {
		return Entry{}, err
	}
	data := bytes.NewBuffer(make([]byte, 0, len(saved)+bytes.MinRead))
	if _, err := data.ReadFrom(contents(bytes.NewReader(saved), int64(len(saved)))); err != nil {
		return Entry{}, err
	}
	return decode(trim(data.Bytes()))
}

// gameFile is a game in a file of its own.
type gameFile struct {
	entry Entry
	path  gamePath
}

// copies are the files that hold one game. There are several where a sync tool
// has met a conflict. The first stands for the game.
type copies []gameFile

// outranks puts a finished copy first, which is final, and then the longest.
func outranks(a, b gameFile) int {
	switch aIsOver, bIsOver := a.entry.Game.Over(), b.entry.Game.Over(); {
	case aIsOver && !bIsOver:
		return -1
	case bIsOver && !aIsOver:
		return +1
	}
	return cmp.Or(
		cmp.Compare(len(b.entry.Game.Actions()), len(a.entry.Game.Actions())),
		b.entry.Played.Compare(a.entry.Played),
		cmp.Compare(a.path, b.path),
	)
}

func (f Folder) gamePaths() (paths []gamePath, err error) {
	if err := cmp.Or(checkPath(string(f), fs.ModeDir), checkPath(f.unfinished(), fs.ModeDir)); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(f.unfinished())
	for _, file := range files {
		if name, isGame := strings.CutSuffix(file.Name(), ".json"); isGame {
			paths = append(paths, gamePath(filepath.Join(f.unfinished(), name)))
		}
	}
	return paths, err
}

// unfinishedGames reads every game that has a file of its own.
func (f Folder) unfinishedGames(report func(Problem)) map[id]copies {
	paths, err := f.gamePaths()
	reportFile(report, f.unfinished(), err)
	games := map[id]copies{}
	for _, s := range paths {
		e, err := s.read()
		reportFile(report, s.file(), err)
		if err == nil {
			games[e.id] = append(games[e.id], gameFile{e, s})
		}
	}
	for _, c := range games {
		slices.SortFunc(c, outranks)
	}
	return games
}

// removeWithin deletes the copies that hold nothing that e lacks. One that went
// another way stays. The caller has the game's lock.
func (c copies) removeWithin(e Entry) {
	for _, l := range c {
		if now, err := l.path.read(); err == nil && e.extends(now) {
			l.path.remove()
		}
	}
}

// remove retries briefly on Windows, while a reader has the file open. It leaves a file that it
// cannot delete. That is harmless, and the next resume tries again.
func (s gamePath) remove() {
	_ = os.Remove(s.draft())
	// Where the file is not there, RemoveAll would open what stands in the place of its folder.
	if info, err := os.Lstat(s.file()); err == nil && !info.IsDir() {
		_ = robustio.RemoveAll(s.file())
	}
}
