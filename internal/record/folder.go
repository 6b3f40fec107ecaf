package record

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// What the game creates, only its owner can read.
const (
	folderMode fs.FileMode = 0o700
	fileMode   fs.FileMode = 0o600
)

// Folder is the path of a player's records. It need not exist yet.
//
//	games.jsonl          the history: finished games, one a line
//	games.lock           held while a line is appended
//	unfinished/ID.json   one game that is not in the history yet
//	unfinished/ID.lock   held by the process that is playing it
//	unfinished/ID.tmp    its next state, while that is written
//
// Locks are files of their own, because a game's file is replaced at each
// action, and because on Windows a lock would keep readers out.
type Folder string

// NoFolder is the folder of a player whose environment names no place for one.
const NoFolder Folder = ""

// ErrNoFolder reports a save to NoFolder.
var ErrNoFolder = errors.New("there is no folder for the records")

func (f Folder) history() string     { return filepath.Join(string(f), "games.jsonl") }
func (f Folder) historyLock() string { return filepath.Join(string(f), "games.lock") }
func (f Folder) unfinished() string  { return filepath.Join(string(f), "unfinished") }

// stem is the path of an unfinished game's files, without an extension.
type stem string

func (s stem) file() string  { return string(s) + ".json" }
func (s stem) lock() string  { return string(s) + ".lock" }
func (s stem) draft() string { return string(s) + ".tmp" }

// Problem is a record or a file that was skipped. It is left as it is.
type Problem struct {
	Path string
	Line int   // from 1
	Err  error // ErrDamaged, ErrBreaksRules, ErrNewer, or why the file cannot be read
}

// loose is a game that has a file of its own.
type loose struct {
	entry Entry
	stem  stem
}

// looseGames reads every game that has a file of its own.
func (f Folder) looseGames(report func(Problem)) []loose {
	files, err := os.ReadDir(f.unfinished())
	reportFile(report, f.unfinished(), err)
	var games []loose
	for _, file := range files {
		name, isGame := strings.CutSuffix(file.Name(), ".json")
		if !isGame {
			continue
		}
		s := stem(filepath.Join(f.unfinished(), name))
		e, err := s.read()
		reportFile(report, s.file(), err)
		if err == nil {
			games = append(games, loose{e, s})
		}
	}
	return games
}

func (s stem) read() (Entry, error) {
	data, err := os.ReadFile(s.file())
	if err != nil {
		return Entry{}, err
	}
	return decode(trim(data))
}

// reportFile passes on an error about a whole file. A missing file is none: it
// was never written, or another process has just finished its game.
func reportFile(report func(Problem), path string, err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		report(Problem{path, 1, err})
	}
}
