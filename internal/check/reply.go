package check

import (
	"slices"
	"strings"
	"time"

	"bridgegame/internal/text"
)

// ending is why a reply is over.
type ending int

const (
	waiting ending = iota // for the next answer
	exited
	hung
	flooded
)

// reply is all that a solution printed from one answer to the next.
type reply struct {
	lines   []line
	stderr  []byte
	refused bool // there is an [ERROR] on either stream

	ending ending
	err    error         // if it exited, and not with 0
	waited time.Duration // if it hung

	latePrompt bool // the prompt after the refusal before has only now come
	runsOn     bool // a line has not got its line end
}

// prompt returns the line at which the solution seems to wait. Its kind is
// other if there is none.
func (r reply) prompt() line {
	i := lastIndex(r.lines, func(k kind) bool { return k.isPrompt() || k == refusal || k.isFinal() })
	if i < 0 || !r.lines[i].kind.isPrompt() {
		return line{}
	}
	return r.lines[i]
}

// asks reports whether the solution is alive, and asks one of some prompts.
func (r reply) asks(prompts ...kind) bool {
	return r.ending == waiting && slices.Contains(prompts, r.prompt().kind)
}

// isDear reports whether the reply cost a long wait, or much memory.
func (r reply) isDear() bool { return r.ending == hung || r.ending == flooded }

// concludes reports whether the solution has ended the game.
func (r reply) concludes() bool {
	return r.ending != waiting && lastIndex(r.lines, kind.isFinal) >= 0
}

// split parts the lines of a move from the final block that follows them. With
// no heading to go by, a second board is the block's.
func (r reply) split() (move, final []line) {
	if !r.concludes() {
		return r.lines, nil
	}
	at := slices.IndexFunc(r.lines, func(l line) bool { return l.kind == heading })
	for i, rows := 0, 0; at < 0; i++ {
		if r.lines[i].kind == row {
			rows++
		}
		if rows > 2 || r.lines[i].kind.isFinal() {
			at = i
		}
	}
	return r.lines[:at], r.lines[at:]
}

// said returns the lines that are not empty.
func (r reply) said() []line {
	return slices.DeleteFunc(slices.Clone(r.lines), func(l line) bool { return l.kind == blank })
}

// garbled recognises Hangul that was printed in an encoding that has none.
func (r reply) garbled() bool {
	all := strings.Join(texts(r.lines), "")
	return strings.Contains(all, "?? ??") && !text.HasHangul(all)
}
