// Package process runs another program behind pipes, and sees to it that the
// program and its children end.
package process

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// Command is a program with its arguments, which no shell reads.
type Command struct {
	Args []string
	Env  []string
	Dir  string // the current folder, if empty
}

// Process is a program that has been started. Its fields are plain, so that a
// test can make one of a function.
type Process struct {
	Stdin io.WriteCloser
	// Both outputs end once the program has.
	Stdout, Stderr io.Reader
	// Wait returns when the program has ended, with nil for exit code 0.
	Wait func() error
	// Stop ends the program and its children, and waits for that.
	Stop func()
}

// drainLimit is for a child that has left the family and keeps an output open.
const drainLimit = time.Second

// Start starts the command. The caller must Stop it, even if it has ended.
func (c Command) Start() (*Process, error) {
	// These are not the pipes of exec.Cmd, whose Wait would wait for every child
	// that holds one, or close them with output unread.
	in, toIn, inErr := os.Pipe()
	fromOut, out, outErr := os.Pipe()
	fromErr, errOut, errErr := os.Pipe()
	defer closeAll(in, out, errOut)
	closeOurs := func() { closeAll(toIn, fromOut, fromErr) }
	if err := cmp.Or(inErr, outErr, errErr); err != nil {
		closeOurs()
		return nil, err
	}

	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	cmd.Env, cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Env, c.Dir, in, out, errOut
	endFamily, err := startFamily(cmd)
	if err != nil {
		closeOurs()
		return nil, err
	}
	endFamily = sync.OnceFunc(endFamily) // Afterwards its number may be another's.
	wait := sync.OnceValue(func() error {
		err := cmd.Wait()
		endFamily()
		time.AfterFunc(drainLimit, closeOurs)
		return err
	})
	go func() { _ = wait() }()
	stop := func() {
		endFamily()
		_ = cmd.Process.Kill() // It may have left its own family.
		_ = wait()
		closeOurs()
	}
	return &Process{Stdin: toIn, Stdout: fromOut, Stderr: fromErr, Wait: wait, Stop: stop}, nil
}

// Run runs the command to its end, or until ctx is done. It returns the start
// of what the command printed on standard error.
func (c Command) Run(ctx context.Context) (stderr []byte, err error) {
	const kept = 16 << 10
	p, err := c.Start()
	if err != nil {
		return nil, err
	}
	defer p.Stop()
	defer context.AfterFunc(ctx, p.Stop)()
	_ = p.Stdin.Close()
	go func() { _, _ = io.Copy(io.Discard, p.Stdout) }()
	stderr, _ = io.ReadAll(io.LimitReader(p.Stderr, kept))
	_, _ = io.Copy(io.Discard, p.Stderr)
	return stderr, p.Wait()
}

// closeAll takes files that are nil, or closed already.
func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
