package cli

import (
	"errors"
	"io"
	"os"
	"os/signal"
)

var errInterrupted = errors.New("interrupted")

// interruptible is input for which Ctrl-C is an error like any other. The
// dialogue then ends between two actions, and never in the middle of a save.
type interruptible struct {
	in         io.Reader
	interrupts chan os.Signal
}

func catchInterrupt(in io.Reader) (_ io.Reader, stop func()) {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	return interruptible{in, interrupts}, func() { signal.Stop(interrupts) }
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
		done <- result{data[:n], err}
	}()
	select {
	case got := <-done:
		return copy(p, got.data), got.err
	case <-r.interrupts:
		return 0, errInterrupted
	}
}
