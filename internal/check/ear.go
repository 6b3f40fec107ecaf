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
	now, began := e.checker.options.Now, e.checker.options.Now()
	r, last := e.listen(ctx, a, now)
	e.unprompted = r.refused && r.prompt().kind == other
	e.checker.habits.learn(r, max(last.Sub(began), 0))
	return r
}

// listen also returns when the last output came.
func (e *ear) listen(ctx context.Context, a answer, now func() time.Time) (_ reply, last time.Time) {
	p := e.checker.habits.pace()
	if a.prompt == other {
		p.limit = e.checker.options.Timeout
	}
	e.send(a)
	limit, retyped, graced := time.After(p.limit), false, false
	for e.output.size <= maxOutput {
		if e.unprompted {
			e.output.dropLatePrompt(a.prompt)
		}
		r := e.output.peek()
		todo, silence := e.judge(a, r, p)
		var silent <-chan time.Time
		switch {
		case todo == answerIt && silence == 0:
			return e.output.take(waiting), last
		case todo != keepWaiting && (todo != typeAgain || !retyped):
			silent = time.After(silence)
		}

		select {
		case c, open := <-e.chunks:
			if !open {
				r = e.output.take(exited)
				r.err = e.process.Wait()
				return r, now()
			}
			e.output.add(c)
			e.drink(now().Add(moment), now)
			last = now()
		case <-silent:
			switch todo {
			case closeInput:
				_, e.closed = e.process.Stdin.Close(), true
			case typeAgain:
				e.send(a)
				limit, retyped = time.After(p.limit), true
			default:
				e.checker.habits.remember(shapeOf(a, r))
				return e.output.take(waiting), last
			}
		case <-limit:
			if !graced { // If we were suspended, the reply may be waiting in the pipe.
				limit, graced = time.After(moment), true
				continue
			}
			if todo == answerIt {
				return e.output.take(waiting), last
			}
			r = e.output.take(hung)
			r.waited = p.limit
			return r, last
		case <-ctx.Done():
			return e.output.take(hung), last
		}
	}
	return e.output.take(flooded), last
}

// drink takes in more of a long reply, which is too dear to judge at each chunk.
func (e *ear) drink(until time.Time, now func() time.Time) {
	for e.output.isLong() && e.output.size <= maxOutput && now().Before(until) {
		select {
		case c, open := <-e.chunks:
			if !open {
				return
			}
			e.output.add(c)
		case <-time.After(moment):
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
	case asks && (fitting || !a.bad) && e.checker.habits.trusts(shapeOf(a, r), exact):
		return answerIt, 0
	case exact:
		return answerIt, p.refusal
	case asks && len(e.output.tail) > 0 && strings.HasPrefix(sentences[prompt.kind], words):
		return answerIt, p.piece
	case asks, a.prompt == other && r.garbled():
		return answerIt, p.doubt
	case a.mayEnd && e.isSureToEnd(a, r):
		return closeInput, 0
	case lastIndex(r.lines, kind.isFinal) >= 0:
		return closeInput, p.piece
	case r.refused && a.bad:
		return answerIt, p.refusal
	case r.refused:
		return answerIt, p.doubt
	case r.latePrompt && len(r.said()) == 0:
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
		return len(only(r.lines, row)) >= 2 && (prompt == askMove || prompt == askCommand) &&
			endsInFall(walk(r.lines)) == (prompt == askCommand)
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
