package record

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// ErrLocked reports that another process does not let go of the history.
var ErrLocked = errors.New("the history stays locked")

// The history's lock is held for about a millisecond. The limits are for a
// process that was suspended just then. A reader can do without the lock.
const (
	lockRetry  = time.Millisecond
	writeLimit = 5 * time.Second
	readLimit  = 200 * time.Millisecond
)

// waitFor takes the history's lock, with the Flock's TryLockContext or TryRLockContext.
func (f Folder) waitFor(lock func(context.Context, time.Duration) (bool, error), limit time.Duration) error {
	if err := checkPath(f.historyLock(), regular); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	_, err := lock(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrLocked
	}
	return err
}

// addToHistory appends a whole line or nothing. Of what is already there, it
// reads the two ends alone.
func (f Folder) addToHistory(line []byte) error {
	if err := os.MkdirAll(string(f), folderMode); err != nil {
		return err
	}
	lock := flock.New(f.historyLock(), flock.SetPermissions(fileMode))
	if err := f.waitFor(lock.TryLockContext, writeLimit); err != nil {
		return err
	}
	defer release(lock)

	// Windows cannot truncate a file opened with O_APPEND. The lock does its job.
	file, err := openFile(f.history(), os.O_RDWR|os.O_CREATE)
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
	encoding, _ := encodingOf(file)
	lineEnd := encoding.encode([]byte("\n"))
	line = encoding.encode(line)
	if size > 0 {
		last := make([]byte, len(lineEnd))
		if _, err := file.ReadAt(last, size-int64(len(last))); err != nil {
			return err
		}
		if !bytes.Equal(last, lineEnd) { // A torn line must not take this one with it.
			line = append(lineEnd, line...)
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

// eachHistoryLine is eachLine for the history.
func (f Folder) eachHistoryLine(do func(number int, line []byte)) error {
	file, err := openFile(f.history(), os.O_RDONLY)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	size, err := f.settledSize(file)
	if err != nil {
		return err
	}
	return eachLine(contents(file, size), do)
}

// historySize is 0 while there is no history.
func (f Folder) historySize() int64 {
	info, err := os.Stat(f.history())
	if err != nil {
		return 0
	}
	return info.Size()
}

// settledSize returns the history's size between two appends, so that a reader
// neither sees half a line nor keeps a finishing game waiting. It creates no
// lock file: where there is none, nobody is appending.
func (f Folder) settledSize(file *os.File) (int64, error) {
	lock := flock.New(f.historyLock(), flock.SetFlag(os.O_RDONLY))
	if f.waitFor(lock.TryRLockContext, readLimit) == nil {
		defer release(lock)
	}
	return file.Seek(0, io.SeekEnd)
}

// decodeFinished reads a line of the history, where every game is over.
func decodeFinished(line []byte) (Entry, error) {
	e, err := decode(line)
	if err == nil && !e.Game.Over() {
		return Entry{}, ErrBreaksRules
	}
	return e, err
}
