package diagnosis

import (
	"slices"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// remedy says in a line what to do about one place at which the layout differs.
func (s Subject) remedy(f judge.Finding) string {
	say := &s.Say.Layout
	switch f.Flaw {
	case judge.Decorated:
		return say.Trim.With(s.nameOf(f.Came[0]))
	case judge.NoLineEnd:
		return say.EndLine.With(s.nameOf(f.Came[0]))
	case judge.ErrorNotFirst:
		return say.StartWithMark
	case judge.PromptNotRepeated:
		return say.RepeatPrompt.With(s.nameOf(transcript.Line{Text: f.Expected[0]}))
	default:
		return s.remedyOfGap(f)
	}
}

// remedyOfGap is about the lines between two right ones. A line that is extra is named before an empty one.
func (s Subject) remedyOfGap(f judge.Finding) string {
	say, where := &s.Say.Layout, s.Say.Layout.AtTheEnd
	if f.Below.Text != "" {
		where = say.Above.With(s.nameOf(f.Below))
	}
	// This prompt comes after several answers, with other lines above it each time.
	if f.Below.Kind == transcript.AskMove && len(f.Game.Turns) > 1 {
		where = say.After.With(f.Last().Typed, where)
	}
	extra := slices.IndexFunc(f.Came, func(l transcript.Line) bool {
		return l.Kind != transcript.Blank && !slices.Contains(f.Expected, l.Text)
	})
	lacking := slices.IndexFunc(f.Expected, func(want string) bool {
		return want != "" && !slices.Contains(transcript.Texts(f.Came), want)
	})
	switch {
	case extra >= 0:
		return say.Remove.With(where, s.nameOf(f.Came[extra]))
	case lacking >= 0:
		return say.Add.With(where, s.nameOf(transcript.Line{Text: f.Expected[lacking]}))
	case len(f.Came) < len(f.Expected):
		return say.AddEmpty.With(where)
	case len(f.Came) == len(f.Expected): // Its empty line holds spaces.
		return say.ClearEmpty.With(where)
	case len(f.Expected) > 0:
		return say.KeepOneEmpty.With(where)
	default:
		return say.RemoveEmpty.With(where)
	}
}

// nameOf quotes enough of a line to know it by.
func (s Subject) nameOf(l transcript.Line) string {
	const mostColumns = 21
	if l.Kind == transcript.Row {
		return s.Say.Layout.Board
	}
	return `"` + ansi.Truncate(l.Words(), mostColumns, "...") + `"`
}
