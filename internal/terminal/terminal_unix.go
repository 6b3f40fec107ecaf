//go:build unix

package terminal

import (
	"os"
	"os/signal"

	"golang.org/x/sys/unix"
)

// inForeground is true too where there is no job control to ask.
func inForeground() bool {
	foreground, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	group, groupErr := unix.Getpgid(0)
	return err != nil || groupErr != nil || int32(foreground) == int32(group)
}

// stayAwakeInBackground makes a read from the background fail with EIO, where it
// would stop the program.
func stayAwakeInBackground() { signal.Ignore(unix.SIGTTIN) }

// CanSuspend reports whether the program runs as a job of a shell. Otherwise, as
// under "ssh -t host bridgegame tui", nobody would continue it.
func CanSuspend() bool {
	group, groupErr := unix.Getpgid(0)
	session, sessionErr := unix.Getsid(0)
	return groupErr == nil && sessionErr == nil && group != session
}

// NotifySuspend is signal.Notify for a request from outside to suspend.
func NotifySuspend(c chan<- os.Signal) { signal.Notify(c, unix.SIGTSTP) }

// Suspend stops the job, and returns when it is continued. It cannot use
// SIGTSTP, which a Go program ignores for good once it has caught it.
func Suspend() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)
	if unix.Kill(0, unix.SIGSTOP) == nil {
		<-continued
	}
}

// OwnsWindow reports whether the terminal's window closes when the program ends.
func OwnsWindow() bool { return false }

// DisplayLanguage returns the language of the system's own menus, on a system
// that does not tell it by the locale.
func DisplayLanguage() string { return "" }
