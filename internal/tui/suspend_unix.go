//go:build unix

package tui

import "golang.org/x/sys/unix"

// canSuspend reports whether the game runs as a job of a shell. Otherwise, as
// under "ssh -t host bridgegame tui", the system ignores the request to stop,
// and Bubble Tea would wait for ever to be continued.
func canSuspend() bool {
	group, groupErr := unix.Getpgid(0)
	session, sessionErr := unix.Getsid(0)
	return groupErr == nil && sessionErr == nil && group != session
}
