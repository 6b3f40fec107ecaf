package record

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// stem is the path of an unfinished game's files, without an extension.
type stem string

func (s stem) file() string  { return string(s) + ".json" }
func (s stem) draft() string { return string(s) + ".tmp" }

func (s stem) read() (Entry, error) {
	file, err := openFile(s.file(), os.O_RDONLY)
	if err != nil {
		return Entry{}, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return Entry{}, err
	}
	if info.Size() > maxRecord {
		return Entry{}, ErrDamaged
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(contents(file, info.Size())); err != nil {
		return Entry{}, err
	}
	return decode(trim(data.Bytes()))
}

// loose is a game in a file of its own.
type loose struct {
	entry Entry
	stem  stem
}

// copies are the files that hold one game. There are several where a sync tool
// has met a conflict. The first stands for the game.
type copies []loose

// outranks puts a finished copy first, which is final, and then the longest.
func outranks(a, b loose) int {
	finished := map[bool]int{true: 1}
	return cmp.Or(
		cmp.Compare(finished[b.entry.Game.Over()], finished[a.entry.Game.Over()]),
		cmp.Compare(len(b.entry.Game.Actions()), len(a.entry.Game.Actions())),
		b.entry.Played.Compare(a.entry.Played),
		cmp.Compare(a.stem, b.stem),
	)
}

func (f Folder) stems() (stems []stem, err error) {
	if err := cmp.Or(checkPath(string(f), fs.ModeDir), checkPath(f.unfinished(), fs.ModeDir)); err != nil {
		return nil, err
	}
	files, err := os.ReadDir(f.unfinished())
	for _, file := range files {
		if name, isGame := strings.CutSuffix(file.Name(), ".json"); isGame {
			stems = append(stems, stem(filepath.Join(f.unfinished(), name)))
		}
	}
	return stems, err
}

// HasUnfinished reports whether there seems to be an unfinished game. It reads
// no record, so it is quick.
func (f Folder) HasUnfinished() bool {
	stems, _ := f.stems()
	return len(stems) > 0
}

// looseGames reads every game that has a file of its own.
func (f Folder) looseGames(report func(Problem)) map[id]copies {
	stems, err := f.stems()
	reportFile(report, f.unfinished(), err)
	games := map[id]copies{}
	for _, s := range stems {
		e, err := s.read()
		reportFile(report, s.file(), err)
		if err == nil {
			games[e.id] = append(games[e.id], loose{e, s})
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
		if now, err := l.stem.read(); err == nil && e.extends(now) {
			l.stem.remove()
		}
	}
}

// remove leaves a file that it cannot delete. That is harmless, and the next
// resume tries again.
func (s stem) remove() {
	_ = os.Remove(s.draft())
	_ = os.Remove(s.file())
}
