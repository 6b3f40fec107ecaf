package judge

import (
	"cmp"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// Referee follows one game of a solution by our own rules, and notes where the two part.
type Referee struct {
	// Wants is the prompt that the solution is at, or no prompt once it is all over.
	Wants transcript.Kind
	// Game is our own game, on the bridge as far as it is Known.
	Game  *game.Game
	Known string
	Rule  game.RetryRule // empty until a retry has shown it

	sofar    transcript.Transcript
	reply    transcript.Reply
	findings []Finding

	met, metBeforeRetry Situation
	passedTrials        Situation // the trials that were refused as they should be
	refusalTurn         int       // of the latest refusal, or 0
	retryFrom           Situation // the retry that the next move will show
	ruleShown           Finding
	cells               int
	guessesHeld         int
	knownBeforeRetry    int
	drawsBoards         bool
	trust               trust

	wordings map[string]transcript.Kind // the solution's own prompts
	carried  []transcript.Line          // what followed the last prompt
	unended  []transcript.Line          // the last line of the last reply, if it had no line end
}

// NewReferee returns the referee of a game that has not begun.
func NewReferee(dictated string) *Referee {
	return &Referee{sofar: transcript.Transcript{Dictated: dictated}, wordings: map[string]transcript.Kind{}}
}

// Follow referees a whole game.
func Follow(t transcript.Transcript) *Referee { return follow(t, trust{}) }

func follow(t transcript.Transcript, given trust) *Referee {
	ref := NewReferee(t.Dictated)
	ref.trust = given
	for _, turn := range t.Turns {
		ref.Hear(turn)
	}
	return ref
}

// Faultless reports whether nothing at all was found.
func (ref *Referee) Faultless() bool { return len(ref.findings) == 0 }

// Hear judges one turn.
func (ref *Referee) Hear(turn transcript.Turn) {
	ref.sofar.Turns, ref.reply = append(ref.sofar.Turns, turn), turn.Reply
	defer ref.lateGreeting()
	cells, notALength := game.ParseLength(turn.Typed)
	isAChoice := ref.Game != nil && slices.ContainsFunc(ref.Game.Choices(), func(a game.Action) bool {
		return a.String() == turn.Typed
	})
	switch {
	case len(ref.sofar.Turns) == 1:
		ref.start()
	case !ref.Wants.IsPrompt():
		return // The game is over, or could not be followed.
	case ref.Wants == transcript.AskLength && notALength == nil:
		ref.length(cells)
	case !isAChoice:
		ref.badAnswer(turn.Typed)
	case ref.Wants == transcript.AskMove:
		ref.move(game.Side(turn.Typed[0]))
	case turn.Typed == game.Retry.String():
		ref.retry()
	default:
		ref.quit()
	}
}

// Moment returns which time of asking the current prompt is.
func (ref *Referee) Moment() Moment {
	isSecondFall := ref.Wants == transcript.AskCommand && ref.hasRetried()
	isMoveAfterRetry := ref.Wants == transcript.AskMove && ref.Game.Last() == game.Retried
	switch {
	case isSecondFall, isMoveAfterRetry:
		return AfterRetry
	case ref.Wants == transcript.AskMove && ref.Game.Crossed() > 0:
		return AfterCrossing
	default:
		return AtOnce
	}
}

// here completes a finding with the state of the game.
func (ref *Referee) here(f Finding) Finding {
	f.Game, f.RefusalTurn, f.cells, f.afterRetry = ref.sofar, ref.refusalTurn, ref.cells, ref.hasRetried()
	f.Known = ref.Known
	return f
}

// note keeps the first finding of each sort in a game, which is the shortest.
func (ref *Referee) note(f Finding) {
	f = ref.here(f)
	isNoted := ref.has(func(old Finding) bool { return old.repeats(f) && old.afterRetry == f.afterRetry })
	if f.CutsShort || !isNoted {
		ref.findings = append(ref.findings, f)
	}
}

func (ref *Referee) has(wanted func(Finding) bool) bool {
	return slices.ContainsFunc(ref.findings, wanted)
}

// cutShort notes a fault after which the game cannot be followed.
func (ref *Referee) cutShort(f Finding) {
	f.CutsShort, ref.Wants = true, transcript.Extra
	// After a final block, how it ended may be our doing: we closed its input.
	endedByItself := !ref.reply.Concludes() || f.Flaw == NoFinalBlock
	f.EndingMatters = ref.reply.Ending != transcript.Waiting && endedByItself
	if len(f.Came) == 0 {
		f.Came = said(ref.reply.Lines)
	}
	ref.note(f)
}

// missing cuts short a game in which a prompt did not come, or was not waited at.
func (ref *Referee) missing(c *Check, flaw *Flaw, due transcript.Kind, before ...string) {
	if ref.ranOnFrom(due) {
		flaw = RanOn
	}
	// A fall on the last cell often has a path of its own, so its fault says nothing of other falls.
	spoilsEveryFall := c == Fall && !ref.isOnLastCell()
	ref.cutShort(Finding{
		Check: c, Flaw: flaw, Expected: append(before, due.Sentence()), spoilsRetries: c == Retry || spoilsEveryFall,
	})
}

// ranOnFrom reports whether the solution printed a prompt, and did not wait at it.
func (ref *Referee) ranOnFrom(due transcript.Kind) bool {
	r := ref.reply
	last, _ := r.Prompt()
	// Prompts with no line end can run together into a line that is like none.
	printedIt := slices.ContainsFunc(r.Lines, func(l transcript.Line) bool {
		return l.Kind != transcript.Refusal && strings.Contains(l.Text, due.Sentence())
	})
	if last.Kind != due {
		return printedIt
	}
	wentOn := r.Ending != transcript.Waiting || r.Concludes()
	return last.Near() && wentOn
}

func said(lines []transcript.Line) []transcript.Line {
	return pick.All(lines, func(l transcript.Line) bool { return l.Kind != transcript.Blank })
}

func (ref *Referee) meet(s Situation) {
	ref.met |= s
	if !ref.hasRetried() {
		ref.metBeforeRetry |= s
	}
}

func (ref *Referee) hasRetried() bool { return ref.Game != nil && ref.Game.Attempts() > 1 }

// asked returns the prompt at which the solution waits, if it does. Where the words
// do not show which it is, its place does: it is the one that is due.
func (ref *Referee) asked(due transcript.Kind) transcript.Kind {
	prompt, _ := ref.reply.Prompt()
	own, known := ref.wordings[prompt.Words()]
	switch {
	case ref.reply.Ending != transcript.Waiting, ref.reply.Concludes():
		return transcript.Extra
	case known:
		return own
	case prompt.Near():
		return prompt.Kind
	case ref.reply.HasRefusal() && ref.Wants.IsPrompt():
		return ref.Wants
	default:
		return due
	}
}

// came reports whether the solution waits at the prompt that is due. The same prompt
// after a refusal, with no board, is that answer being read again.
func (ref *Referee) came(due transcript.Kind) bool {
	refusedIt := due == ref.Wants && ref.reply.HasRefusal() && len(transcript.Rows(ref.reply.Lines)) == 0
	return ref.asked(due) == due && !refusedIt
}

// goOn goes on to a prompt that came. The lines are those that belong before it.
func (ref *Referee) goOn(due transcript.Kind, before ...transcript.Kind) {
	ref.Wants = due
	prompt, at := ref.reply.Prompt()
	if at >= 0 {
		ref.wordings[prompt.Words()] = due
	}
	if !prompt.Exact() {
		ref.wrongLine(Prompts, due, due.Sentence(), ref.reply.Lines[max(at, 0):at+1])
	}
	ref.layout(append(before, due)...)
}

// wrongLine notes a sentence that is not word for word, with what stood in its place.
func (ref *Referee) wrongLine(c *Check, k transcript.Kind, want string, came []transcript.Line) {
	f := Finding{Check: c, Flaw: MissingLine, prompt: k, Expected: []string{want}, Came: came}
	if len(came) > 0 {
		f.Flaw = WrongLine
	}
	// A label that is right, with a wrong or empty value after it, is no misspelling.
	if len(came) == 1 && !came[0].Exact() && came[0].Words()+" " != k.Sentence() {
		f.Misspelt = came[0].Words()
	}
	ref.note(f)
}

func (ref *Referee) length(cells int) {
	ref.cells = cells
	if !ref.came(transcript.AskMove) {
		ref.missing(Length, NotPlayed, transcript.AskMove)
		return
	}
	ref.goOn(transcript.AskMove, transcript.Blank)
	ref.Game = ref.replay("")
	ref.meet(TookLength)
}

func (ref *Referee) retry() {
	ref.play(game.Retry)
	if !ref.came(transcript.AskMove) {
		ref.missing(Retry, NotPlayed, transcript.AskMove)
		return
	}
	ref.goOn(transcript.AskMove)
}

func (ref *Referee) play(a game.Action) {
	ref.Game = ref.replay(ref.Game.Actions() + game.Actions(a.String()))
}

// replay returns our own game after some actions, on a bridge that starts with
// the known sides. Until a retry shows the rule, either will do.
func (ref *Referee) replay(actions game.Actions) *game.Game {
	bridge, _ := game.ParseBridge(ref.Known + strings.Repeat(game.MoveUp.String(), ref.cells-len(ref.Known)))
	rules := game.Rules{Retry: cmp.Or(ref.Rule, game.Stay)}
	g, err := game.Replay(game.Setup{Bridge: bridge, Rules: rules, Source: game.Practice}, actions)
	if err != nil {
		panic("the referee broke the rules: " + err.Error())
	}
	return g
}
