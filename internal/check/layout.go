package check

import (
	"slices"
	"strings"
)

// layout holds the reply against the kinds of line that it should have. A line
// that is missing or unknown because of another fault is not told twice.
func (ref *referee) layout(want ...kind) {
	r := ref.reply
	hasKinds := slices.EqualFunc(r.lines, want, func(l line, k kind) bool { return l.kind == k })
	hasOtherFault := slices.ContainsFunc(ref.played.findings, func(f finding) bool { return f.check != checkLayout && f.check != checkPrompts })
	switch {
	case !hasKinds && hasOtherFault:
	case !hasKinds, slices.ContainsFunc(r.lines, func(l line) bool { return l.text != l.words() }):
		ref.note(finding{check: checkLayout, flaw: otherLines, expected: ref.spell(want), came: excerpt(r.lines)})
	case r.runsOn, slices.ContainsFunc(r.lines, func(l line) bool { return l.glued }):
		ref.note(finding{check: checkLayout, flaw: noLineEnd})
	}
}

// spell returns the lines that some kinds stand for, as the game is now.
func (ref *referee) spell(kinds []kind) []string {
	lines, rows := make([]string, len(kinds)), 0
	for i, k := range kinds {
		switch k {
		case row:
			lines[i] = boardRows(ref.game)[rows%2]
			rows++
		case outcome:
			lines[i] = ref.contract.text.Verdict(ref.game)[0]
		case count:
			lines[i] = ref.contract.text.Verdict(ref.game)[1]
		case refusal:
			lines[i] = only(ref.reply.lines, refusal)[0].words()
		default:
			lines[i] = ref.contract.sentences[k]
		}
	}
	return lines
}

// refusalLayout takes any wording, on either stream. Whether a prompt is missing
// or only late, the next reply tells.
func (ref *referee) refusalLayout() {
	var want []kind
	if errors := only(ref.reply.lines, refusal); len(errors) > 0 {
		want = append(want, refusal)
		if !strings.HasPrefix(errors[0].words(), errorMark()) {
			ref.note(finding{check: checkLayout, flaw: errorNotFirst, expected: []string{errorMark() + " ..."}, came: excerpt(errors[:1])})
		}
	}
	if prompt := ref.reply.prompt().kind; prompt != other {
		want = append(want, prompt)
	}
	ref.layout(want...)
}
