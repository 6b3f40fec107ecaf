// Package process runs another program, and sees to it that the program and its
// children end.
package process

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/charmbracelet/x/term"

	"bridgegame/internal/terminal"
)

// Command is a program with its arguments, which no shell reads.
type Command struct {
	Path string // of the program, if its name is not to be looked up
	Args []string
	Env  []string
	Dir  string // the current folder, if empty
	// Terminal asks for a terminal as standard output, where the system has one to
	// give. Behind a pipe, C and Python hold their output back.
	Terminal bool
	Keeper   *Keeper
}

// Process is a program that has been started. Its fields are plain, so that a
// test can make one of a function.
type Process struct {
	Stdin io.WriteCloser
	// Both outputs end once the program has, unless a child that has left the
	// family keeps one open.
	Stdout, Stderr io.Reader
	OnTerminal     bool
	// Wait returns when the program has ended, with nil for exit code 0.
	Wait func() error
	// Stop ends the program and its children, and waits for that.
	Stop func()
}

// DrainLimit is how long to read on after a program has ended, in case a child has
// left the family and keeps an output open. The reader must keep to it: closing a
// pseudo-terminal does not end a read that waits on it.
const DrainLimit = time.Second

// Start starts a solution, within the keeper's limit on memory. The caller must Stop
// it, even if it has ended.
func (c Command) Start() (*Process, error) { return c.start(true) }

func (c Command) start(isBounded bool) (*Process, error) {
	// These are not the pipes of exec.Cmd, whose Wait would wait for every child
	// that holds one, or close them with output unread.
	in, toIn, inErr := os.Pipe()
	fromOut, out, onTerminal, outErr := c.output()
	fromErr, errOut, errErr := os.Pipe()
	defer closeAll(in, out, errOut)
	closeOurs := func() { closeAll(toIn, fromOut, fromErr) }
	if err := cmp.Or(inErr, outErr, errErr); err != nil {
		closeOurs()
		return nil, err
	}

	cmd := exec.Command(cmp.Or(c.Path, c.Args[0]), c.Args[1:]...)
	cmd.Args = c.Args
	cmd.Env, cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Env, c.Dir, in, out, errOut
	if onTerminal { // It takes no cursor codes, so Node prints a prompt as it would to a pipe.
		cmd.Env = append(slices.Clip(c.Env), "TERM=dumb")
	}
	f, err := startFamily(cmd)
	if err != nil {
		closeOurs()
		return nil, err
	}
	release := c.Keeper.keep(f, isBounded)
	endFamily := sync.OnceValue(func() error {
		f.kill()
		defer f.end()
		return release()
	})
	wait := sync.OnceValue(func() error {
		err := cmd.Wait()
		return cmp.Or(endFamily(), err)
	})
	go func() { _ = wait() }()
	stop := func() {
		_ = endFamily()
		_ = cmd.Process.Kill() // It may have left its own family.
		_ = wait()
		closeOurs()
	}
	return &Process{Stdin: toIn, Stdout: fromOut, Stderr: fromErr, OnTerminal: onTerminal, Wait: wait, Stop: stop}, nil
}

func (c Command) output() (ours, theirs *os.File, onTerminal bool, err error) {
	if c.Terminal {
		if ours, theirs, err = terminal.OpenPair(); err == nil {
			_, err = term.MakeRaw(theirs.Fd()) // It then passes bytes on as they are.
		}
		if err == nil {
			return ours, theirs, true, nil
		}
		closeAll(ours, theirs)
	}
	ours, theirs, err = os.Pipe()
	return ours, theirs, false, err
}

// Run runs a tool to its end, or until ctx is done. It returns the start of what the
// tool printed, standard output first. A compiler may take the memory that it needs.
func (c Command) Run(ctx context.Context) ([]byte, error) {
	p, err := c.start(false)
	if err != nil {
		return nil, err
	}
	defer p.Stop()
	defer context.AfterFunc(ctx, p.Stop)()
	_ = p.Stdin.Close()
	stdout, stderr := make(chan []byte), make(chan []byte)
	go func() { stdout <- head(p.Stdout) }()
	go func() { stderr <- head(p.Stderr) }()
	err = p.Wait()
	defer time.AfterFunc(DrainLimit, p.Stop).Stop()
	return append(<-stdout, <-stderr...), err
}

func head(r io.Reader) []byte {
	const kept = 16 << 10
	data, _ := io.ReadAll(io.LimitReader(r, kept))
	_, _ = io.Copy(io.Discard, r)
	return data
}

// closeAll takes files that are nil, or closed already.
func closeAll(files ...*os.File) {
	for _, file := range files {
		_ = file.Close()
	}
}
