package driver

import (
	"bytes"
	"context"
	"io"
	"slices"
	"sync"
	"time"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// chunk is one read of standard output (0) or standard error (1), or the end of both.
type chunk struct {
	stream int
	data   []byte
	isEnd  bool
}

// pump reads a process until ctx is done. The end comes when the process has
// ended and all that it printed has been taken.
func pump(ctx context.Context, p *process.Process) <-chan chunk {
	chunks := make(chan chunk)
	send := func(c chunk) {
		select {
		case chunks <- c:
		case <-ctx.Done():
		}
	}
	var readers sync.WaitGroup
	for i, stream := range []io.Reader{p.Stdout, p.Stderr} {
		readers.Go(func() {
			buf := make([]byte, 32<<10)
			for n, err := stream.Read(buf); err == nil && ctx.Err() == nil; n, err = stream.Read(buf) {
				send(chunk{stream: i, data: slices.Clone(buf[:n])})
			}
		})
	}
	go func() {
		_ = p.Wait()
		late := time.AfterFunc(process.DrainLimit, func() { send(chunk{isEnd: true}) })
		readers.Wait()
		late.Stop()
		send(chunk{isEnd: true})
	}()
	return chunks
}

// output gathers the chunks of one reply, and takes a stand-in's events out of them.
type output struct {
	size    int // of all that the whole start has printed, events aside
	streams [2][]byte
	events  []transcript.Event
	read    *transcript.Reply // of the streams, until more comes
	// A wait is told on both streams, after all that was printed on each.
	waits [2]bool
}

func (o *output) add(c chunk, s Solution) {
	const longestEvent = 32 << 10
	printed := o.streams[c.stream]
	o.size, o.read = o.size-len(printed), nil
	printed = append(printed, c.data...)
	// An event may have begun in an earlier chunk.
	for from := max(len(printed)-len(c.data)-longestEvent, 0); ; {
		before, event, after, found := transcript.CutEvent(printed[from:])
		if !found {
			break
		}
		from += len(before)
		if event.Kind == transcript.Loads {
			s.LearnPath(event.Detail)
		}
		if event.Kind == transcript.Waits {
			o.waits[c.stream] = true
		} else {
			event.Row = bytes.Count(printed[:from], []byte("\n"))
			event.Detail, event.Frames = s.Tidy(event.Detail), s.Tidy(event.Frames)
			event.Callers = s.Locate(event.Frames)
			o.events = append(o.events, event)
		}
		printed = append(printed[:from], after...)
	}
	o.streams[c.stream], o.size = printed, o.size+len(printed)
}

func (o *output) has(kind transcript.EventKind) bool {
	return slices.ContainsFunc(o.events, func(e transcript.Event) bool { return e.Kind == kind })
}

// isLong reports whether the reply takes so long to read that it should be read only
// after a whole tick of silence. Otherwise a flood would be read again at every chunk.
func (o *output) isLong() bool { return len(o.streams[0])+len(o.streams[1]) > 4<<10 }

// endsInCode reports whether the output breaks off inside a colour code.
func (o *output) endsInCode() bool {
	return bytes.HasSuffix(bytes.TrimRight(o.streams[0], "[0123456789;"), []byte("\x1b"))
}
