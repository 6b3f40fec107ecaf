package check

import (
	"sync"
	"time"
)

// habits is what the games of one check learn of the solution's timing, so that
// no wait is paid for twice.
type habits struct {
	mu      sync.Mutex
	timeout time.Duration
	slowest time.Duration // of the replies that came, a start included
	hangs   bool
	careful bool          // even a reply that is as it should be must prove that once
	isLate  bool          // it has prompted long after a refusal
	shapes  map[shape]int // how often a silence has followed each
}

// shape is a reply, as far as it matters for telling that it is over.
type shape struct {
	after       kind // the prompt that was answered
	bad, mayEnd bool
	prompt      string
	hasBoard    bool
	fell        bool
	refused     bool
}

func newHabits(timeout time.Duration) *habits {
	return &habits{timeout: timeout, shapes: map[shape]int{}}
}

// pace is how long to wait for things, by what is known now.
type pace struct {
	limit   time.Duration // for a whole reply
	refusal time.Duration // for a prompt after a refusal
	doubt   time.Duration // for more, after a reply that is not as it should be
	piece   time.Duration // for the rest of half a prompt, or of a reply that is due
}

// pace stretches each silence by the slowest reply, which a busy machine slows too.
func (h *habits) pace() pace {
	h.mu.Lock()
	defer h.mu.Unlock()
	p := pace{
		limit:   h.timeout,
		refusal: 75*time.Millisecond + min(h.slowest/4, time.Second),
		doubt:   300*time.Millisecond + min(h.slowest, 2*time.Second),
		piece:   time.Second + 2*h.slowest,
	}
	if h.isLate {
		p.refusal = p.piece
	}
	if h.hangs {
		p.limit = min(h.timeout, max(h.timeout/10, 4*h.slowest, 500*time.Millisecond))
	}
	return p
}

// learn takes note of a reply, and of how long its last output took to come.
func (h *habits) learn(r reply, took time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.hangs = h.hangs || r.ending == hung
	h.isLate = h.isLate || r.latePrompt
	if r.ending == waiting || r.ending == exited {
		h.slowest = max(h.slowest, took)
	}
}

// beginCare stops taking a prompt as proof that the solution waits: some print
// one and run on. It reports whether that is news.
func (h *habits) beginCare() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	was := h.careful
	h.careful = true
	return !was
}

// trusts reports whether a reply of some shape is over with no silence after it.
// An odd one must prove that more than once: a busy machine can fake a silence.
func (h *habits) trusts(s shape, fitting, exact bool) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.shapes[s] >= 3 || fitting && h.shapes[s] >= 1 || exact && !h.careful
}

func (h *habits) remember(s shape) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.shapes[s]++
}
