// Package terminal deals with the terminal as a process meets it: signals, job
// control, and a console window on Windows. It draws nothing.
package terminal

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// caught is the cause of a context that a signal ended.
type caught syscall.Signal

func (c caught) Error() string { return syscall.Signal(c).String() }

// UntilSignal returns a context that ends at a signal that would have killed
// the program, so that the program can clean up first.
func UntilSignal() (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		if s != syscall.SIGHUP || !signal.Ignored(s) { // It is ignored under nohup.
			signal.Notify(signals, s)
		}
	}
	go func() {
		select {
		case s := <-signals:
			cancel(caught(s.(syscall.Signal)))
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel(nil)
	}
}

// SignalOf returns the signal that ended a context of UntilSignal, or 0.
func SignalOf(ctx context.Context) syscall.Signal {
	s, _ := errors.AsType[caught](context.Cause(ctx))
	return syscall.Signal(s)
}
