// Package terminal deals with the terminal as a process meets it: signals, job
// control, new terminals, and a console window on Windows. It draws nothing.
package terminal

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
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

// QuitQuietly makes SIGQUIT end the program without Go's stack trace. It is for
// a command with nothing to clean up, and keeps off its path to the first line.
func QuitQuietly() {
	go func() {
		quit := make(chan os.Signal, 1)
		signal.Notify(quit, syscall.SIGQUIT)
		<-quit
		os.Exit(Status(syscall.SIGQUIT))
	}()
}

// Status returns the code that a shell gives to death by a signal.
func Status(s syscall.Signal) int { return 128 + int(s) }

// Exit ends the program. For the status of SIGINT it dies by that signal, since
// only then does a shell stop the loop that the program is in.
func Exit(status int) {
	if status == Status(syscall.SIGINT) {
		signal.Reset(os.Interrupt)
		if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(os.Interrupt) == nil {
			time.Sleep(time.Second / 2) // It ends at once, unless the signal is ignored.
		}
	}
	os.Exit(status)
}
