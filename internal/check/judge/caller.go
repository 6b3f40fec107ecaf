package judge

import "bridgegame/internal/check/transcript"

// Callers returns the call of the solution that is nearest to the fault, and its
// callers. They are known only on a stand-in.
func (f Finding) Callers() transcript.Stack {
	reply := f.Last()
	var inReply transcript.Stack
	switch {
	case len(f.call) > 0:
		return f.call
	case f.EndingMatters && len(reply.Trace) > 0:
		return reply.Trace
	case f.Flaw.IsInALine() && len(f.Came) > 0:
		inReply = f.Came[min(f.FirstDifference(), len(f.Came)-1)].Callers
	case f.Flaw.isAWrongStep(), reply.Ending.RanAway():
		inReply = reply.LastCall(transcript.RunsAway, transcript.Prints, transcript.Reads, transcript.Draws)
	}
	if len(inReply) > 0 {
		return inReply
	}
	if read := f.LastRead(); len(read) > 0 {
		return read
	}
	return reply.LastCall(transcript.Prints, transcript.Reads)
}

// LastRead returns the call that read the last answer of the finding's game. Of several
// questions in one reply, Node gives the answer to the first.
func (f Finding) LastRead() transcript.Stack {
	if turns := f.Game.Turns; len(turns) > 1 {
		if reads := turns[len(turns)-2].Told(transcript.Reads); len(reads) > 0 {
			return reads[0].Callers
		}
	}
	return nil
}

// FirstDifference returns how many lines came as they were expected, before one did not.
func (f Finding) FirstDifference() int {
	return transcript.FirstDifference(f.Expected, transcript.Texts(f.Came))
}
