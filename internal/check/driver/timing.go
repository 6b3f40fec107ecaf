package driver

import (
	"sync"
	"time"
)

// timing is what the games of one check learn of the solution, so that no wait is
// paid for twice.
type timing struct {
	timeout time.Duration

	mu      sync.Mutex
	slowest time.Duration // of the replies that came, a start included
	hasHung bool
	habits
	proofs  map[shape]int   // how often a silence has followed each
	prompts map[string]bool // lines that are like no prompt, but after which it fell silent
}

// habits are what a solution has been seen to do, which makes a guess less sure.
type habits struct {
	careful     bool // A right prompt is no proof of a wait: see TakeCare.
	promptsLate bool // It has repeated a prompt long after its refusal.
	pauses      bool // It has paused after a line that is no prompt.
}

// known returns the habits, and whether the solution has waited at a line before.
func (t *timing) known(line string) (_ habits, isOwnPrompt bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.habits, t.prompts[line]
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

// silence returns the silence after which a reply is over. It is stretched by the slowest
// reply, which a busy machine slows too. A shape that silences have proved needs none,
// but a stall can fake one such proof.
func (t *timing) silence(s shape, asks, seemsWhole bool) time.Duration {
	const enoughProofs = 2
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.proofs[s] >= enoughProofs:
		return 0
	case t.promptsLate && s.hasRefusal && !asks:
		return t.timeout / 2
	case seemsWhole:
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
