package terminal

import (
	"fmt"
	"testing"

	"golang.org/x/sys/unix"
)

// CI also runs this with the stack moved at every call, which otherwise happens only now and then.
func TestBothEndsAreOfOneTerminal(t *testing.T) {
	for range 3 { // They stay open, so at most one can be number 0.
		ours, theirs, err := OpenPair()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _, _ = ours.Close(), theirs.Close() })
		number, err := unix.IoctlGetUint32(int(ours.Fd()), unix.TIOCGPTN)
		if want := fmt.Sprint("/dev/pts/", number); err != nil || theirs.Name() != want {
			t.Fatalf("the other end is %s, want %s: %v", theirs.Name(), want, err)
		}
	}
}
