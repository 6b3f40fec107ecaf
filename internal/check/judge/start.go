package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
)

// start judges what a solution prints before anything is typed.
func (ref *Referee) start() {
	if flaw := ref.unreadable(); flaw != nil {
		// The lines are of no use to show. How it ended matters only if it was never built.
		ref.cutShort(Finding{Check: Start, Flaw: flaw})
		ref.findings[0].Came, ref.findings[0].EndingMatters = nil, ref.reply.Ending.NeverRan()
		return
	}
	ref.greeting()
	switch {
	case ref.came(transcript.AskLength):
		ref.goOn(transcript.AskLength, transcript.Greeting, transcript.Blank)
		ref.meet(Started)
	case ref.met.Has(Greeted):
		ref.missing(Start, NeverAsked, transcript.AskLength)
	default:
		ref.missing(Start, NeverAsked, transcript.AskLength, transcript.Greeting.Sentence(), "")
	}
}

// greeting judges the lines before the first prompt, if the greeting has had its turn.
// A crash or a hang may have come before that, and then the greeting is not to blame.
func (ref *Referee) greeting() {
	r := ref.reply
	prompt, at := r.Prompt()
	before := r.Lines
	waitsAtOwnWords := r.Ending == transcript.Waiting && at >= 0
	if prompt.Kind.IsPrompt() || waitsAtOwnWords {
		before = before[:at]
	}
	meant := transcript.Only(before, transcript.Greeting)
	triedToGreet := len(meant) > 0
	if !triedToGreet {
		meant = transcript.Only(before, transcript.Extra)
	}
	gotAsFarAsAsking := r.Ending == transcript.Waiting || prompt.Near()
	saidSomethingAndEnded := len(meant) > 0 && r.Stopped()
	if !triedToGreet && !gotAsFarAsAsking && !saidSomethingAndEnded {
		return
	}
	ref.meet(Greeted)
	if !slices.ContainsFunc(meant, transcript.Line.Exact) {
		ref.wrongLine(Greeting, transcript.Greeting, transcript.Greeting.Sentence(), meant)
	}
}

// unreadable returns the flaw that spoils every line of the solution, if one does.
func (ref *Referee) unreadable() *Flaw {
	r := ref.reply
	sentences := transcript.Only(r.Lines, transcript.Greeting, transcript.AskLength)
	isComposed := func(l transcript.Line) bool { return !transcript.Decomposed(l.Text) }
	// A stand-in prints UTF-8 in any locale, so there garbled text comes from the source.
	sourceIsGarbled := r.Garbled() && ref.sofar.OnStandIn()
	switch {
	case r.Ending == transcript.NotCompiled:
		return NotCompiled
	case r.Ending == transcript.NotUTF8, sourceIsGarbled:
		return NotUTF8
	case r.Garbled():
		return Garbled
	case len(sentences) > 0 && !slices.ContainsFunc(sentences, isComposed):
		return Decomposed
	default:
		return nil
	}
}

// lateGreeting corrects the finding that there was no greeting, when one comes.
func (ref *Referee) lateGreeting() {
	i := slices.IndexFunc(ref.findings, func(f Finding) bool { return f.Check == Greeting && f.Flaw != LateGreeting })
	greetings := transcript.Only(ref.reply.Lines, transcript.Greeting)
	if i >= 0 && slices.ContainsFunc(greetings, transcript.Line.Exact) {
		f := &ref.findings[i]
		f.Flaw, f.Game = LateGreeting, ref.sofar
		f.Call = transcript.Event{Kind: transcript.Prints, Callers: greetings[0].Callers}
		f.Expected, f.Came, f.Misspelt = nil, nil, ""
	}
}
