package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
)

func (ref *Referee) start() {
	r := ref.reply
	if flaw := ref.unreadable(); flaw != NoFlaw {
		ref.derail(Finding{check: start, Flaw: flaw, Came: []string{}})
		ref.findings[0].Unwell = r.Ending >= transcript.NotCompiled
		return
	}
	before := r.Lines
	prompt, at := r.Prompt()
	if prompt.Kind.IsPrompt() || r.Ending == transcript.Waiting && at >= 0 {
		before = before[:at]
	}
	greetings := transcript.Only(before, transcript.Greeting)
	greeted := slices.ContainsFunc(greetings, transcript.Line.Exact)
	if len(greetings) == 0 {
		greetings = transcript.Only(before, transcript.Extra)
	}
	// A crash or a hang may have come before the greeting's turn.
	if len(greetings) > 0 && (r.Stopped() || greetings[0].Kind == transcript.Greeting) || r.Ending == transcript.Waiting || prompt.Near() {
		if ref.meet(Greeted); !greeted {
			ref.wrongLine(greeting, transcript.Greeting, transcript.Greeting.Sentence(), greetings)
		}
	}
	switch {
	case ref.goesOn(transcript.AskLength, transcript.Greeting, transcript.Blank):
		ref.meet(Started)
	case ref.met.Has(Greeted):
		ref.missing(start, NeverAsked, transcript.AskLength)
	default:
		ref.missing(start, NeverAsked, transcript.AskLength, transcript.Greeting.Sentence(), "")
	}
}

// unreadable returns the flaw that spoils every line of the solution, if one does.
func (ref *Referee) unreadable() Flaw {
	r := ref.reply
	sentences := transcript.Only(r.Lines, transcript.Greeting, transcript.AskLength)
	switch {
	case r.Ending == transcript.NotCompiled:
		return NotCompiled
	case r.Ending == transcript.NotUTF8, r.Garbled() && ref.sofar.Dictated != "":
		return NotUTF8
	case r.Garbled():
		return Garbled
	case len(sentences) > 0 && !slices.ContainsFunc(sentences, func(l transcript.Line) bool { return !transcript.Decomposed(l.Text) }):
		return Decomposed
	default:
		return NoFlaw
	}
}

// lateGreeting corrects the finding that there was no greeting, when one comes.
func (ref *Referee) lateGreeting() {
	i := slices.IndexFunc(ref.findings, func(f Finding) bool { return f.check == greeting && f.Flaw != LateGreeting })
	if i >= 0 && slices.ContainsFunc(transcript.Only(ref.reply.Lines, transcript.Greeting), transcript.Line.Exact) {
		ref.findings[i].Flaw, ref.findings[i].Game = LateGreeting, ref.sofar
		ref.findings[i].Expected, ref.findings[i].Came, ref.findings[i].Misspelt = nil, nil, ""
	}
}
