package diagnosis

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// remedy says in a line what to do about one of the places at which the layout differs. It names
// the occasion, unless the same is to be done after every move, or at both ends of a game.
func (s Subject) remedy(f judge.Finding, all []judge.Finding) string {
	const everyMove, bothEnds = judge.OnStep | judge.OnFall | judge.OnWin, judge.OnWin | judge.OnQuit
	say, action := &s.Say.Layout, s.action(f)
	var occasions judge.Occasion
	for _, other := range all {
		if s.action(other) == action {
			occasions |= other.Occasion
		}
	}
	switch isAmong := func(some judge.Occasion) bool { return occasions&some == some && f.Occasion&some != 0 }; {
	case isAmong(everyMove):
		return say.OnEveryMove + " " + action
	case f.Occasion == 0, isAmong(bothEnds):
		return action
	default:
		return map[judge.Occasion]string{
			judge.OnStep: say.OnStep, judge.OnFall: say.OnFall, judge.OnWin: say.OnWin, judge.OnQuit: say.OnQuit,
			judge.OnRetry: say.OnRetry, judge.OnLength: say.OnLength, judge.OnRefusal: say.OnRefusal,
		}[f.Occasion] + " " + action
	}
}

func (s Subject) action(f judge.Finding) string {
	switch say := &s.Say.Layout; f.Flaw {
	case judge.Decorated:
		return say.Trim.With(s.nameOf(f.Came[0]))
	case judge.NoLineEnd:
		return say.EndLine.With(s.nameOf(f.Came[0]))
	case judge.ErrorNotFirst:
		return say.StartWithMark
	case judge.PromptNotRepeated:
		return say.RepeatPrompt.With(s.nameOf(transcript.Line{Text: f.Expected[0]}))
	default:
		return s.actionOnGap(f)
	}
}

// actionOnGap is about the lines between two right ones. A line that is extra is named before an empty one.
func (s Subject) actionOnGap(f judge.Finding) string {
	say, where := &s.Say.Layout, s.Say.Layout.AtTheEnd
	if isNamedByTheLineAbove(f) {
		where = say.Below.With(s.nameOf(f.Above))
	} else if f.Below.Text != "" {
		where = say.Above.With(s.nameOf(f.Below))
	}
	if f.Above.Kind == transcript.Row && f.Below.Kind == transcript.Row {
		where = say.BetweenRows
	}
	extra, hasExtra := pick.First(f.Came, func(l transcript.Line) bool {
		return l.Kind != transcript.Blank && !slices.Contains(f.Expected, l.Text)
	})
	lacking, lacks := pick.First(f.Expected, func(want string) bool {
		return want != "" && !slices.Contains(transcript.Texts(f.Came), want)
	})
	switch {
	case hasExtra && (extra.Exact() || extra.Kind == transcript.Row): // The game must print it at another time.
		return say.RemoveCopy.With(where, s.nameOf(extra))
	case hasExtra:
		return say.Remove.With(where, s.nameOf(extra))
	case lacks:
		return say.Add.With(where, s.nameOf(transcript.Line{Text: lacking}))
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

// isNamedByTheLineAbove tells the gaps that are one slip in printing a move's board, whatever follows
// it, and the gap that would be taken for the one above another board.
func isNamedByTheLineAbove(f judge.Finding) bool {
	followsAMove := f.Above.Kind == transcript.Row && f.Below.Kind != transcript.Outcome
	return followsAMove || f.Above.Kind == transcript.Heading
}

// nameOf quotes enough of a line to know it by.
func (s Subject) nameOf(l transcript.Line) string {
	const mostColumns = 21
	if l.Kind == transcript.Row {
		return s.Say.Layout.Board
	}
	words := l.Words()
	if l.Kind.IsFinal() { // Its value differs from game to game.
		words, _, _ = strings.Cut(words, ":")
	}
	return `"` + ansi.Truncate(words, mostColumns, "...") + `"`
}
