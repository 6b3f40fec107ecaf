package record

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// The history's lock is held for about a millisecond. The limit is for a
// process that was suspended just then.
const (
	lockRetry = time.Millisecond
	lockLimit = 5 * time.Second
)

// waitFor takes a lock, with the Flock's TryLockContext or TryRLockContext.
func waitFor(lock func(context.Context, time.Duration) (bool, error)) error {
	ctx, cancel := context.WithTimeout(context.Background(), lockLimit)
	defer cancel()
	_, err := lock(ctx, lockRetry)
	return err
}

// addToHistory appends a whole line or nothing. Of what is already there, it
// reads the last byte alone.
func (f Folder) addToHistory(line []byte) error {
	if err := os.MkdirAll(string(f), folderMode); err != nil {
		return err
	}
	lock := flock.New(f.historyLock(), flock.SetPermissions(fileMode))
	if err := waitFor(lock.TryLockContext); err != nil {
		return fmt.Errorf("locking the history: %w", err)
	}
	defer release(lock)

	// Windows cannot truncate a file opened with O_APPEND. The lock does its job.
	file, err := os.OpenFile(f.history(), os.O_RDWR|os.O_CREATE, fileMode)
	if err != nil {
		return err
	}
	return cmp.Or(appendLine(file, line), file.Close())
}

func appendLine(file *os.File, line []byte) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if size > 0 {
		var last [1]byte
		if _, err := file.ReadAt(last[:], size-1); err != nil {
			return err
		}
		if last[0] != '\n' { // A torn line must not take this one with it.
			line = append([]byte{'\n'}, line...)
		}
	}
	if err := writeAndSync(file, line); err != nil {
		_ = file.Truncate(size) // If this fails too, it leaves one torn line.
		return err
	}
	return nil
}

func writeAndSync(file *os.File, data []byte) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

// release unlocks a lock. Should that fail, the end of the process does it.
func release(lock *flock.Flock) { _ = lock.Unlock() }

// eachLine streams the lines of the history that are not empty, with their
// numbers. A line is valid only until do returns.
func (f Folder) eachLine(do func(number int, line []byte)) error {
	file, err := os.Open(f.history())
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	size, err := f.settledSize(file)
	if err != nil {
		return err
	}
	lines := bufio.NewScanner(io.LimitReader(file, size))
	lines.Buffer(make([]byte, 64<<10), math.MaxInt)
	for number := 1; lines.Scan(); number++ {
		if line := trim(lines.Bytes()); len(line) > 0 {
			do(number, line)
		}
	}
	return lines.Err()
}

// settledSize returns the history's size between two appends, so that a reader
// neither sees half a line nor keeps a finishing game waiting. It creates no
// lock file: where there is none, nobody is appending.
func (f Folder) settledSize(file *os.File) (int64, error) {
	lock := flock.New(f.historyLock(), flock.SetFlag(os.O_RDONLY))
	if waitFor(lock.TryRLockContext) == nil {
		defer release(lock)
	}
	info, err := file.Stat()
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}

// decodeFinished reads a line of the history, where every game is over.
func decodeFinished(line []byte) (Entry, error) {
	e, err := decode(line)
	if err == nil && !e.Game.Over() {
		return Entry{}, ErrBreaksRules
	}
	return e, err
}
