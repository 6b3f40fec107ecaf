package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
)

// badAnswer wants a refusal, and the same answer read again.
func (ref *Referee) badAnswer(typed string) {
	r, prompt := ref.reply, ref.Wants
	trial := trialsWhere(func(t Trial) bool { return t == Trial{prompt, typed, ref.Moment()} })
	f := Finding{
		Check: badCheck(prompt), trial: trial, Expected: []string{transcript.ErrorMark + " ...", prompt.Sentence()},
	}
	steps := transcript.Walk(transcript.Rows(r.Lines))
	stepped := ref.Game != nil && len(steps) > len(ref.Game.Steps())
	like, _ := r.Prompt()
	due := prompt
	if like.Kind.IsPrompt() {
		due = like.Kind
	}
	switch asked := ref.asked(due); {
	case r.Concludes(), asked.IsPrompt() && asked != prompt, stepped, !r.HasRefusal() && len(steps) > 0:
		f.Flaw = Accepted
	case asked != prompt:
		f.Flaw = NotReadAgain
	case !r.HasRefusal():
		f.Flaw = NoErrorMark
	default:
		ref.refusalLayout()
		ref.passedTrials, ref.refusalTurn = ref.passedTrials|trial, len(ref.sofar.Turns)-1
		return
	}
	ref.cutShort(f)
}

// refusalLayout takes any wording on either stream, and any empty lines.
func (ref *Referee) refusalLayout() {
	r, prompt := ref.reply, ref.Wants
	want := []transcript.Kind{prompt}
	if len(transcript.Only(r.Lines, transcript.Refusal)) > 0 {
		want = []transcript.Kind{transcript.Refusal, prompt}
	}
	if !startsWithMark(r) {
		ref.note(Finding{
			Check: Layout, Flaw: ErrorNotFirst,
			Expected: []string{transcript.ErrorMark + " ..."}, Came: r.Refusals()[:1],
		})
		want = nil
	}
	if again, at := r.Prompt(); ref.wordings[again.Words()] != prompt && !again.Exact() {
		ref.note(Finding{
			Check: Layout, Flaw: PromptNotRepeated,
			Expected: []string{prompt.Sentence()}, Came: r.Lines[max(at, 0) : at+1],
		})
		want = nil
	}
	ref.layout(want...)
}

func startsWithMark(r transcript.Reply) bool {
	return slices.ContainsFunc(r.Refusals(), func(l transcript.Line) bool {
		return strings.HasPrefix(l.Words(), transcript.ErrorMark)
	})
}
