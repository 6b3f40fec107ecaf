package check

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"
	"sync"

	"bridgegame/internal/check/process"
)

// maxOutput bounds what one start may print, on both streams together.
const maxOutput = 1 << 20

// keptLines is how many lines are kept of a longer reply, from its two ends. A
// mebibyte of empty lines would take far more than that to hold.
const keptLines = 1000

// chunk is one read of a solution's output.
type chunk struct {
	data     []byte
	isStderr bool
}

// pump reads a process until ctx is done. The channel closes when the process
// has ended and all that it printed has been taken.
func pump(ctx context.Context, p *process.Process) <-chan chunk {
	chunks := make(chan chunk)
	var readers sync.WaitGroup
	for i, stream := range []io.Reader{p.Stdout, p.Stderr} {
		readers.Go(func() {
			buf := make([]byte, 32<<10)
			for {
				n, err := stream.Read(buf)
				if err != nil {
					return
				}
				select {
				case chunks <- chunk{slices.Clone(buf[:n]), i == 1}:
				case <-ctx.Done():
					return
				}
			}
		})
	}
	go func() {
		readers.Wait()
		_ = p.Wait()
		close(chunks)
	}()
	return chunks
}

// output gathers chunks into replies. A line is decoded anew until it is whole,
// so a character or a colour code may be cut anywhere.
type output struct {
	contract *contract
	size     int
	pending  reply  // with the whole lines so far
	tail     []byte // the line that has no end yet
	taken    string // how much of that line was in an earlier reply
}

func (o *output) add(c chunk) {
	o.size += len(c.data)
	if c.isStderr {
		o.pending.stderr = append(o.pending.stderr, c.data...)
		return
	}
	for piece := range bytes.Lines(c.data) {
		piece, ended := bytes.CutSuffix(piece, []byte("\n"))
		o.tail = append(o.tail, piece...)
		if ended {
			o.pending, o.tail, o.taken = o.withTail(true), o.tail[:0], ""
		}
		if len(o.pending.lines) > 2*keptLines {
			o.pending.lines = slices.Delete(o.pending.lines, keptLines/2, len(o.pending.lines)-keptLines/2)
		}
	}
}

func (o *output) withTail(ended bool) reply {
	r := o.pending
	rest := strings.TrimPrefix(decode(o.tail), o.taken)
	if strings.TrimSpace(rest) != "" || ended && o.taken == "" {
		r.lines = append(r.lines, o.contract.lines(rest)...)
		r.runsOn = r.runsOn || o.taken != ""
	}
	return r
}

func (o *output) isLong() bool {
	return len(o.pending.lines) > 100 || len(o.tail)+len(o.pending.stderr) > 16<<10
}

// peek returns the reply so far.
func (o *output) peek() reply {
	r := o.withTail(false)
	r.refused = len(only(r.lines, refusal)) > 0 || bytes.Contains(r.stderr, []byte(errorMark()))
	return r
}

// take ends the reply. What follows its prompt belongs to the next one, as it
// would if it had come a moment later.
func (o *output) take(e ending) reply {
	r := o.peek()
	r.ending, o.pending, o.taken = e, reply{}, decode(o.tail)
	if r.asks(askLength, askMove, askCommand) {
		end := lastIndex(r.lines, kind.isPrompt) + 1
		r.lines, o.pending.lines = r.lines[:end], slices.Clone(r.lines[end:])
	}
	r.runsOn = r.runsOn || e == exited && o.taken != ""
	return r
}

// dropLatePrompt takes out a prompt that starts the reply, if one does.
func (o *output) dropLatePrompt(prompt kind) {
	said := o.peek().said()
	if o.pending.latePrompt || len(said) == 0 || said[0].kind != prompt {
		return
	}
	if i := slices.IndexFunc(o.pending.lines, func(l line) bool { return l.kind == prompt }); i >= 0 {
		o.pending.lines = o.pending.lines[i+1:]
	} else if said[0].words() == o.contract.sentences[prompt] {
		o.pending.lines, o.taken = nil, decode(o.tail)
	} else {
		return // More of it may come.
	}
	o.pending.latePrompt = true
}
