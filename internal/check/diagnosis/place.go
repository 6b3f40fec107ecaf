package diagnosis

import (
	"path"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/pick"
)

// Where is a place in the source and its callers. It says what the place is, since most
// are only where a fault came to light, and nobody should hunt for the bug in a view.
type Where struct {
	Stack transcript.Stack
	Role  words.Role
}

// where returns the one place of a fault.
func (s Subject) where(f Fault) Where {
	roles, call := &s.Say.Roles, nearestCall(f.Finding)
	var sentence transcript.Stack
	if f.Misspelt != "" {
		loaded := transcript.Loaded(transcript.Events(f.Game.Turns, transcript.Loads))
		sentence = s.Source.Find(f.Misspelt, f.Expected[0], loaded, call.Callers)
	}
	switch {
	case len(f.Cause.Where.Stack) > 0:
		return f.Cause.Where
	case len(sentence) > 0:
		return s.toChange(sentence)
	case hasTrace(f.Finding) && f.Last().Ending.NeverRan():
		return Where{f.Last().Trace, roles.NotCompiled}
	case hasTrace(f.Finding):
		return Where{pastTheGenerator(f.Last().Trace), roles.Crashed}
	default:
		return s.atCall(call, f.Finding)
	}
}

// atCall returns the place of a call, with what it has to do with a finding.
func (s Subject) atCall(call transcript.Event, f judge.Finding) Where {
	if len(call.Callers) == 0 {
		return Where{}
	}
	roles, at := &s.Say.Roles, pastTheGenerator(call.Callers)
	prints := call.Kind == transcript.Prints || call.Kind == transcript.Warns
	switch {
	case prints && f.Flaw.Shows.IsPrinted(), prints && len(f.Call.Callers) > 0:
		return Where{at, roles.Printed}
	case prints:
		return Where{at, roles.LastPrinted}
	case call.Kind == transcript.Reads:
		return Where{at, roles.Read}
	case f.Flaw.CallIsWrong && !isGenerator(call.Callers[0]):
		return s.toChange(at)
	case call.Kind == transcript.Draws:
		return Where{at, roles.Drawn}
	case call.Kind == transcript.RunsAway:
		return Where{at, roles.Stopped}
	case call.Kind == "": // A compiler or a parser has named the place, and no call was made.
		return Where{at, roles.NotCompiled}
	default:
		return Where{at, roles.Crashed}
	}
}

func isGenerator(at transcript.Place) bool {
	return strings.HasPrefix(path.Base(at.File), "BridgeRandomNumberGenerator.")
}

// pastTheGenerator goes on to the caller of the one class that a learner may not change, if it has one.
func pastTheGenerator(stack transcript.Stack) transcript.Stack {
	return pick.From(stack, func(at transcript.Place) bool { return !isGenerator(at) })
}

// hasTrace reports whether the finding is a crash that names its own place.
func hasTrace(f judge.Finding) bool { return f.EndingMatters && len(f.Last().Trace) > 0 }

// nearestCall returns the call of the solution that is nearest to the fault.
func nearestCall(f judge.Finding) transcript.Event {
	reply := f.Last()
	inReply := transcript.Event{Kind: transcript.Prints, Callers: f.Below.Callers}
	switch {
	case len(f.Came) == 0 && isNamedByTheLineAbove(f):
		inReply.Callers = f.Above.Callers
	case len(f.Came) == 0 && f.Occasion == judge.OnLength: // The prompt below is printed on other occasions too.
		inReply.Callers = nil
	case f.Flaw.Shows.IsPrinted() && len(f.Came) > 0:
		inReply.Callers = f.Came[min(f.FirstDifference(), len(f.Came)-1)].Callers
	case f.Flaw.Shows == judge.InTheNextStep, reply.Ending.RanAway():
		inReply = reply.LastCall(transcript.RunsAway, transcript.Prints, transcript.Reads, transcript.Draws)
	}
	if f.Flaw.Shows == judge.InWhatIsMissing { // No answer has to do with it, and nothing printed it.
		return transcript.Event{}
	}
	calls := []transcript.Event{f.Call, inReply, lastRead(f), reply.LastCall(transcript.Prints, transcript.Reads)}
	return pick.From(calls, func(call transcript.Event) bool { return len(call.Callers) > 0 })[0]
}

// lastRead returns the call that read the last answer of a finding's game. Of several
// questions in one reply, Node gives the answer to the first.
func lastRead(f judge.Finding) transcript.Event {
	if turns := f.Game.Turns; len(turns) > 1 {
		if reads := turns[len(turns)-2].Told(transcript.Reads); len(reads) > 0 {
			return reads[0]
		}
	}
	return transcript.Event{}
}

func (s Subject) isOwn(frame string) bool {
	if s.Source == nil {
		return transcript.SeemsOwn(frame)
	}
	return len(s.Source.Locate(frame)) > 0
}
