package sample

import (
	"strconv"
	"strings"

	"bridgegame/internal/check/transcript"
)

// Transcript reads a game that is written as plain text. Each line is standard
// output, unless it starts with one of these:
//
//	> U          what was typed
//	! text       a line of standard error
//	" "\x1b[K"   output as a Go string, with no line end added
//	$ exited     how the game ended, if not waiting: exited, crashed, hung or left-open
func Transcript(plain string) (t transcript.Transcript) {
	var typed, stdout, stderr string
	end := func(ending transcript.Ending) {
		reply := transcript.Read([]byte(stdout), []byte(stderr))
		reply.Ending, reply.Status, stdout, stderr = ending, "exit status 1", "", ""
		t.Turns = append(t.Turns, transcript.Turn{Typed: typed, Reply: reply})
	}
	for line := range strings.Lines(plain) {
		switch mark, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); mark {
		case ">":
			end(transcript.Waiting)
			typed = rest
		case "!":
			stderr += rest + "\n"
		case `"`:
			unquoted, _ := strconv.Unquote(rest)
			stdout += unquoted
		case "$":
			end(map[string]transcript.Ending{"exited": transcript.Exited, "crashed": transcript.Crashed, "hung": transcript.Hung, "left-open": transcript.LeftOpen}[rest])
			return t
		default:
			stdout += line
		}
	}
	end(transcript.Waiting)
	return t
}
