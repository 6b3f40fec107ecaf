package report

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

// leadDetails tells the one finding to mend first. The bad answers of the check's other
// findings are only listed.
func (r Report) leadDetails(res judge.Result, told crashes) []string {
	findings := r.ordered(res)
	if res.ID == r.Unfinished {
		return r.nextStep(findings[0])
	}
	var others []string
	for _, f := range findings[1:] {
		others = append(others, f.Answers...)
	}
	lines := append(wrap(r.topic(res.ID).Rule), r.inFull(res, findings[0], told)...)
	for _, f := range findings[1:] {
		if f.Part != "" {
			lines = append(lines, r.gist(res.ID, f, told)...)
		}
	}
	if len(others) > 0 {
		lines = append(lines, wrap(r.Say.Report.OtherAnswers.With(r.answers(others)))...)
	}
	return lines
}

// allDetails tells a check's rule, and each of its findings with its own game.
func (r Report) allDetails(res judge.Result, told crashes) []string {
	lines := wrap(r.topic(res.ID).Rule)
	for _, f := range r.ordered(res) {
		lines = slices.Concat(lines, []string{""}, r.inFull(res, f, told))
	}
	return lines
}

// inFull tells a finding with its game. A crash that has been told already is only named.
func (r Report) inFull(res judge.Result, f judge.Finding, told crashes) (lines []string) {
	say := &r.Say.Report
	if teller, isTold := told.note(r.crashOf(f), res.ID); isTold {
		return wrap(r.answersAhead(f), say.SameCrash.With(string(teller)))
	}
	if f.ShownBy != "" {
		return wrap(r.flaw(f))
	}
	if game := r.excerpt(f, res.Status, !r.quotesReply(f)); len(game) > 0 {
		lines = quote(say.Transcript, game)
	}
	if len(f.Answers) > 0 {
		lines = append(lines, wrap(say.Answers.With(r.answers(f.Answers)))...)
	}
	if f.Part != "" { // Its flaw leads up to what came, so the advice must wait.
		lines = slices.Concat(lines, wrap(r.flaw(f)), r.comparison(f), wrap(r.advice(f)))
	} else {
		lines = slices.Concat(lines, wrap(r.flaw(f), r.advice(f)), r.comparison(f))
	}
	if f.EndingMatters {
		lines = append(lines, r.ending(f)...)
	}
	lines = append(lines, r.whereAndWhy(f)...)
	if res.Status == judge.Note { // The game is right, so there is nothing to follow in a debugger.
		return lines
	}
	return append(lines, r.reproduce(f)...)
}

// quotesReply reports whether "what came" is all of the last reply, which the excerpt
// then need not repeat.
func (r Report) quotesReply(f judge.Finding) bool {
	said := len(f.Last().Lines) - len(transcript.Only(f.Last().Lines, transcript.Blank))
	came := len(f.Came) - len(transcript.Only(f.Came, transcript.Blank))
	return len(f.Game.Turns) > 1 && len(f.Expected) > 0 && f.Flaw != judge.RanOn && came == said
}

// nextStep tells where an unfinished solution stops, and what should come there.
func (r Report) nextStep(f judge.Finding) (lines []string) {
	say := &r.Say.Report
	then := say.PrintsNothing
	if game := r.excerpt(f, judge.Fail, true); len(game) > 0 {
		lines, then = quote(say.Transcript, game), say.StopsHere
	}
	due := f.Expected
	for len(due) > 1 && slices.Contains(transcript.Texts(f.Came), due[0]) {
		due = due[1:]
	}
	step := quote(then, r.spelt(due))
	if f.Flaw == judge.RanOn { // What is due did come.
		step = wrap(r.flaw(f), r.advice(f))
	}
	return slices.Concat(lines, step, r.whereAndWhy(f), r.reproduce(f))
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

// reproduce gives the game as lines for the template's own test, where those can play it.
func (r Report) reproduce(f judge.Finding) []string {
	if r.Folder == nil {
		return nil
	}
	var lines []string
	for _, statement := range r.Folder.Reproduce(f.Game) {
		lines = append(lines, text.Flow([]string{statement}, " ", width-4)...)
	}
	if len(lines) == 0 {
		return nil
	}
	return quote(r.Say.Report.Reproduce, lines)
}
