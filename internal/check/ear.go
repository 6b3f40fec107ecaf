package check

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/process"
)

// answer is a line to type.
type answer struct {
	prompt kind // the one that it answers, or other for the start itself
	typed  string
	bad    bool
	mayEnd bool // a correct solution may end the game on it
}

// ear types answers, and tells when each reply is over.
//
// Nothing shows that a program is waiting to read. So a reply that is as it
// should be is over at once, and any other only after a silence.
type ear struct {
	checker    checker
	process    *process.Process
	chunks     <-chan chunk
	output     output
	solo       bool // each refusal must prove that it is over, since each answer may differ
	closed     bool // the solution's input
	unprompted bool // the last reply was a refusal with no prompt

	heard   time.Time // the latest output of this reply
	prodded bool      // in this reply, the input has been closed or the answer typed again
}

// moment is long enough for output that is on its way to arrive.
const moment = 50 * time.Millisecond

// next is what to do about a reply so far, if no more of it comes for a while.
type next int

const (
	keepWaiting next = iota
	answerIt
	closeInput // Node does not exit while its input is open.
	typeAgain  // Node drops a line that no question awaits.
)

func (e *ear) send(a answer) {
	if a.prompt != other {
		_, _ = io.WriteString(e.process.Stdin, a.typed+"\n") // If it has gone, its output ends.
	}
}

// hear types an answer, and returns the reply.
func (e *ear) hear(ctx context.Context, a answer) reply {
	began := e.checker.options.Now()
	e.heard, e.prodded = began, false
	r := e.listen(ctx, a)
	e.unprompted = r.refused && r.prompt().kind == other
	e.checker.habits.learn(r, e.heard.Sub(began))
	return r
}

func (e *ear) listen(ctx context.Context, a answer) reply {
	p := e.checker.habits.pace()
	if a.prompt == other {
		p.limit = e.checker.options.Timeout
	}
	e.send(a)
	// Time is counted in ticks, so that a stall of our own, or of the whole
	// machine, does not pass for the solution's silence.
	ticks := time.NewTicker(moment)
	defer ticks.Stop()
	for waited, silent := time.Duration(0), time.Duration(0); e.output.size <= maxOutput; {
		if e.unprompted {
			e.output.dropLatePrompt(a.prompt)
		}
		r := e.output.peek()
		todo, silence := e.judge(a, r, p)
		switch due := silence == 0 || silent > silence; {
		case todo == answerIt && (due || waited > p.limit):
			if silence > 0 {
				e.checker.habits.remember(shapeOf(a, r))
			}
			return e.output.take(waiting)
		case todo != keepWaiting && due:
			e.prod(todo, a)
			waited = 0
		case waited > p.limit || ctx.Err() != nil:
			r = e.output.take(hung)
			r.waited = p.limit
			return r
		}

		select {
		case c, open := <-e.chunks:
			if !open {
				r = e.output.take(exited)
				r.err = e.process.Wait()
				return r
			}
			e.drink(c)
			silent = 0
		case <-ticks.C:
			waited, silent = waited+moment, silent+moment
		}
	}
	return e.output.take(flooded)
}

func (e *ear) prod(todo next, a answer) {
	e.prodded = true
	if todo == typeAgain {
		e.send(a)
	} else {
		_, e.closed = e.process.Stdin.Close(), true
	}
}

// drink takes in a chunk. Of a long reply, which is too dear to judge at each
// chunk, it takes all that comes in a moment.
func (e *ear) drink(c chunk) {
	e.output.add(c)
	if !e.prodded { // Our own silences are no measure of the solution.
		e.heard = e.checker.options.Now()
	}
	if !e.output.isLong() {
		return
	}
	for enough := time.After(moment); e.output.size <= maxOutput; {
		select {
		case c, open := <-e.chunks:
			if !open {
				return
			}
			e.output.add(c)
		case <-enough:
			return
		}
	}
}

// judge says what to do about a reply, and after how long a silence.
func (e *ear) judge(a answer, r reply, p pace) (next, time.Duration) {
	prompt, sentences := r.prompt(), e.checker.contract.sentences
	words := strings.TrimSuffix(prompt.words(), "\ufffd")
	asks, fitting := prompt.kind != other, fits(a, r)
	exact := fitting && words == sentences[prompt.kind]
	switch {
	case e.closed:
		return keepWaiting, 0
	case fitting && a.bad && e.solo:
		return answerIt, p.refusal
	case asks && (fitting || !a.bad) && e.checker.habits.trusts(shapeOf(a, r), fitting, exact):
		return answerIt, 0
	case exact:
		return answerIt, p.refusal
	case prompt.kind == a.prompt && asks && len(only(r.lines, a.prompt, blank)) == len(r.lines) && !r.refused:
		return answerIt, 2 * p.piece // It may only be the last prompt, printed twice.
	case asks && len(e.output.tail) > 0 && strings.HasPrefix(sentences[prompt.kind], words):
		return answerIt, p.piece
	case asks, a.prompt == other && r.garbled():
		return answerIt, p.doubt
	case a.mayEnd && e.isSureToEnd(a, r):
		return closeInput, 0
	case lastIndex(r.lines, kind.isFinal) >= 0:
		return closeInput, p.piece
	case r.refused && len(e.output.tail) > 0 && len(r.lines) > 0:
		return answerIt, p.piece
	case r.refused && a.bad:
		return answerIt, p.refusal
	case r.refused:
		return answerIt, p.doubt
	case r.latePrompt && len(r.said()) == 0 && !e.prodded:
		return typeAgain, p.piece
	default:
		return keepWaiting, 0
	}
}

// fits reports whether a reply ends in the prompt that its answer calls for.
func fits(a answer, r reply) bool {
	prompt := r.prompt().kind
	switch {
	case a.bad:
		return r.refused && prompt == a.prompt
	case a.prompt == other:
		return prompt == askLength
	case a.prompt == askMove:
		// A prompt above the board is the last one, printed twice.
		above := r.lines[:max(lastIndex(r.lines, kind.isPrompt), 0)]
		steps := walk(above)
		if len(only(above, row)) < 2 || endsInFall(steps) {
			return endsInFall(steps) && prompt == askCommand
		}
		// One step may be a restart, in a game that has not shown its rule yet.
		return prompt == askMove && (!a.mayEnd || len(steps) == 1)
	default:
		return prompt == askMove && !a.mayEnd
	}
}

func (e *ear) isSureToEnd(a answer, r reply) bool {
	begun := slices.ContainsFunc(r.lines, func(l line) bool {
		return (l.kind == heading || l.kind == outcome) && strings.HasPrefix(l.words(), e.checker.contract.sentences[l.kind])
	})
	steps := walk(r.lines)
	return begun && (a.prompt == askCommand || len(steps) > 0 && !endsInFall(steps))
}

func shapeOf(a answer, r reply) shape {
	return shape{a.prompt, a.bad, a.mayEnd, r.prompt().text, len(only(r.lines, row)) >= 2, endsInFall(walk(r.lines)), r.refused}
}
