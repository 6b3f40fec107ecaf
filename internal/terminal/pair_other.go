//go:build !linux

package terminal

import (
	"os"

	"github.com/creack/pty"
)

// OpenPair returns both ends of a new terminal. It fails on Windows, which has no such pair.
func OpenPair() (ours, theirs *os.File, err error) { return pty.Open() }
