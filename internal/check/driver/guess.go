package driver

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"bridgegame/internal/check/transcript"
)

// shape is a reply, as far as it matters for telling that it is over.
type shape struct {
	after                     Answer // without what was typed
	prompt                    string // and what follows it
	said                      string // all of it, if it has no prompt
	prompts                   int
	board, refused, concludes bool
	unended                   bool
}

// seemsToWait reports whether a reply is over, after some silence. With no
// stand-in, nothing shows that a program is waiting to read.
func (s *session) seemsToWait(a Answer, silent time.Duration) bool {
	if s.closed || s.endsInCode() {
		return false
	}
	r := s.peek(a)
	prompt, at := r.Prompt()
	if s.typedTooSoon(a, r) {
		return true
	}
	var known, careful, slow bool
	s.timing.with(func() { known, careful, slow = s.timing.prompts[prompt.Text], s.timing.careful, s.timing.slow })
	asks := known || prompt.Kind.IsPrompt()

	a.Typed = ""
	sh := shape{
		after: a, board: len(transcript.Rows(r.Lines[:max(at, 0)])) >= 2, refused: r.Refused(), unended: r.Unended,
		concludes: r.Concludes() || !asks && slices.ContainsFunc(r.Lines, func(l transcript.Line) bool { return l.Kind.IsFinal() && l.Near() }),
	}
	if asks {
		sh.prompt, sh.prompts = withoutDigits(r.Lines[at:]), len(transcript.Only(r.Lines, prompt.Kind))
	} else if !sh.concludes {
		sh.said = withoutDigits(r.Lines)
	}
	d := strong
	switch fitting := fits(sh, prompt.Kind); {
	case a.MayEnd && isSureToEnd(a, r):
		s.closeInput()
		return false
	case sh.concludes:
	case fitting && prompt.Exact() && !careful:
		s.guessed, s.hasty = false, true
		return true
	case fitting && prompt.Near() && (prompt.Exact() || !r.Unended):
		d = slight
	case known, sh.refused && !r.Unended, prompt.Near() && sh.board, prompt.Near() && !r.Unended && prompt.Kind != a.Prompt:
		d = some
	case !asks && !sh.refused && (at < 0 || slow) && !r.Garbled():
		return false
	}

	needed := s.timing.silence(sh, d)
	if needed > 0 && silent <= needed {
		return false
	}
	s.timing.with(func() {
		s.patient = sh.refused && s.timing.late || !sh.refused && (s.timing.slow || s.ownWords || prompt.Kind.IsPrompt())
		if needed > 0 {
			s.timing.proofs[sh]++
		}
		if !asks && at >= 0 && !sh.refused && !sh.concludes {
			s.timing.prompts[prompt.Text] = true
		}
	})
	if s.guessed, s.refused = !prompt.Near(), sh.refused; sh.concludes {
		s.closeInput()
	}
	return !sh.concludes
}

// typedTooSoon voids the game if the last silence may not have been a wait: a prompt
// has come late after a refusal, or the true dialogue follows a line that we took for one.
// Later silences of that sort are then longer.
func (s *session) typedTooSoon(a Answer, r transcript.Reply) bool {
	prompt, _ := r.Prompt()
	if !s.guessed || s.patient || s.refused && !opensWith(r, a.Prompt) || !s.refused && !prompt.Exact() && !r.Concludes() {
		return false
	}
	s.timing.with(func() {
		s.timing.late, s.timing.slow = s.timing.late || s.refused, s.timing.slow || !s.refused
		clear(s.timing.proofs)
		clear(s.timing.prompts)
	})
	s.hasty, s.void = true, true
	return true
}

func withoutDigits(lines []transcript.Line) string {
	return strings.Join(strings.FieldsFunc(strings.Join(transcript.Texts(lines), "\n"), unicode.IsDigit), "")
}

// closeInput lets Node exit, which it does not while its input is open.
func (s *session) closeInput() { _, s.closed = s.process.Stdin.Close(), true }

// fits reports whether a reply ends in a prompt that its answer may call for.
func fits(s shape, prompt transcript.Kind) bool {
	switch a := s.after; {
	case a.Bad:
		return s.refused && prompt == a.Prompt
	case !a.Prompt.IsPrompt():
		return prompt == transcript.AskLength
	case a.Prompt == transcript.AskMove && (!s.board || prompt == transcript.AskCommand):
		return s.board
	default:
		return prompt == transcript.AskMove && !a.MayEnd
	}
}

func isSureToEnd(a Answer, r transcript.Reply) bool {
	won := transcript.Contract().Result.Won
	return slices.ContainsFunc(transcript.Only(r.Lines, transcript.Outcome), func(l transcript.Line) bool {
		return l.Near() && (a.Prompt == transcript.AskCommand || strings.HasSuffix(l.Words(), won))
	})
}

func opensWith(r transcript.Reply, prompt transcript.Kind) bool {
	i := slices.IndexFunc(r.Lines, func(l transcript.Line) bool { return l.Kind != transcript.Blank })
	return i >= 0 && r.Lines[i].Kind == prompt && r.Lines[i].Near()
}

// timedOut says how a reply ends that no silence has ended. Its last line may be
// a prompt in words of its own, or a stand-in may have missed a read: an answer will tell.
func (s *session) timedOut(a Answer, fellSilent bool) transcript.Ending {
	prompt, at := s.peek(a).Prompt()
	tries := fellSilent && !s.closed && at >= 0 && (!s.told || prompt.Near())
	s.timing.with(func() {
		s.timing.hangs = true
		s.timing.prompts[prompt.Text] = tries
	})
	if !tries {
		return transcript.Hung
	}
	s.told, s.guessed, s.patient = false, true, true
	return transcript.Waiting
}

// takeBack ends a game at the turn before, if this one shows that the solution was
// not reading there: it says nothing, or has only now got to its greeting.
func takeBack(before *transcript.Turn, turn transcript.Turn) bool {
	switch {
	case turn.Silent() && turn.Ending != transcript.Waiting:
		before.Ending, before.Status, before.Stderr = turn.Ending, turn.Status, append(before.Stderr, turn.Stderr...)
	case !before.Refused() && opensWith(turn.Reply, transcript.Greeting) && len(transcript.Only(turn.Lines, transcript.AskLength)) > 0:
		before.Ending = transcript.Hung
	default:
		return false
	}
	return true
}
