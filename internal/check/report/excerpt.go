package report

import (
	"slices"
	"strings"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// replyLines is how much is shown of one reply.
const replyLines = 10

// excerpt returns the end of a finding's game. It always holds the last answer, and
// the refusal before it if there was one.
func (r Report) excerpt(f diagnosis.Fault, status judge.Status, withLastReply bool) []string {
	turns := f.Game.Turns
	if len(turns) == 0 {
		return nil
	}
	// For a failure, so many lines hold the board and the prompt before the last answer.
	earlier := 4
	if status == judge.Note {
		earlier = 1
	}
	var lines []string
	from := len(turns) - 1
	for ; from > 0 && len(lines) < earlier; from-- {
		lines = append(r.turn(turns, from-1), lines...)
	}
	switch refusal := f.RefusalTurn; {
	case refusal == 0, refusal > from, status == judge.Note:
		lines = lines[max(len(lines)-earlier, 0):]
	case refusal == from-1:
		lines = append(r.turn(turns, refusal), lines...)
	case refusal < from:
		lines = slices.Concat(r.turn(turns, refusal), []string{"..."}, lines)
	}
	last := r.turn(turns, len(turns)-1)
	if !withLastReply {
		last = last[:1]
	}
	whole := strings.Trim(strings.Join(append(lines, last...), "\n"), "\n")
	if whole == "" {
		return nil
	}
	return strings.Split(whole, "\n")
}

// turn returns an answer and its reply. Nothing is typed in a game's first turn.
func (r Report) turn(turns []transcript.Turn, i int) []string {
	lines := r.head(transcript.Texts(turns[i].Lines), replyLines)
	if i == 0 {
		return lines
	}
	return append([]string{strings.TrimSpace("> " + turns[i].Typed)}, lines...)
}

// head returns the first of some lines, so that a flood or a stack is not shown whole.
func (r Report) head(lines []string, most int) []string {
	if lines = transcript.WithoutStack(lines, r.IsOwn); len(lines) > most {
		lines = append(lines[:most], "...")
	}
	return pick.Each(lines, text.Clip)
}
