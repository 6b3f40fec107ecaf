package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
)

// layout holds the reply against the kinds of line that it should have, if any are
// given. A line that is missing or unknown through another fault is not told twice.
func (ref *Referee) layout(want ...transcript.Kind) {
	lines, runsOn := ref.ownLines()
	if ref.reply.HasRefusal() {
		lines = slices.DeleteFunc(lines, func(l transcript.Line) bool { return l.Kind == transcript.Blank })
	}
	fits := slices.EqualFunc(lines, want, func(l transcript.Line, k transcript.Kind) bool { return l.Kind == k || ref.wordings[l.Words()] == k })
	hasOtherFault := slices.ContainsFunc(ref.findings, func(f Finding) bool { return f.check != layout && f.check != prompts })
	switch {
	case want == nil, !fits && hasOtherFault:
	case !fits, slices.ContainsFunc(lines, func(l transcript.Line) bool { return l.Kind != transcript.Refusal && l.Text != l.Words() }):
		ref.note(Finding{check: layout, Flaw: OtherLines, prompt: want[0], Expected: ref.spell(want), Came: lines})
	case runsOn, slices.ContainsFunc(lines, func(l transcript.Line) bool { return l.Glued }):
		ref.note(Finding{check: layout, Flaw: NoLineEnd})
	}
}

// ownLines returns the lines from one prompt to the next, and whether one lacks its
// end. An empty line after a prompt, or its line end, may come before or after the answer.
func (ref *Referee) ownLines() (lines []transcript.Line, runsOn bool) {
	r := ref.reply
	lines = r.Lines
	if runsOn = ref.unended; runsOn && len(lines) > 0 && lines[0].Kind == transcript.Blank {
		lines, runsOn = lines[1:], false
	}
	end := len(lines)
	for r.Ending == transcript.Waiting && end > 0 && lines[end-1].Kind == transcript.Blank {
		end--
	}
	lines, ref.carried, ref.unended = slices.Concat(ref.carried, lines[:end]), lines[end:], r.Unended
	return lines, runsOn || r.Unended && r.Ending != transcript.Waiting
}

// spell returns the lines that some kinds stand for, as the game is now.
func (ref *Referee) spell(kinds []transcript.Kind) (lines []string) {
	rows := 0
	for _, k := range kinds {
		line := k.Sentence()
		switch k {
		case transcript.Row:
			line = ref.board()[rows%2]
			rows++
		case transcript.Outcome, transcript.Count:
			line = transcript.Contract().Verdict(ref.Game)[k-transcript.Outcome]
		case transcript.Refusal:
			line = ref.reply.Refusals()[0].Text
		default:
		}
		lines = append(lines, line)
	}
	return lines
}
