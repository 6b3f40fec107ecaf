package judge

import (
	"cmp"
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// Occasion is what a reply follows. One line may be right on one occasion, and wrong on another.
type Occasion int

// A move is followed by one of the first three.
const (
	OnStep Occasion = 1 << iota
	OnFall
	OnWin
	OnQuit
	OnRetry
	OnLength
	OnRefusal
)

// occasion returns that of the current reply, or 0 for the start.
func (ref *Referee) occasion(want []transcript.Kind) Occasion {
	switch {
	case len(want) == 1 && ref.reply.HasRefusal(), want[0] == transcript.Refusal:
		return OnRefusal
	case want[0] == transcript.Greeting:
		return 0
	case ref.Game == nil:
		return OnLength
	default:
		byEvent := map[game.Event]Occasion{game.Held: OnStep, game.Fell: OnFall, game.Arrived: OnWin, game.Retried: OnRetry}
		return cmp.Or(byEvent[ref.Game.Last()], OnQuit)
	}
}

// layout holds the reply against the kinds of line that it should have, if any are given,
// and notes each place that differs. What another fault has spoilt is not told twice.
func (ref *Referee) layout(want ...transcript.Kind) {
	lines, unended := ref.ownLines()
	if ref.reply.HasRefusal() {
		lines = said(lines)
	}
	fits := slices.EqualFunc(lines, want, ref.standsFor)
	isToldElsewhere := !fits && ref.has(func(f Finding) bool { return f.Check != Layout && f.Check != Prompts })
	if want == nil || isToldElsewhere {
		return
	}
	ref.gaps(lines, want)
	for i, l := range lines {
		isDecorated := l.Kind != transcript.Refusal && l.Text != l.Words()
		if isDecorated && slices.Contains(want, l.Kind) {
			ref.note(Finding{
				Check: Layout, Flaw: Decorated, prompt: l.Kind, Expected: []string{l.Words()}, Came: lines[i : i+1],
			})
		}
		if l.Glued && i > 0 {
			unended = append(unended, lines[i-1])
		}
	}
	for _, l := range unended {
		ref.note(Finding{
			Check: Layout, Flaw: NoLineEnd, prompt: l.Kind,
			Expected: []string{l.Text + "\n"}, Came: []transcript.Line{l},
		})
	}
}

// standsFor reports whether a line is of a kind, or is the solution's own wording of that prompt.
func (ref *Referee) standsFor(l transcript.Line, k transcript.Kind) bool {
	return l.Kind == k || ref.wordings[l.Words()] == k
}

// gaps finds each wanted line that says something, and compares what stands between them.
func (ref *Referee) gaps(lines []transcript.Line, want []transcript.Kind) {
	gap := Finding{Check: Layout, Flaw: OtherLines, Occasion: ref.occasion(want)}
	compare := func(came []transcript.Line, below transcript.Line) {
		gap.Came, gap.Below, gap.prompt = came, below, below.Kind
		if !slices.Equal(transcript.Texts(came), gap.Expected) {
			ref.note(gap)
		}
		gap.Expected, gap.Above = nil, below
	}
	for _, k := range want {
		at := slices.IndexFunc(lines, func(l transcript.Line) bool { return ref.standsFor(l, k) })
		if k == transcript.Blank || at < 0 {
			gap.Expected = append(gap.Expected, k.Sentence())
			continue
		}
		compare(lines[:at], lines[at])
		lines = lines[at+1:]
	}
	compare(lines, transcript.Line{})
}

// ownLines returns the lines from one prompt to the next, and those at its two ends that lack their
// line end. An empty line after a prompt, or its line end, may come before or after the answer.
func (ref *Referee) ownLines() (lines, unended []transcript.Line) {
	r := ref.reply
	lines, unended = r.Lines, ref.unended
	endsItLate := len(unended) > 0 && len(lines) > 0 && lines[0].Kind == transcript.Blank
	if endsItLate {
		lines, unended = lines[1:], nil
	}
	end := len(lines)
	for r.Ending == transcript.Waiting && end > 0 && lines[end-1].Kind == transcript.Blank {
		end--
	}
	lines, ref.carried, ref.unended = slices.Concat(ref.carried, lines[:end]), lines[end:], nil
	if r.Unended {
		ref.unended = slices.Clone(r.Lines[max(len(r.Lines)-1, 0):])
	}
	if r.Ending != transcript.Waiting {
		unended = append(unended, ref.unended...)
	}
	return lines, unended
}
