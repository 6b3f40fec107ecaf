//go:build unix

package process

import (
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"
)

// openTerminal returns the two ends of a terminal that passes bytes on as they are.
func openTerminal() (ours, theirs *os.File, err error) {
	if ours, theirs, err = pty.Open(); err == nil {
		_, err = term.MakeRaw(theirs.Fd())
	}
	return ours, theirs, err
}
