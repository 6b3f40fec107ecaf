package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// where returns the place in the source to look at for a fault, and its callers.
func (s Subject) where(f Fault) transcript.Stack {
	sentence, call := s.Source.Find(f.Misspelt), nearestCall(f.Finding)
	lacksMaker := f.Flaw == judge.TestLacks && strings.Contains(f.Came[0].Text, "BridgeMaker")
	switch {
	case f.ShownBy != "":
		return nil
	case len(sentence) > 0:
		return sentence
	case hasTrace(f.Finding): // The trace itself shows the callers.
		return f.Last().Trace[:1]
	case len(f.Cause.At) > 0:
		return f.Cause.At
	case len(call) > 0, f.Part == "", f.Flaw == judge.TestNotCompiled:
		return call
	case f.Part == transcript.MakesBridge, lacksMaker:
		return s.Source.Declaration("BridgeMaker")
	case f.Flaw == judge.TestLeftToLuck:
		return nil
	default:
		return s.Source.Main()
	}
}

// hasTrace reports whether the finding is a crash that names its own place.
func hasTrace(f judge.Finding) bool { return f.EndingMatters && len(f.Last().Trace) > 0 }

// nearestCall returns the call of the solution that is nearest to the fault, and its callers.
func nearestCall(f judge.Finding) transcript.Stack {
	reply := f.Last()
	var inReply transcript.Stack
	switch {
	case f.Flaw.Shows == judge.InALine && len(f.Came) > 0:
		inReply = f.Came[min(f.FirstDifference(), len(f.Came)-1)].Callers
	case f.Flaw.Shows == judge.InTheNextStep, reply.Ending.RanAway():
		inReply = reply.LastCall(transcript.RunsAway, transcript.Prints, transcript.Reads, transcript.Draws)
	}
	calls := []transcript.Stack{f.Call, inReply, lastRead(f), reply.LastCall(transcript.Prints, transcript.Reads)}
	return calls[max(slices.IndexFunc(calls, func(call transcript.Stack) bool { return len(call) > 0 }), 0)]
}

// lastRead returns the call that read the last answer of a finding's game. Of several
// questions in one reply, Node gives the answer to the first.
func lastRead(f judge.Finding) transcript.Stack {
	if turns := f.Game.Turns; len(turns) > 1 {
		if reads := turns[len(turns)-2].Told(transcript.Reads); len(reads) > 0 {
			return reads[0].Callers
		}
	}
	return nil
}

func (s Subject) isOwn(frame string) bool {
	if s.Source == nil {
		return transcript.SeemsOwn(frame)
	}
	return len(s.Source.Locate(frame)) > 0
}
