package terminal

import (
	"cmp"
	"context"
	"errors"
	"io"
	"runtime"
	"syscall"
	"time"
)

// Interruptible returns input whose reads fail once ctx is done. A dialogue then
// ends between two actions, and never in the middle of a save.
func Interruptible(ctx context.Context, in io.Reader) io.Reader {
	stayAwakeInBackground()
	return interruptible{ctx, in}
}

type interruptible struct {
	ctx context.Context
	in  io.Reader
}

// Read never reads ahead, so what is typed after the game is left to the shell.
func (r interruptible) Read(p []byte) (int, error) {
	type result struct {
		data []byte
		err  error
	}
	done := make(chan result, 1)
	go func() {
		data := make([]byte, len(p)) // An abandoned read must not write to p.
		n, err := r.in.Read(data)
		for errors.Is(err, syscall.EIO) && !inForeground() && AwaitForeground(r.ctx) {
			n, err = r.in.Read(data)
		}
		if err != nil && runtime.GOOS == "windows" {
			// Ctrl-C ends a console's read as if the input had, just before it arrives as a signal.
			time.Sleep(time.Second / 10)
		}
		done <- result{data[:n], err}
	}()
	select {
	case got := <-done:
		return copy(p, got.data), cmp.Or(r.ctx.Err(), got.err)
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}

// AwaitForeground waits until the terminal is this program's, and reports
// whether that came before the end of ctx. It stays awake to do so: a job that
// reached for the terminal would be stopped, and could not act on "kill".
func AwaitForeground(ctx context.Context) bool {
	for ctx.Err() == nil && !inForeground() {
		select {
		case <-time.After(time.Second / 20):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}
