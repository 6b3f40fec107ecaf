package driver

import (
	"strings"
	"sync"
	"time"
	"unicode"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// timing is what the games of one check learn of the solution, so that no wait is
// paid for twice.
type timing struct {
	timeout time.Duration

	mu         sync.Mutex
	slowest    time.Duration // of the replies that came, a start included
	habits     habit
	proofs     map[shape]int   // how often a silence has followed each
	ownPrompts map[string]bool // lines that are like no prompt, but after which it fell silent
}

// habit is a set of things that a solution has been seen to do.
type habit int

const (
	runsOn      habit = 1 << iota // A right prompt is no proof of a wait: see TakeCare.
	promptsLate                   // It has repeated a prompt long after its refusal.
	pauses                        // It has paused after a line that is no prompt.
	hangs
)

// shape is a reply, as far as it matters for telling that it is over.
type shape struct {
	after      Answer // without what was typed
	end        string // from its last prompt on, or all of it if it has none
	prompts    int    // how often that prompt stands in it
	hasBoard   bool
	hasRefusal bool
	unended    bool
}

func shapeOf(a Answer, r transcript.Reply) shape {
	last, at := r.Prompt()
	before, end := r.Lines[:max(at, 0)], r.Lines[max(at, 0):]
	a.Typed = ""
	// Lines that differ only in a count or in the marks of a board have the same shape.
	end = pick.All(end, func(l transcript.Line) bool { return l.Kind != transcript.Row })
	words := strings.Join(strings.FieldsFunc(strings.Join(transcript.Texts(end), "\n"), unicode.IsDigit), "")
	return shape{
		after: a, end: words, prompts: len(transcript.Only(r.Lines, last.Kind)),
		hasBoard: len(transcript.Rows(before)) >= 2, hasRefusal: r.HasRefusal(), unended: r.Unended,
	}
}

// lock keeps other games out until the function that it returns is called.
func (t *timing) lock() (unlock func()) {
	t.mu.Lock()
	return t.mu.Unlock
}

func (t *timing) has(h habit) bool {
	defer t.lock()()
	return t.habits&h != 0
}

// TakeCare stops taking a prompt as proof that the solution waits: some print one
// and run on, or print a hint below it.
func (d *Driver) TakeCare() {
	defer d.timing.lock()()
	d.timing.habits |= runsOn
}

// learnAnew notes a habit that has fooled us, and forgets what silences had seemed to prove.
func (t *timing) learnAnew(h habit) {
	defer t.lock()()
	t.habits |= h
	clear(t.proofs)
	clear(t.ownPrompts)
}

func (t *timing) learnFromTimeout(lastLine string, mayBePrompt bool) {
	defer t.lock()()
	t.habits |= hangs
	t.ownPrompts[lastLine] = mayBePrompt
}

func (t *timing) learnFromReply(took time.Duration) {
	defer t.lock()()
	t.slowest = max(t.slowest, took)
}

// limit bounds a whole reply. Once the solution has hung, it is not waited out again.
func (t *timing) limit() time.Duration {
	defer t.lock()()
	if t.habits&hangs != 0 {
		return min(t.timeout, max(t.timeout/10, 4*t.slowest, 500*time.Millisecond))
	}
	return t.timeout
}

// isLongEnough reports whether a silence ends a reply. The silence that is needed is stretched by
// the slowest reply, which a busy machine slows too.
func (t *timing) isLongEnough(silent time.Duration, a Answer, r transcript.Reply) bool {
	const enoughProofs = 2 // A stall can fake one.
	last, at := r.Prompt()
	defer t.lock()()
	isOwnPrompt := t.ownPrompts[last.Text]
	asks := last.Kind.IsPrompt() || isOwnPrompt
	mayAskInOwnWords := at >= 0 && t.habits&pauses == 0
	mayBeOver := asks || mayAskInOwnWords || r.Concludes() || r.HasRefusal() || r.Garbled()

	needed, seemsWhole := time.Second+2*t.slowest, isOwnPrompt || last.Near() || r.HasRefusal()
	switch {
	case t.habits&promptsLate != 0 && r.HasRefusal() && !asks:
		needed = t.timeout / 2
	case seemsWhole && !r.Concludes():
		needed = 300*time.Millisecond + min(t.slowest, 2*time.Second)
	}
	isProved := silent > needed || t.proofs[shapeOf(a, r)] >= enoughProofs
	return mayBeOver && isProved
}

// learnFromSilence remembers a reply that a silence has ended, and takes its last line for a prompt.
func (t *timing) learnFromSilence(a Answer, r transcript.Reply) {
	last, at := r.Prompt()
	defer t.lock()()
	t.proofs[shapeOf(a, r)]++
	if at >= 0 && !last.Kind.IsPrompt() && !r.HasRefusal() && !r.Concludes() {
		t.ownPrompts[last.Text] = true
	}
}
