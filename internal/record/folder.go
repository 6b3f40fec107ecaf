package record

import (
	"crypto/sha256"
	"errors"
	"fmt"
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

// lockOf returns the lock of a game, which all copies of its file share. An id
// that could not be a file's name, as none of ours is, is hashed.
func (f Folder) lockOf(game id) string {
	name := string(game)
	if len(name) > 64 || strings.Trim(name, "0123456789abcdef") != "" {
		name = fmt.Sprintf("%x", sha256.Sum256([]byte(name)))
	}
	return filepath.Join(f.unfinished(), name+".lock")
}

// Stamp differs from an earlier one once a game has been begun, played on or finished.
type Stamp string

// Stamp returns that of the records as they are now. It reads none of them.
func (f Folder) Stamp() Stamp {
	stamp := fmt.Appendln(nil, f.historySize())
	entries, _ := os.ReadDir(f.unfinished())
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(f.unfinished(), entry.Name())); err == nil {
			stamp = fmt.Appendln(stamp, info.Name(), info.Size())
		}
	}
	return Stamp(stamp)
}

// Problem is a record or a file that was skipped. It is left as it is.
type Problem struct {
	Path string
	Line int   // from 1
	Err  error // ErrDamaged, ErrBreaksRules, ErrNewer, or why the file cannot be read
}

// reportFile passes on an error about a whole file. A missing file is none: it
// was never written, or another process has just finished its game.
func reportFile(report func(Problem), path string, err error) {
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		report(Problem{path, 1, err})
	}
}
