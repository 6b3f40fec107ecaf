package driver

import (
	"sync"
	"time"
)

// timing is what the games of one check learn of the solution, so that no wait is
// paid for twice.
type timing struct {
	timeout time.Duration

	mu          sync.Mutex
	slowest     time.Duration // of the replies that came, a start included
	hasHung     bool
	careful     bool            // A right prompt is no proof of a wait: see TakeCare.
	promptsLate bool            // The solution has repeated a prompt long after its refusal.
	pauses      bool            // The solution has paused after a line that is no prompt.
	proofs      map[shape]int   // how often a silence has followed each
	prompts     map[string]bool // lines that are like no prompt, but after which it fell silent
}

// TakeCare stops taking a prompt as proof that the solution waits: some print one
// and run on, or print a hint below it.
func (d *Driver) TakeCare() { d.timing.with(func() { d.timing.careful = true }) }

// limit bounds a whole reply. Once the solution has hung, it is not waited out again.
func (t *timing) limit() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.hasHung {
		return min(t.timeout, max(t.timeout/10, 4*t.slowest, 500*time.Millisecond))
	}
	return t.timeout
}

// doubt is how much reason there is to think that more of a reply will come.
type doubt int

const (
	slight doubt = iota // it is as it should be
	some
	strong
)

// silence returns the silence after which a reply is over. It is stretched by the
// slowest reply, which a busy machine slows too. A shape that silences have proved
// needs none; an odd one must be proved more than once, since a stall can fake that.
func (t *timing) silence(s shape, d doubt) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.proofs[s] > int(d):
		return 0
	case t.promptsLate && s.hasRefusal && s.prompt == "":
		return t.timeout / 2
	case d == slight:
		return 75*time.Millisecond + min(t.slowest/4, time.Second)
	case d == some:
		return 300*time.Millisecond + min(t.slowest, 2*time.Second)
	default:
		return time.Second + 2*t.slowest
	}
}

// with runs f while no other game reads or changes what is known.
func (t *timing) with(f func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f()
}
