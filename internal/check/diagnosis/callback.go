package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// These rows of the table of causes are about Console.readLine in JavaScript, which returns
// at once, and hands the answer to a callback later. They go by the stand-in's events, since
// what Node does about a question after close() depends on its version.

// returnsTooSoon is seen when a function returns a variable that only its callback sets, and
// the game has done without that answer.
func (s Subject) returnsTooSoon(f judge.Finding) (Cause, bool) {
	if !s.Source.IsScript || !f.CutsShort {
		return Cause{}, false
	}
	for _, call := range unheededQuestion(f).Callers {
		if at := s.Source.EarlyReturn(call); len(at) > 0 {
			return Cause{Sentence: s.Say.Causes.ReturnsTooSoon, Code: s.Say.Causes.Chained, Where: s.toStartAt(at)}, true
		}
	}
	return Cause{}, false
}

// unheededQuestion returns the question, if there is one, from which the game went on before
// the answer came, or after whose answer it stood still.
func unheededQuestion(f judge.Finding) transcript.Event {
	last := f.Last()
	reads := last.Told(transcript.Reads)
	hasGoneOn := len(reads) > 0 && (last.Ending != transcript.Waiting || len(laterCalls(last.Reply, reads[0])) > 0)
	isLeftByARefusal := f.Flaw == judge.NotReadAgain && !last.Silent()
	switch {
	case len(reads) == 0 && last.Stopped() && !last.Concludes() && !isLeftByARefusal:
		return lastRead(f)
	case hasGoneOn:
		return reads[0]
	default:
		return transcript.Event{}
	}
}

// runsOnAfterTheEnd is seen when a question comes after the final block, and finds the reader closed.
func (s Subject) runsOnAfterTheEnd(f judge.Finding) (Cause, bool) {
	last := f.Last()
	asks, closes := last.Told(transcript.AsksClosed), last.Told(transcript.Closes)
	hasEnded := len(transcript.Only(last.Lines, transcript.Outcome, transcript.Count)) > 0
	if len(asks) == 0 || len(closes) == 0 || !hasEnded || f.Check != judge.Exit {
		return Cause{}, false
	}
	cause := Cause{Sentence: s.Say.Causes.RunsOn}
	if fork, found := s.forkOf(closes[0].Frames, asks[0].Frames); found && fork.isSideTrack {
		cause.Where = s.toChange(fork.before)
	}
	return cause, true
}

// closesEarly is seen when Console.close is called before the game is over.
func (s Subject) closesEarly(f judge.Finding) (Cause, bool) {
	at := earlyClose(f).Callers
	return Cause{Sentence: s.Say.Causes.ClosesEarly, Where: s.toStartAt(at)}, len(at) > 0 && f.CutsShort
}

// earlyClose returns the call, if there is one, that closed the reader before a question or during
// one. After a second question or a final block, the fault is rather that the game ran on.
func earlyClose(f judge.Finding) transcript.Event {
	last, closes := f.Last(), transcript.Events(f.Game.Turns, transcript.Closes)
	hasEnded := len(transcript.Only(last.Lines, transcript.Heading, transcript.Outcome, transcript.Count)) > 0
	asksAfterwards := len(last.Told(transcript.AsksClosed)) > 0
	endsAtItsQuestion := len(last.Told(transcript.Reads)) == 1 &&
		last.LastCall(transcript.Prints, transcript.AsksAgain, transcript.Reads).Kind == transcript.Reads
	switch {
	case len(closes) > 0 && asksAfterwards && !hasEnded:
		return closes[0]
	case len(closes) == 0 && endsAtItsQuestion && last.Stopped() && !last.Concludes():
		return last.LastCall(transcript.ClosesEarly)
	default:
		return transcript.Event{}
	}
}

// doesNotWait is seen when the program goes on while a question is open, and that is what went wrong.
func (s Subject) doesNotWait(f judge.Finding) (Cause, bool) {
	last := f.Last()
	asking := last
	// Node drops a second question, so nothing may be left to do once the first is answered.
	if turns := f.Game.Turns; len(turns) > 1 && f.CutsShort && last.Stopped() && last.Silent() {
		asking = turns[len(turns)-2]
	}
	reads := asking.Told(transcript.Reads)
	if !s.Source.IsScript || len(reads) == 0 {
		return Cause{}, false
	}
	losesAQuestion := slices.ContainsFunc(asking.Told(transcript.AsksAgain), func(lost transcript.Event) bool {
		return isMissed(lost, f) || repeatsAPrompt(f)
	})
	if !losesAQuestion && !goesOnFromTheRightQuestion(f) {
		return Cause{}, false
	}
	cause := Cause{Sentence: s.Say.Causes.DoesNotWait, Code: s.Say.Causes.Chained}
	switch fork, found := s.forkOf(reads[0].Frames, firstToRunOn(asking.Reply, reads[0])); {
	case fork.isSideTrack:
		cause = about(s.Say.Causes.NeedsReturn, fork.after[0].String(), s.toChange(fork.before))
		cause.Code = s.Say.Causes.Returned
	case found:
		cause.Where = s.toStartAt(fork.after)
	}
	return cause, true
}

// laterCalls returns what the solution did in a reply after some call.
func laterCalls(r transcript.Reply, call transcript.Event) []transcript.Event {
	isThatCall := func(e transcript.Event) bool { return e.Kind == call.Kind }
	r.Events = r.Events[slices.IndexFunc(r.Events, isThatCall)+1:]
	return r.Told(transcript.Prints, transcript.Warns, transcript.Draws,
		transcript.AsksAgain, transcript.AsksClosed, transcript.ClosesEarly)
}

// firstToRunOn returns the frames of the first thing that was done while a question was open: a call, or a crash.
func firstToRunOn(r transcript.Reply, question transcript.Event) string {
	if later := laterCalls(r, question); len(later) > 0 {
		return later[0].Frames
	}
	return strings.Join(r.Stderr, "\n")
}

// fork is the function in which the ways to two calls part, by its statement on each of them.
type fork struct {
	before, after transcript.Stack
	// isSideTrack is set if the first statement is one of several cases, and lacks a return.
	isSideTrack bool
}

// forkOf compares the frames of a call with those of a later one. In a loop they are the same, and there is no fork.
func (s Subject) forkOf(frames, laterFrames string) (fork, bool) {
	way, laterWay := s.Source.Calls(frames), s.Source.Calls(laterFrames)
	i := transcript.FirstDifference(way, laterWay)
	if i == min(len(way), len(laterWay)) || !s.Source.AreInOneFunction(way[i], laterWay[i]) {
		return fork{}, false
	}
	return fork{
		before: transcript.Stack{way[i].Place}, after: transcript.Stack{laterWay[i].Place},
		isSideTrack: s.Source.IsSideTrack(way[i], laterWay[i]),
	}, true
}

// goesOnFromTheRightQuestion reports whether the prompt that was due came, and the game moved on all the same.
func goesOnFromTheRightQuestion(f judge.Finding) bool {
	if !f.CutsShort || len(f.Expected) == 0 {
		return false
	}
	last := f.Last()
	hasAsked := slices.ContainsFunc(last.Lines, func(l transcript.Line) bool {
		return l.Kind.IsPrompt() && l.Kind.Sentence() == f.Expected[len(f.Expected)-1]
	})
	hasMovedOn := last.HasRefusal() || last.Ending != transcript.Waiting
	askedAndMovedOn := hasAsked && hasMovedOn
	return f.Flaw == judge.RanOn || askedAndMovedOn
}

// isMissed reports whether a question that was lost is the one that the finding wants.
func isMissed(lost transcript.Event, f judge.Finding) bool {
	asked, _ := transcript.Read([]byte(lost.Detail), nil).Prompt()
	return f.CutsShort && asked.Kind.IsPrompt() && slices.Contains(f.Expected, asked.Kind.Sentence()) &&
		f.Flaw != judge.NoErrorMark
}

// repeatsAPrompt reports whether the fault is a prompt too many, as Node prints for a second question.
func repeatsAPrompt(f judge.Finding) bool {
	return f.Flaw == judge.OtherLines && slices.ContainsFunc(f.Came, func(l transcript.Line) bool {
		return l.Kind.IsPrompt()
	})
}

// triesOutsideTheCallback is seen when the error for a bad answer is not caught. The try is still
// to be written, so there is no line to change.
func (s Subject) triesOutsideTheCallback(f judge.Finding) (Cause, bool) {
	isUncaught := f.Flaw == judge.NotReadAgain && f.IsCrash() &&
		strings.Contains(strings.Join(f.Last().Stderr, ""), transcript.ErrorMark)
	cause := Cause{Sentence: s.Say.Causes.TriesOutside, Where: Where{lastRead(f).Callers, s.Say.Roles.Read}}
	return cause, isUncaught && s.Source.IsScript
}
