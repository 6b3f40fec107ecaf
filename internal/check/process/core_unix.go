//go:build unix

package process

import "syscall"

// ForbidCoreDumps keeps every program that is started from now on from leaving a core
// file in its folder when it aborts.
func ForbidCoreDumps() { _ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) }
