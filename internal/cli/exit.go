package cli

import (
	"errors"
	"runtime"
	"syscall"

	"bridgegame/internal/cmdline"
	"bridgegame/internal/console"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// ExitCode is how the program ended.
type ExitCode int

const (
	exitOK      ExitCode = 0
	exitFailure ExitCode = 1
	exitUsage   ExitCode = 2
)

// ending is an error that is ready for the player: a message in their
// language, or none for a quiet end, and an exit code.
type ending struct {
	code    ExitCode
	message string
}

func (e *ending) Error() string { return e.message }

func failure(message string) error    { return &ending{exitFailure, message} }
func usageError(message string) error { return cmdline.Mistake(message) }

// endedBy exits quietly, with the code that a shell gives to death by a signal.
func endedBy(signal syscall.Signal) error { return &ending{code: ExitCode(terminal.Status(signal))} }

// explain turns an error of the dialogue into an ending.
func (a *app) explain(err error) error {
	say := &a.text.Failure
	if read, ok := errors.AsType[*console.ReadError](err); ok {
		return failure(say.CannotRead.With(read.Cause))
	}
	if write, ok := errors.AsType[*console.WriteError](err); ok {
		if readerWentAway(write.Cause) {
			return failure("")
		}
		return failure(say.CannotWrite.With(write.Cause))
	}
	switch {
	case errors.Is(err, console.ErrInputEnded):
		return failure(say.InputEnded)
	case errors.Is(err, console.ErrLineTooLong):
		return failure(say.LineTooLong)
	default:
		return err
	}
}

// readerWentAway recognises a closed pipe, as after "| head". On Unix, SIGPIPE
// has normally ended the program before it could ask.
func readerWentAway(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}

// exit reports how a command ended.
func (a *app) exit(command string, err error) ExitCode {
	if err == nil {
		return exitOK
	}
	end, ok := errors.AsType[*ending](err)
	if _, isMistake := errors.AsType[cmdline.Mistake](err); isMistake {
		end = &ending{exitUsage, err.Error()}
	} else if !ok {
		end = &ending{exitFailure, err.Error()}
	}
	if end.message != "" {
		a.tell(text.ErrorPrefix + end.message)
	}
	if end.code == exitUsage {
		a.tell(a.text.Usage.SeeHelp.With(a.text.Own(command)))
	}
	return end.code
}
