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
	isToldElsewhere := !fits && ref.has(func(f Finding) bool { return f.check != layout && f.check != prompts })
	if want == nil || isToldElsewhere {
		return
	}
	isDecorated := slices.ContainsFunc(lines, func(l transcript.Line) bool { return l.Kind != transcript.Refusal && l.Text != l.Words() })
	isGlued := slices.ContainsFunc(lines, func(l transcript.Line) bool { return l.Glued })
	switch {
	case !fits, isDecorated:
		ref.note(Finding{check: layout, Flaw: OtherLines, prompt: want[0], Expected: ref.spell(want), Came: lines})
	case runsOn, isGlued:
		ref.note(Finding{check: layout, Flaw: NoLineEnd})
	}
}

// ownLines returns the lines from one prompt to the next, and whether one lacks its
// end. An empty line after a prompt, or its line end, may come before or after the answer.
func (ref *Referee) ownLines() (lines []transcript.Line, runsOn bool) {
	r := ref.reply
	lines, runsOn = r.Lines, ref.unended
	if endsItLate := runsOn && len(lines) > 0 && lines[0].Kind == transcript.Blank; endsItLate {
		lines, runsOn = lines[1:], false
	}
	end := len(lines)
	for r.Ending == transcript.Waiting && end > 0 && lines[end-1].Kind == transcript.Blank {
		end--
	}
	lines, ref.carried, ref.unended = slices.Concat(ref.carried, lines[:end]), lines[end:], r.Unended
	endsMidLine := r.Unended && r.Ending != transcript.Waiting
	return lines, runsOn || endsMidLine
}

// spell returns the lines that some kinds stand for, as the game is now.
func (ref *Referee) spell(kinds []transcript.Kind) (lines []string) {
	rows := 0
	for _, k := range kinds {
		var line string
		switch k {
		case transcript.Row:
			line = ref.board()[rows%2]
			rows++
		case transcript.Outcome, transcript.Count:
			line = transcript.Contract().Verdict(ref.Game)[k-transcript.Outcome]
		case transcript.Refusal:
			line = ref.reply.Refusals()[0].Text
		default:
			line = k.Sentence()
		}
		lines = append(lines, line)
	}
	return lines
}
