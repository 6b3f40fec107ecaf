package check

import (
	"cmp"
	"slices"
	"strings"

	"bridgegame/internal/game"
)

// referee follows one game of a solution by our own rules, and notes where the
// two part. It runs nothing: it is given each answer with its reply.
type referee struct {
	contract *contract
	played   played

	wants  kind       // the prompt that the solution is at, or other when it is all over
	game   *game.Game // on the bridge as far as it is known
	fellAt situation  // the retry that the next move will show

	drawsBoards bool

	answer     answer
	reply      reply
	before     reply
	transcript []string
	turns      int
}

// hear judges one reply.
func (ref *referee) hear(a answer, r reply) {
	refusedBefore, bad := ref.answer.bad, ref.answer
	ref.answer, ref.reply, ref.before = a, r, ref.reply
	ref.write(a, r)
	unprompted := refusedBefore && ref.before.prompt().kind == other && !r.latePrompt
	gone := r.ending == flooded && r.refused || unprompted && r.ending != waiting && len(r.said()) == 0
	if refusedBefore && gone && !a.bad {
		ref.notReadAgain(bad)
		return
	}
	if unprompted {
		ref.note(finding{check: checkLayout, flaw: promptNotRepeated, expected: []string{ref.contract.sentences[a.prompt]}})
	}
	switch {
	case a.bad:
		ref.refusal()
	case a.prompt == other:
		ref.start()
	case a.prompt == askLength:
		ref.length()
	case a.prompt == askMove:
		ref.move(game.Side(a.typed[0]))
	case a.typed == game.Retry.String():
		ref.retry()
	default:
		ref.quit()
	}
}

// What a report shows of a game: so many lines of the last reply, and of all before.
const replyLines, earlierLines = 12, 7

func (ref *referee) write(a answer, r reply) {
	ref.turns++
	ref.transcript = ref.transcript[max(len(ref.transcript)-earlierLines, 0):]
	if a.prompt != other {
		ref.transcript = append(ref.transcript, strings.TrimSpace("> "+a.typed))
	}
	ref.transcript = append(ref.transcript, excerpt(r.lines)...)
}

// excerpt returns the first of some lines, so that a flood is not kept.
func excerpt(lines []line) []string {
	const longest = 300
	kept := texts(lines[:min(len(lines), replyLines)])
	for i, s := range kept {
		if len(s) > longest {
			kept[i] = strings.ToValidUTF8(s[:longest], "") + "..."
		}
	}
	if len(lines) > replyLines {
		kept = append(kept, "...")
	}
	return kept
}

// here completes a finding with the state of the game.
func (ref *referee) here(f finding) finding {
	const keptStderr = 4 << 10
	f.answer, f.reply, f.transcript, f.turns = ref.answer, ref.reply, slices.Clone(ref.transcript), ref.turns
	// A crash may have been written before the last answer was typed.
	stderr := f.reply.stderr
	if len(stderr) == 0 || ref.before.prompt().kind == other {
		stderr = slices.Concat(ref.before.stderr, stderr)
	}
	f.reply.lines, f.reply.stderr = nil, slices.Clone(stderr[:min(len(stderr), keptStderr)])
	f.afterRetry, f.afterRefusal = ref.hasRetried(), len(ref.played.typedBad) > 0
	return f
}

// note keeps the first finding of each sort in a game, which is the shortest.
func (ref *referee) note(f finding) {
	f = ref.here(f)
	if f.derailed != 0 || !slices.ContainsFunc(ref.played.findings, func(old finding) bool {
		return old.repeats(f) && old.afterRetry == f.afterRetry
	}) {
		ref.played.findings = append(ref.played.findings, f)
	}
}

// repeats reports whether two findings tell the same thing.
func (f finding) repeats(g finding) bool {
	return f.check == g.check && f.flaw == g.flaw && (f.check != checkPrompts || slices.Equal(f.expected, g.expected))
}

// derail notes a fault after which the game cannot be followed.
func (ref *referee) derail(at situation, f finding) {
	f.derailed, ref.wants = at, other
	if f.came == nil {
		f.came = excerpt(ref.reply.said())
	}
	due := map[flaw]kind{neverAsked: askLength, notPlayed: askMove, fallNotAsked: askCommand}[f.flaw]
	if due != other && len(only(ref.reply.lines, due)) > 0 && !ref.reply.asks(due) {
		f.flaw = ranOn
	}
	if ref.reply.concludes() && f.flaw != noFinalBlock { // How it ended is our doing: we closed its input.
		ref.reply.ending = waiting
	}
	ref.note(f)
}

func (ref *referee) meet(s situation) {
	ref.played.met |= s
	if !ref.hasRetried() {
		ref.played.metWithoutRetry |= s
	}
}

func (ref *referee) hasRetried() bool { return ref.game != nil && ref.game.Attempts() > 1 }

func (ref *referee) sentence(k kind) []string { return []string{ref.contract.sentences[k]} }

// prompted goes on to the reply's prompt. The lines are those that belong before it.
func (ref *referee) prompted(before ...kind) {
	prompt := ref.reply.prompt()
	ref.wants = prompt.kind
	if want := ref.sentence(prompt.kind); prompt.words() != want[0] {
		ref.note(finding{check: checkPrompts, flaw: wrongLine, expected: want, came: excerpt([]line{prompt})})
	}
	ref.layout(append(before, prompt.kind)...)
}

func (ref *referee) start() {
	r := ref.reply
	switch {
	case r.garbled():
		ref.derail(started, finding{check: checkStart, flaw: garbled, expected: ref.sentence(greeting)})
	case !r.asks(askLength):
		ref.derail(started, finding{check: checkStart, flaw: neverAsked, expected: ref.sentence(askLength)})
	default:
		ref.meet(started)
		if first, want := r.said()[:1], ref.sentence(greeting); first[0].words() != want[0] {
			ref.note(finding{check: checkGreeting, flaw: wrongLine, expected: want, came: excerpt(first)})
		}
		ref.prompted(greeting, blank)
	}
}

func (ref *referee) length() {
	if !ref.reply.asks(askMove) {
		ref.derail(began, finding{check: checkLength, flaw: notPlayed, expected: ref.sentence(askMove)})
		return
	}
	ref.meet(began)
	ref.game = ref.replay("")
	ref.prompted(blank)
}

func (ref *referee) retry() {
	ref.play(game.Retry)
	if !ref.reply.asks(askMove) {
		ref.derail(ref.fellAt, finding{check: checkRetry, flaw: notPlayed, expected: ref.sentence(askMove)})
		return
	}
	ref.prompted()
}

func (ref *referee) play(a game.Action) {
	ref.game = ref.replay(ref.game.Actions() + game.Actions(a.String()))
}

// replay returns our own game after some actions, on a bridge that starts with
// the known sides. Until a retry shows the rule, either will do.
func (ref *referee) replay(actions game.Actions) *game.Game {
	known := ref.played.known
	bridge, _ := game.ParseBridge(known + strings.Repeat(game.MoveUp.String(), ref.played.job.length-len(known)))
	rules := game.Rules{Retry: cmp.Or(ref.played.rule, game.Stay)}
	g, err := game.Replay(game.Setup{Bridge: bridge, Rules: rules, Source: game.Practice}, actions)
	if err != nil {
		panic("the checker broke the rules: " + err.Error())
	}
	return g
}

func badCheck(prompt kind) ID {
	return map[kind]ID{askLength: checkBadLength, askMove: checkBadMove, askCommand: checkBadCommand}[prompt]
}

func (ref *referee) refusal() {
	r, a := ref.reply, ref.answer
	f := finding{check: badCheck(a.prompt), expected: []string{errorMark() + " ...", ref.contract.sentences[a.prompt]}}
	stepped := ref.game != nil && len(walk(r.lines)) > len(ref.game.Steps())
	switch prompt := r.prompt().kind; {
	case r.concludes(), prompt != other && prompt != a.prompt, stepped, !r.refused && len(only(r.lines, row)) > 0:
		f.flaw = accepted
	case r.ending != waiting:
		f.flaw = notReadAgain
	case !r.refused:
		f.flaw = noErrorMark
	default:
		ref.refusalLayout()
	}
	if f.flaw != noFlaw {
		ref.derail(endOfSituations, f)
	}
	ref.played.typedBad = append(ref.played.typedBad, a)
}

// notReadAgain blames a bad answer for what only the next answer could show.
func (ref *referee) notReadAgain(bad answer) {
	ref.derail(endOfSituations, finding{check: badCheck(bad.prompt), flaw: notReadAgain})
	f := &ref.played.findings[len(ref.played.findings)-1]
	f.answer, f.followedBy, f.afterRefusal = bad, ref.answer.prompt, len(ref.played.typedBad) > 1
}
