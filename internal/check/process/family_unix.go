//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// startFamily starts a program in a process group of its own, which its
// children join, and returns the function that kills the group.
func startFamily(cmd *exec.Cmd) (end func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
