package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// These rows of the table of causes are about Console.readLine in JavaScript, which returns
// at once, and hands the answer to a callback later.

// runsOnAfterTheEnd is seen when a question comes after the final block, and finds the reader closed.
func (s Subject) runsOnAfterTheEnd(f judge.Finding) (Cause, bool) {
	findsItClosed := strings.Contains(thrown(f), "ERR_USE_AFTER_CLOSE")
	return Cause{Sentence: s.Say.Causes.RunsOn}, f.Flaw == judge.BadExit && findsItClosed
}

// closesEarly is seen when Console.close is called while a question is open, and nothing else
// is done. After a second question or a final block, the fault is rather that the game ran on.
func (s Subject) closesEarly(f judge.Finding) (Cause, bool) {
	last := f.Last()
	hasRunOn := last.LastCall(transcript.Prints, transcript.AsksAgain, transcript.Reads).Kind != transcript.Reads ||
		len(last.Told(transcript.Reads)) > 1 || last.Concludes() || !last.Stopped()
	at := last.LastCall(transcript.ClosesEarly).Callers
	return Cause{s.Say.Causes.ClosesEarly, at}, len(at) > 0 && f.CutsShort && !hasRunOn
}

// doesNotWait is seen when the program goes on while a question is open, and that is what went wrong.
func (s Subject) doesNotWait(f judge.Finding) (Cause, bool) {
	if !s.Source.IsScript {
		return Cause{}, false
	}
	last := f.Last()
	asking := last
	// Node drops a second question, so nothing may be left to do once the first is answered.
	if turns := f.Game.Turns; len(turns) > 1 && f.CutsShort && last.Stopped() && last.Silent() {
		asking = turns[len(turns)-2]
	}
	reads := asking.Told(transcript.Reads)
	if len(reads) == 0 {
		return Cause{}, false
	}
	losesAQuestion := slices.ContainsFunc(asking.Told(transcript.AsksAgain), func(lost transcript.Event) bool {
		return isMissed(lost, f) || repeatsAPrompt(f)
	})
	// The place is that of the question which was left open, since the return belongs after it.
	return Cause{s.Say.Causes.DoesNotWait, reads[0].Callers}, losesAQuestion || goesOnFromTheRightQuestion(f)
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

// triesOutsideTheCallback is seen when the error for a bad answer is not caught.
func (s Subject) triesOutsideTheCallback(f judge.Finding) (Cause, bool) {
	isUncaught := f.Flaw == judge.NotReadAgain && f.IsCrash() &&
		strings.Contains(strings.Join(f.Last().Stderr, ""), transcript.ErrorMark)
	return Cause{s.Say.Causes.TriesOutside, lastRead(f).Callers}, isUncaught && s.Source.IsScript
}
