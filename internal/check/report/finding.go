package report

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// What is shown of a game: so many lines of the last reply, and of all before it.
const replyLines, earlierLines = 12, 7

// details tells a check's rule, and each different fault with its own game. A crash
// that is among those told already is only named.
func (r Report) details(res judge.Result, crashes map[string]judge.ID, withFirstGame bool) []string {
	say, most, earlier := &r.Say.Report, 3, earlierLines
	if res.Status == judge.Note { // It must not drown the failures.
		most, earlier = 2, 1
	}
	lines := wrap(r.topic(res.ID).Rule)
	for i, f := range res.Findings[:min(len(res.Findings), most)] {
		crash := r.crashOf(f)
		teller, told := crashes[crash]
		if told && teller == res.ID {
			continue
		}
		lines = append(lines, "")
		if game := r.excerpt(f, earlier); len(game) > 0 && !told && (i > 0 || withFirstGame) {
			lines = append(append(lines, quote(say.Transcript, game)...), "")
		}
		if len(f.Answers) > 0 && f.RefusalTurn == 0 {
			lines = append(lines, wrap(say.Answers.With(r.answers(f.Answers)))...)
		}
		if told {
			lines = append(lines, wrap(say.SameCrash.With(string(teller)))...)
			continue
		}
		if crash != "" {
			crashes[crash] = res.ID
		}
		if lines = append(lines, r.tell(f)...); res.Status != judge.Note {
			lines = append(lines, r.reproduce(f)...)
		}
	}
	return lines
}

func (r Report) answers(typed []string) string {
	typed = slices.Clone(typed)
	for i, s := range typed {
		if typed[i] = strconv.Quote(s); s == "" {
			typed[i] = r.Say.Report.EmptyLine
		}
	}
	return strings.Join(typed, ", ")
}

func (r Report) tell(f judge.Finding) []string {
	say := &r.Say.Report
	lines := wrap(r.flaw(f))
	if len(f.Expected) > 0 {
		lines = slices.Concat(lines, quote(say.Expected, r.spelt(f.Expected)), []string{say.Came}, r.pointAt(f.Expected, r.head(transcript.Texts(f.Came), replyLines)))
	} else {
		lines = append(lines, indent(r.head(transcript.Texts(f.Came), replyLines))...)
	}
	if f.EndingMatters {
		lines = append(lines, r.cause(f)...)
	}
	if where := r.where(f); len(where) > 0 {
		lines = append(lines, say.Where.With(where[0].String()))
	}
	return lines
}

// nextStep tells where an unfinished solution stops, and what should come there.
func (r Report) nextStep(f judge.Finding) (lines []string) {
	const shown = 7
	say := &r.Say.Report
	game, then := r.excerpt(f, shown-1), say.PrintsNothing
	if game = game[max(len(game)-shown, 0):]; len(game) > 0 {
		lines, then = quote(say.Transcript, game), say.StopsHere
	}
	if f.Flaw == judge.RanOn {
		return slices.Concat(lines, wrap(r.flaw(f)), r.reproduce(f))
	}
	due := f.Expected
	for len(due) > 1 && slices.Contains(transcript.Texts(f.Came), due[0]) {
		due = due[1:]
	}
	return slices.Concat(lines, quote(then, r.spelt(due)), r.reproduce(f))
}

// excerpt returns the end of a finding's game. It always holds the last answer, and
// the refusal before it if there was one.
func (r Report) excerpt(f judge.Finding, earlier int) []string {
	turns := f.Game.Turns
	shown := func(i int) []string {
		lines := r.head(transcript.Texts(turns[i].Lines), replyLines)
		if i > 0 {
			return append([]string{strings.TrimSpace("> " + turns[i].Typed)}, lines...)
		}
		return lines
	}
	if len(turns) == 0 {
		return nil
	}
	var lines []string
	from := len(turns) - 1
	for ; from > 0 && len(lines) < earlier; from-- {
		lines = append(shown(from-1), lines...)
	}
	switch {
	case f.RefusalTurn == 0 || f.RefusalTurn > from:
		lines = lines[max(len(lines)-earlier, 0):]
	case f.RefusalTurn == from-1:
		lines = append(shown(f.RefusalTurn), lines...)
	case f.RefusalTurn < from:
		lines = slices.Concat(shown(f.RefusalTurn), []string{"..."}, lines)
	}
	whole := strings.Trim(strings.Join(append(lines, shown(len(turns)-1)...), "\n"), "\n")
	if whole == "" {
		return nil
	}
	return strings.Split(whole, "\n")
}

// head returns the first of some lines, so that a flood or a stack is not shown whole.
func (r Report) head(lines []string, most int) []string {
	const longest = 300
	if lines = transcript.WithoutStack(lines, r.isOwn); len(lines) > most {
		lines = append(lines[:most], "...")
	}
	for i, s := range lines {
		if lines[i] = strings.ReplaceAll(s, "\t", "    "); len(s) > longest {
			lines[i] = strings.ToValidUTF8(s[:longest], "") + "..."
		}
	}
	return lines
}

// cause tells how a solution stopped.
func (r Report) cause(f judge.Finding) (lines []string) {
	say, last := &r.Say.Report, f.Last()
	stderr := transcript.WithoutStack(last.Stderr, r.isOwn)
	switch last.Ending {
	case transcript.Waiting, transcript.LeftOpen:
		return wrap(say.Idle)
	case transcript.Exited:
		return wrap(say.Exited)
	case transcript.NotCompiled, transcript.NotUTF8:
		if lines = indent(r.head(stderr, replyLines)); r.Folder != nil && r.Folder.TemplateTool != "" {
			lines = append(lines, wrap(say.OtherCompiler.With(r.Folder.Tool, r.Folder.TemplateTool))...)
		}
		return lines
	case transcript.Hung:
		if lines = wrap(say.Hung.With(r.Timeout)); r.Piped {
			lines = append(lines, wrap(say.Flush)...)
		}
	case transcript.Flooded:
		lines = wrap(say.Flooded.With(transcript.MaxOutput >> 20))
	case transcript.Crashed:
		lines = wrap(say.Crashed.With(last.Status))
	}
	if len(stderr) > replyLines { // Python's message is at the end.
		stderr = slices.Concat(stderr[:replyLines/2], []string{"..."}, stderr[len(stderr)-replyLines/2:])
	}
	if len(stderr) > 0 {
		lines = append(lines, quote(say.Stderr, r.head(stderr, len(stderr)))...)
	}
	return lines
}

// crashOf returns what tells one crash from another: its message and its first frame.
func (r Report) crashOf(f judge.Finding) string {
	if !f.EndingMatters || f.Last().Ending != transcript.Crashed {
		return ""
	}
	stack, _, _ := strings.Cut(strings.Join(transcript.WithoutStack(f.Last().Stderr, r.isOwn), "\n"), ")\n ")
	stack, _, _ = strings.Cut(stack, ")\n\t")
	return strings.TrimSuffix(stack, ")")
}

func (r Report) where(f judge.Finding) transcript.Stack {
	if r.Folder == nil {
		return nil
	}
	if at := r.Folder.Find(f.Misspelt); len(at) > 0 {
		return at
	}
	return f.Callers()
}

// isOwn reports whether a frame of a stack trace is the solution's.
func (r Report) isOwn(frame string) bool {
	if r.Folder == nil {
		return transcript.SeemsOwn(frame)
	}
	return len(r.Folder.Locate(frame)) > 0
}

// reproduce gives the game as the template's own test takes it, unless the solution
// drew its bridge by itself.
func (r Report) reproduce(f judge.Finding) []string {
	turns := f.Game.Turns
	var draws, answers []string
	for _, e := range f.Game.Draws() {
		draws = append(draws, strconv.FormatFloat(e.Draw.Result, 'f', -1, 64))
	}
	for _, turn := range turns[min(len(turns), 1):] {
		answers = append(answers, strconv.Quote(turn.Typed))
	}
	drew := slices.ContainsFunc(turns, func(t transcript.Turn) bool { return len(transcript.Rows(t.Lines)) > 0 })
	if f.Game.Dictated == "" || len(answers) == 0 || len(draws) == 0 && drew || r.Folder == nil {
		return nil
	}
	return quote(r.Say.Report.Reproduce, r.Folder.Reproduce(draws, answers, width-4))
}
