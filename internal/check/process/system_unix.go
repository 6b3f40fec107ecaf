//go:build unix

package process

import (
	"io"
	"os/exec"
	"strconv"
	"strings"
	"syscall"

	"bridgegame/internal/pick"
)

// family is a process group: a program, and its children.
type family int

// startFamily starts a program in a process group of its own, which its children join.
func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	return family(cmd.Process.Pid), nil
}

func (f family) kill() { _ = syscall.Kill(-int(f), syscall.SIGKILL) }

// end has nothing to give back: the number of a group is free once its processes are gone.
func (family) end() {}

// guard is a shell that outlives us. Each line of its input lists the families that are
// running. That input ends when we do, however we end, and then it kills those of the last line.
type guard struct {
	shell *exec.Cmd
	input io.WriteCloser
}

func startGuard() guard {
	// Node aborts when its heap is full, and must leave no core file in the solution's folder.
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	const script = `while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups`
	shell := exec.Command("/bin/sh", "-c", script)
	shell.Env = []string{}
	input, err := shell.StdinPipe()
	if err == nil {
		_, err = startFamily(shell) // A signal to our own group must not reach it.
	}
	if err != nil {
		return guard{} // The check can do without.
	}
	return guard{shell, input}
}

func (g guard) tell(running []family) {
	if g.shell == nil {
		return
	}
	groups := pick.Each(running, func(f family) string { return "-" + strconv.Itoa(int(f)) })
	_, _ = io.WriteString(g.input, strings.Join(groups, " ")+"\n")
}

func (g guard) dismiss() {
	if g.shell != nil {
		_ = g.input.Close()
		_ = g.shell.Wait()
	}
}
