package judge

import (
	"slices"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

var finalKinds = []transcript.Kind{
	transcript.Heading, transcript.Row, transcript.Row, transcript.Blank, transcript.Outcome, transcript.Count,
}

// split parts the reply to a move into the move's own lines and the final block.
// With no heading, the block starts at a second board, or at its other sentences.
func (ref *Referee) split() (move, final []transcript.Line) {
	lines := ref.reply.Lines
	at := slices.IndexFunc(lines, func(l transcript.Line) bool { return l.Kind.IsFinal() })
	var rows []int
	for i, l := range lines {
		if l.Kind == transcript.Row {
			rows = append(rows, i)
		}
	}
	heading := slices.IndexFunc(lines, func(l transcript.Line) bool { return l.Kind == transcript.Heading })
	playsOn := ref.reply.Ending == transcript.Waiting && !ref.reply.Concludes()
	beginsToWin := heading >= 0 && lines[heading].Exact() && ref.isOnLastCell()
	switch {
	case playsOn && !beginsToWin: // A line that is like one of the block is then a hint.
		at = -1
	case heading >= 0:
		at = heading
	case len(rows) >= 4:
		at = rows[len(rows)-2]
	}
	if at < 0 {
		return lines, nil
	}
	return lines[:at], lines[at:]
}

func (ref *Referee) win(final []transcript.Line) {
	ref.meet(CrossedAll)
	var won Situation
	switch {
	case ref.cells <= game.MinLength+1:
		won = WonShort
	case ref.cells >= game.MaxLength-1:
		won = WonLong
	}
	if final == nil && ref.asked(transcript.Extra) == transcript.AskMove {
		ref.cutShort(Finding{Check: Length, Flaw: WentOn, Expected: append(ref.board(), transcript.Heading.Sentence())})
		return
	}
	hasRefusedAt := func(prompt transcript.Kind) bool { return ref.passedTrials.HasAny(TrialsAt(prompt)) }
	if hasRefusedAt(transcript.AskLength) && hasRefusedAt(transcript.AskMove) && hasRefusedAt(transcript.AskCommand) {
		won |= RecoveredToWin
	}
	ref.finalBlock(Win, won, final, boardKinds...)
}

func (ref *Referee) quit() {
	var met Situation
	switch {
	case ref.isOnLastCell():
		met = QuitLast
	case ref.Game.Crossed() == 0 && !ref.hasRetried():
		met = QuitFirst
	}
	if ref.hasRetried() {
		met |= QuitAfterRetry
	}
	if ref.refusalTurn == len(ref.sofar.Turns)-2 {
		met |= RecoveredToQuit
	}
	ref.play(game.Quit)
	isHeading := func(l transcript.Line) bool { return l.Kind == transcript.Heading && l.Near() }
	ref.finalBlock(Quit, met, pick.From(ref.reply.Lines, isHeading))
}

// finalBlock judges the end of the game. The kinds are the lines that belong before it.
func (ref *Referee) finalBlock(c *Check, met Situation, final []transcript.Line, before ...transcript.Kind) {
	r, verdict := ref.reply, transcript.Contract().Verdict(ref.Game)
	sentences := transcript.Only(r.Lines, transcript.Heading, transcript.Outcome, transcript.Count)
	inOwnWords := len(transcript.Rows(final)) > 0 && len(transcript.Only(final, transcript.Extra)) > 1
	isWhole := len(transcript.Only(sentences, transcript.Count)) > 0 && len(sentences) > 1
	wasBegun := len(sentences) > 0 || inOwnWords
	// A solution that ends by itself after some of the block has only left lines out.
	lacksLines := wasBegun && r.Stopped()
	if !isWhole && !lacksLines {
		expected := slices.Concat([]string{transcript.Heading.Sentence()}, ref.board(), verdict)
		ref.cutShort(Finding{Check: c, Flaw: NoFinalBlock, Expected: expected})
		return
	}
	ref.Wants = transcript.Extra
	ref.meet(met | Ended)
	if ref.hasRetried() {
		ref.meet(CountedRetries)
	}

	ref.fixedLine(c, transcript.Heading, transcript.Heading.Sentence())
	if flaw := ref.boardFlaw(final); flaw != nil {
		ref.note(Finding{Check: c, Flaw: flaw, Expected: ref.board(), Came: transcript.Rows(final)})
	}
	ref.fixedLine(c, transcript.Outcome, verdict[0])
	ref.fixedLine(Attempts, transcript.Count, verdict[1])
	ref.secondBlock(c, verdict[0])
	ref.exit()
	ref.layout(append(before, finalKinds...)...)
}

// fixedLine wants a line word for word. If it is missing, what came is the line
// that was meant as it, or else any that was meant as nothing known.
func (ref *Referee) fixedLine(c *Check, k transcript.Kind, want string) {
	came := transcript.Only(ref.reply.Lines, k)
	if slices.ContainsFunc(came, func(l transcript.Line) bool { return l.Words() == want }) {
		return
	}
	if len(came) == 0 {
		came = transcript.Only(ref.reply.Lines, transcript.Extra)
	}
	ref.wrongLine(c, k, want, came)
}

// secondBlock notes a heading and an outcome that were printed twice in the game,
// or an outcome that contradicts the right one at its end.
func (ref *Referee) secondBlock(c *Check, right string) {
	result := transcript.Contract().Result
	var headings, outcomes []transcript.Line
	for _, turn := range ref.sofar.Turns[1:] {
		for _, l := range turn.Lines {
			switch l.Words() {
			case result.Heading:
				headings = append(headings, l)
			case result.Outcome.With(result.Won), result.Outcome.With(result.Lost):
				outcomes = append(outcomes, l)
			}
		}
	}
	last := transcript.Only(ref.reply.Lines, transcript.Outcome)
	contradicts := len(last) > 1 && len(outcomes) > 1 &&
		outcomes[len(outcomes)-1].Text != outcomes[len(outcomes)-2].Text
	cameTwice := len(headings) > 1 && len(outcomes) > 1
	if cameTwice || contradicts {
		ref.note(Finding{Check: c, Flaw: SecondBlock, Expected: []string{right}, Came: outcomes})
	}
}

// exit wants none of the solution's own prompts after the final block. A goodbye
// may hold any of their words.
func (ref *Referee) exit() {
	r := ref.reply
	final := pick.From(r.Lines, func(l transcript.Line) bool { return l.Kind.IsFinal() })
	asked := slices.ContainsFunc(final, func(l transcript.Line) bool {
		_, own := ref.wordings[l.Words()]
		isOurs := l.Kind.IsPrompt() && l.Exact()
		return own || isOurs
	})
	switch {
	case asked, r.Ending == transcript.Waiting:
		ref.note(Finding{Check: Exit, Flaw: AskedAgain})
	case r.Ending == transcript.LeftOpen:
		ref.note(Finding{Check: Exit, Flaw: LeftOpen})
	case r.Ending != transcript.Exited:
		ref.note(Finding{Check: Exit, Flaw: BadExit, EndingMatters: true})
	}
}
