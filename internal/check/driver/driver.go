// Package driver plays one game on one process, and returns its transcript. It does
// all the timing of a game, and gives no verdict.
package driver

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// Solution is something that can be played.
type Solution struct {
	// Start starts it, side by side with others. A stand-in answers draws with the bits.
	Start func(bits string) (*process.Process, error)
	// HasStandIn is set if it says when it waits.
	HasStandIn bool
	// Tidy makes the paths and frames in some output those of the solution's own folder, the same on every run.
	Tidy func(output string) string
	// LearnPath hears the whole path by which a stand-in names a file, so that Tidy can shorten it.
	LearnPath func(whole string)
	// Locate returns the solution's own places among the frames of a trace, once its paths are shortened.
	Locate func(trace string) transcript.Stack
	// NeverReached, if it is set, hears of a start that ended or timed out with no word
	// from the stand-in. An error from it ends the whole check.
	NeverReached func(start transcript.Reply, timeout time.Duration) error
	// Built is what building it showed. With an ending, it cannot be started.
	Built transcript.Reply
}

// Driver plays the games of one check, and learns the solution's timing from them.
type Driver struct {
	solution Solution
	timing   timing
}

// New returns a driver that waits for no reply longer than the timeout.
func New(s Solution, timeout time.Duration) *Driver {
	if s.Tidy == nil {
		s.Tidy = strings.Clone
	}
	if s.LearnPath == nil {
		s.LearnPath = func(string) {}
	}
	if s.Locate == nil {
		s.Locate = func(string) transcript.Stack { return nil }
	}
	return &Driver{s, timing{timeout: timeout, proofs: map[shape]int{}, ownPrompts: map[string]bool{}}}
}

// Answer is a line to type, with what helps to tell when its reply is over.
type Answer struct {
	Typed  string
	Prompt transcript.Kind    // the one that it answers, or none for the start
	Due    [2]transcript.Kind // the prompts that a correct solution may follow it with
	Bad    bool
	MayEnd bool // a correct solution may end the game on it
}

// Player is told each turn, and returns the next answer if it has one.
type Player func(transcript.Turn) (Answer, bool)

// Play starts the solution and plays one game. It leaves no process behind.
//
// To be quick, it may take a prompt as proof that the solution waits, and then
// reports haste. If such a game shows a fault, call TakeCare and play it again.
// After process.ErrCrowdedOut, play it again with no other beside it.
func (d *Driver) Play(
	ctx context.Context, bits string, player Player,
) (turns []transcript.Turn, wasHasty bool, err error) {
	if d.solution.Built.Ending != transcript.Waiting {
		return []transcript.Turn{{Reply: d.solution.Built}}, false, nil
	}
	s, stop, err := d.begin(ctx, bits)
	if err != nil {
		return nil, false, err
	}
	defer stop()
	s.isToldOfWaits = d.solution.HasStandIn
	s.events = append(s.events, d.solution.Built.Events...)
	for a, more := (Answer{Due: [2]transcript.Kind{transcript.AskLength}}), true; more && ctx.Err() == nil; {
		guessed := s.guessing.last != noGuess
		turn := transcript.Turn{Typed: a.Typed, Reply: s.answer(ctx, a)}
		if s.guessing.pace == tooSoon {
			break
		}
		if guessed && takeBack(&turns[len(turns)-1], turn) {
			break
		}
		turns = append(turns, turn)
		a, more = player(turn)
	}
	return turns, s.guessing.pace != patient, cmp.Or(ctx.Err(), s.crowdedOut, d.failureToLaunch(turns))
}

// Watch runs a program that takes no answer, and returns all that it did. If there is none to
// start, that is only what building it showed.
func (d *Driver) Watch(ctx context.Context, bits string) (transcript.Reply, error) {
	if d.solution.Start == nil {
		return d.solution.Built, nil
	}
	s, stop, err := d.begin(ctx, bits)
	if err != nil {
		return transcript.Reply{}, err
	}
	defer stop()
	s.inputClosed = true // Nothing is typed, so it is waited for until it ends.
	reply := s.answer(ctx, Answer{})
	return reply, cmp.Or(ctx.Err(), s.crowdedOut, d.failureToLaunch([]transcript.Turn{{Reply: reply}}))
}

// Dictates reports whether a stand-in answers the solution's draws.
func (d *Driver) Dictates() bool { return d.solution.HasStandIn }

func (d *Driver) begin(ctx context.Context, bits string) (_ *session, stop func(), _ error) {
	p, err := d.solution.Start(bits)
	if err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	return &session{Driver: d, process: p, chunks: pump(ctx, p)}, func() { cancel(); p.Stop() }, nil
}

// failureToLaunch returns an error if the tool that was to run the solution never got to it.
func (d *Driver) failureToLaunch(turns []transcript.Turn) error {
	if d.solution.NeverReached == nil || len(turns) == 0 {
		return nil
	}
	start := turns[0].Reply
	if start.Ending == transcript.Waiting || len(start.Told(transcript.Watches)) > 0 {
		return nil
	}
	return d.solution.NeverReached(start, d.timing.timeout)
}

// AwaitNextSecond waits until a seed that is the clock's seconds has changed.
func AwaitNextSecond(ctx context.Context) {
	select {
	case <-time.After(1100 * time.Millisecond):
	case <-ctx.Done():
	}
}

// session is one start of the solution.
type session struct {
	*Driver
	output
	process *process.Process
	chunks  <-chan chunk

	isToldOfWaits bool // A stand-in says when the solution waits, so nothing is guessed.
	inputClosed   bool
	crowdedOut    error
	took          time.Duration // until the latest output of this reply
	guessing      guessing
}

// tick is the unit in which waits are counted, so that a stall of our own, or of
// the whole machine, does not pass for the solution's silence.
const tick = 50 * time.Millisecond

// answer types an answer, and returns the reply once it is over.
func (s *session) answer(ctx context.Context, a Answer) transcript.Reply {
	limit := s.timing.timeout
	if a.Prompt.IsPrompt() {
		_, _ = io.WriteString(s.process.Stdin, a.Typed+"\n") // If it has gone, its output ends.
		limit = s.timing.limit()
	}
	ticks := time.NewTicker(tick)
	defer ticks.Stop()
	began := time.Now()
	for waited, silent := time.Duration(0), time.Duration(0); ; {
		s.isToldOfWaits = s.isToldOfWaits && !s.has(transcript.CannotTell)
		isWorthAGlance := silent > tick || !s.isLong()
		switch {
		case s.size > transcript.MaxOutput:
			return s.take(a, transcript.Flooded)
		case s.isToldOfWaits && s.waits == [2]bool{true, true}:
			return s.take(a, transcript.Waiting)
		case !s.isToldOfWaits && isWorthAGlance && s.seemsToWait(a, silent):
			return s.take(a, transcript.Waiting)
		case waited > limit || ctx.Err() != nil:
			return s.take(a, s.timedOut(a, silent > limit/2))
		}
		select {
		case c := <-s.chunks:
			if c.isEnd {
				return s.exited(a)
			}
			s.add(c, s.solution)
			if silent = 0; !s.inputClosed { // Our own silences are no measure of the solution.
				s.took = time.Since(began)
			}
		case <-ticks.C:
			waited, silent = waited+tick, silent+tick
		}
	}
}

func (s *session) exited(a Answer) transcript.Reply {
	if s.has(transcript.RunsAway) {
		return s.take(a, transcript.Endless)
	}
	if err := s.process.Wait(); err != nil {
		r := s.take(a, transcript.Crashed)
		r.Status = err.Error()
		if kept, ranOut := transcript.OutOfMemoryIn(r.Stderr); ranOut || errors.Is(err, process.ErrTooLarge) {
			r.Ending, r.Stderr = transcript.OutOfMemory, kept
		}
		if errors.Is(err, process.ErrCrowdedOut) {
			s.crowdedOut = err
		}
		return r
	}
	if s.has(transcript.LeavesOpen) {
		return s.take(a, transcript.LeftOpen)
	}
	return s.take(a, transcript.Exited)
}

// peek returns the reply so far.
func (s *session) peek(a Answer) transcript.Reply {
	if s.read == nil {
		stdout, stderr := s.solution.Tidy(string(s.streams[0])), s.solution.Tidy(string(s.streams[1]))
		if s.process.OnTerminal { // There, Node's readline echoes what is typed.
			stdout = strings.TrimPrefix(stdout, a.Typed+"\r\n")
		}
		s.read = new(transcript.Read([]byte(stdout), []byte(stderr), s.events...))
	}
	return *s.read
}

func (s *session) take(a Answer, ending transcript.Ending) transcript.Reply {
	r := s.peek(a)
	if r.Ending = ending; ending.Broke() {
		trace := strings.Join(r.Stderr, "\n")
		if r.Trace = s.solution.Locate(transcript.RootCause(trace)); len(r.Trace) == 0 {
			r.Trace = s.solution.Locate(trace)
		}
	}
	s.output = output{size: s.size}
	if ending == transcript.Waiting {
		s.timing.learnFromReply(s.took)
	}
	return r
}
