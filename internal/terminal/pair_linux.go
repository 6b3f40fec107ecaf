package terminal

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// OpenPair returns both ends of a new terminal. On Linux, creack/pty loses the terminal's
// number if Go moves the stack during its call, and then opens /dev/pts/0, which is someone else's.
func OpenPair() (ours, theirs *os.File, err error) {
	if ours, err = os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0); err != nil {
		return nil, nil, err
	}
	number, numberErr := unix.IoctlGetUint32(int(ours.Fd()), unix.TIOCGPTN)
	unlockErr := unix.IoctlSetPointerInt(int(ours.Fd()), unix.TIOCSPTLCK, 0)
	if err = errors.Join(numberErr, unlockErr); err == nil {
		theirs, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	}
	if err != nil {
		return nil, nil, errors.Join(err, ours.Close())
	}
	return ours, theirs, nil
}
