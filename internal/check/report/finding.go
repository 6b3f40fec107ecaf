package report

import (
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// leadDetails tells the one finding to mend first. Of the check's others, it tells in short those
// that name more bad answers, or another part of the test.
func (r Report) leadDetails(row diagnosis.Row, told tellers) (lines []string) {
	first := row.Faults[0]
	told.note(first.Cause.Identity, row.ID)
	switch {
	case row.IsOfForm:
		return r.remedies(row)
	case row.Check == r.Unfinished:
		return r.nextStep(first)
	}
	lines = append(wrap(row.Topic.Rule), r.inFull(row, first, told)...)
	for _, f := range row.Faults[1:] {
		if f.IsOnePart || len(f.Answers) > 0 {
			lines = append(lines, r.gist(row.ID, f, told)...)
		}
	}
	return lines
}

// allDetails tells a check's rule, and each of its findings with its own game.
func (r Report) allDetails(row diagnosis.Row, told tellers) []string {
	if row.IsOfForm {
		return append(wrap(row.Topic.Rule), r.remedies(row)...)
	}
	lines := wrap(row.Topic.Rule)
	for _, f := range row.Faults {
		lines = slices.Concat(lines, []string{""}, r.inFull(row, f, told))
	}
	return lines
}

// inFull tells a finding with its game. A crash that has been told already is only named.
func (r Report) inFull(row diagnosis.Row, f diagnosis.Fault, told tellers) (lines []string) {
	say := &r.Say.Report
	if teller, isTold := told.note(f.Crash, row.ID); isTold {
		return wrap(r.answersAhead(f), say.SameCrash.With(string(teller)))
	}
	if f.OnlyRefers {
		return wrap(f.Seen)
	}
	if game := r.excerpt(f, row.Status, !r.quotesReply(f)); len(game) > 0 {
		lines = r.game(f, game)
	}
	if f.IsOnePart { // Its flaw leads up to what came, so the advice must wait.
		lines = slices.Concat(lines, wrap(f.Seen), r.comparison(f), wrap(f.Advice))
	} else {
		lines = slices.Concat(lines, wrap(f.Seen, f.Advice, r.otherAnswers(f)), r.comparison(f))
	}
	if f.EndingMatters {
		lines = append(lines, r.ending(f)...)
	}
	lines = append(lines, r.whereAndWhy(f)...)
	if row.Status == judge.Note { // The game is right, so there is nothing to follow in a debugger.
		return lines
	}
	return append(lines, r.reproduce(f)...)
}

// otherAnswers names the bad answers that go wrong just as the one in a finding's game does.
func (r Report) otherAnswers(f diagnosis.Fault) string {
	others := pick.All(f.Answers, func(typed string) bool { return typed != f.Last().Typed })
	if len(others) == 0 {
		return ""
	}
	return r.Say.Report.Answers.With(r.answers(others))
}

// game puts an excerpt under a heading that states the bridge.
// Its empty lines are left out: they are the business of the note on the layout.
func (r Report) game(f diagnosis.Fault, excerpt []string) []string {
	excerpt = slices.DeleteFunc(excerpt, func(line string) bool { return line == "" })
	switch say := &r.Say.Report; {
	case f.Given == "":
		return quote(say.Transcript, excerpt)
	case f.IsOnAnotherBridge():
		return append(quote(say.OnBridge.With(f.Given), excerpt), wrap(say.OtherBridge.With(f.Known))...)
	default:
		return quote(say.OnBridge.With(f.Given), excerpt)
	}
}

// quotesReply reports whether "what came" is all of the last reply, which the excerpt
// then need not repeat.
func (r Report) quotesReply(f diagnosis.Fault) bool {
	said := len(f.Last().Lines) - len(transcript.Only(f.Last().Lines, transcript.Blank))
	came := len(f.Came) - len(transcript.Only(f.Came, transcript.Blank))
	return len(f.Game.Turns) > 1 && len(f.Expected) > 0 && !f.Flaw.DueCame && came == said
}

// nextStep tells where an unfinished solution stops, and what should come there.
func (r Report) nextStep(f diagnosis.Fault) (lines []string) {
	say := &r.Say.Report
	then := say.PrintsNothing
	if game := r.excerpt(f, judge.Fail, true); len(game) > 0 {
		lines, then = r.game(f, game), say.StopsHere
	}
	due := f.Expected
	for len(due) > 1 && slices.Contains(transcript.Texts(f.Came), due[0]) {
		due = due[1:]
	}
	step := quote(then, r.spelt(due))
	if f.Flaw.DueCame || f.HasCause() { // Printing what is due would then lead nowhere.
		step = wrap(f.Seen, f.Advice)
	}
	return slices.Concat(lines, step, r.whereAndWhy(f), r.reproduce(f))
}

func (r Report) answers(typed []string) string {
	return strings.Join(pick.Each(typed, func(answer string) string {
		if answer == "" {
			return r.Say.Report.EmptyLine
		}
		return strconv.Quote(answer)
	}), ", ")
}

// ending tells how a solution stopped, with what it left on standard error.
func (r Report) ending(f diagnosis.Fault) []string {
	last := f.Last().Reply
	stderr, phrases := transcript.WithoutStack(last.Stderr, r.IsOwn), append([]string{f.Ending}, f.EndingAdvice...)
	if len(last.Trace) > 0 && slices.Equal(f.Where.Stack, last.Trace) && !last.Ending.NeverRan() {
		stderr = slices.DeleteFunc(stderr, transcript.IsFrame) // Its place will name them.
	}
	switch {
	case last.Ending.NeverRan():
		return append(indent(r.head(stderr, replyLines)), wrap(f.EndingAdvice...)...)
	case len(stderr) == 0 || !last.Ending.Broke():
		return wrap(phrases...)
	case len(stderr) > replyLines: // Python's message is at the end.
		stderr = slices.Concat(stderr[:replyLines/2], []string{"..."}, stderr[len(stderr)-replyLines/2:])
	}
	return append(wrap(append(phrases, r.Say.Report.Stderr)...), indent(r.head(stderr, len(stderr)))...)
}

// whereAndWhy ends a finding in full with its place, and its likely cause if it has one.
func (r Report) whereAndWhy(f diagnosis.Fault) []string {
	say := &r.Say.Report
	var where, why []string
	callers := pick.Each(f.Where.Stack, transcript.Place.String)
	if len(callers) > 0 {
		where = []string{f.Where.Role.InFull.With(callers[0])}
	}
	if len(callers) > 1 {
		where = append(where, say.Callers.With(strings.Join(callers[1:], ", ")))
	}
	if f.HasCause() {
		why = []string{say.Cause.With(f.Cause.Sentence)}
	}
	if f.Cause.Code == "" {
		return append(wrap(where...), wrap(why...)...)
	}
	return slices.Concat(wrap(where...), wrap(why...), indent(strings.Split(f.Cause.Code, "\n")))
}

// reproduce gives the game as lines for the template's own test, where those can play it.
func (r Report) reproduce(f diagnosis.Fault) []string {
	lines := text.Flow(f.Script, " ", width-4)
	if len(lines) == 0 {
		return nil
	}
	return quote(r.Say.Report.Reproduce, lines)
}

// remedies says what to do about each place at which the layout differs. They are mostly one slip
// made several times, and a learner should not need a run for each.
func (r Report) remedies(row diagnosis.Row) (lines []string) {
	var told []string
	isNew := func(what string) bool {
		told = append(told, what)
		return what != "" && slices.Index(told, what) == len(told)-1
	}
	for _, f := range row.Faults {
		if isNew(f.Remedy) {
			lines = append(lines, wrap(f.Remedy, inShort(f.Where))...)
		}
		if isNew(string(f.Cause.Identity)) {
			lines = append(lines, r.whereAndWhy(f)...)
		}
	}
	return lines
}
