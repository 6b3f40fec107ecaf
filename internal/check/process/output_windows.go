package process

import (
	"errors"
	"os"
)

// openTerminal fails: a Windows console cannot be had for the output alone.
func openTerminal() (ours, theirs *os.File, err error) { return nil, nil, errors.ErrUnsupported }
