// Package transcript is the record of one game with a solution. It turns printed
// bytes into lines, and says what each is meant to be. It knows nothing of
// processes or of time.
package transcript

import (
	"slices"
	"strings"

	"bridgegame/internal/text"
)

// Transcript is what was typed, what was printed, and how it ended.
type Transcript struct {
	Turns []Turn
	// Dictated is the bridge that a stand-in offered through its draws, if the
	// solution ran on one. The solution need not have used it.
	Dictated string
}

// OnStandIn reports whether the game ran on a stand-in for the library, which tells each call.
func (t Transcript) OnStandIn() bool { return t.Dictated != "" }

// Turn is an answer and the reply to it. Nothing is typed in a game's first.
type Turn struct {
	Typed string
	Reply
}

// Reply is all that a solution did before it wanted an answer, or ended.
type Reply struct {
	Lines   []Line
	Unended bool // the last line has no line end
	Stderr  []string
	Events  []Event
	Trace   Stack // the solution's own places that Stderr names, if it broke
	Ending  Ending
	Status  string // of a crash, such as "exit status 1"
}

// Ending is why a reply is over.
type Ending uint8

// Any but the first ends the game too.
const (
	Waiting  Ending = iota
	Exited          // with code 0
	LeftOpen        // it had nothing more to do, but its open reader would keep it running
	Crashed
	Hung
	Flooded
	Endless     // a stand-in ended a loop of its calls
	OutOfMemory // its heap was used up
	NotCompiled // Stderr holds what the compiler said
	NotUTF8     // Stderr names the source
)

// NeverRan reports whether the solution could not even be built.
func (e Ending) NeverRan() bool { return e == NotCompiled || e == NotUTF8 }

// RanAway reports whether the solution went on without asking or ending, until it
// was stopped. Such a game can take far longer than any other.
func (e Ending) RanAway() bool {
	return slices.Contains([]Ending{Hung, Flooded, Endless, OutOfMemory}, e)
}

// Broke reports whether the solution failed in a way that it did not choose, so that
// its standard error may say where.
func (e Ending) Broke() bool { return e == Crashed || e.RanAway() || e.NeverRan() }

// MaxOutput bounds what one start may print, on both streams together.
const MaxOutput = 1 << 20

// Read makes a reply of what was printed on the two streams, and of what a stand-in told.
func Read(stdout, stderr []byte, events ...Event) Reply {
	r := Reply{Events: events}
	printed, calls := screen(stdout), r.Told(Prints, Reads)
	if r.Unended = printed[len(printed)-1] != ""; !r.Unended {
		printed = printed[:len(printed)-1]
	}
	for row, s := range printed {
		s, noisy := strings.CutSuffix(s, scannerNoise)
		isOnlyNoise := noisy && s == ""
		if isOnlyNoise || isWarning(s) {
			continue
		}
		r.Unended = r.Unended || noisy
		for _, l := range split(s) {
			l.Callers = printerOf(row, calls)
			r.Lines = append(r.Lines, l)
		}
	}
	keepBest(r.Lines)
	r.Stderr = slices.DeleteFunc(screen(stderr), func(s string) bool {
		return strings.TrimSpace(s) == "" || isWarning(s)
	})
	return r
}

// The assignment's Java library prints this after a prompt on Java 16 and
// later. On earlier ones it makes the JVM warn.
const scannerNoise = "unable to determine if the scanner is closed."

func isWarning(s string) bool {
	isAboutTheLibrary := strings.HasPrefix(s, "WARNING: ") && containsAny(s, "illegal", "reflective", "missionutils")
	// A JVM announces the options that it takes from the environment.
	announcesOptions := strings.HasPrefix(strings.TrimPrefix(s, "NOTE: "), "Picked up ") &&
		strings.Contains(s, "_OPTIONS: ")
	return isAboutTheLibrary || announcesOptions
}

func containsAny(s string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, part) })
}

// Refusals returns the lines of either stream that hold the mark of an error.
func (r Reply) Refusals() []Line {
	lines := Only(r.Lines, Refusal)
	for _, s := range r.Stderr {
		if strings.Contains(s, ErrorMark) {
			lines = append(lines, Line{Text: s, Kind: Refusal, Callers: r.LastCall(Warns).Callers})
		}
	}
	return lines
}

// HasRefusal reports whether the reply holds a line with the mark of an error.
func (r Reply) HasRefusal() bool { return len(r.Refusals()) > 0 }

// Prompt returns the line that is most like a prompt, and its index. With none
// that is, it returns the last line that is like nothing, or else an index of -1.
func (r Reply) Prompt() (Line, int) {
	for _, kinds := range [][]Kind{{AskLength, AskMove, AskCommand}, {Extra}} {
		for i, l := range slices.Backward(r.Lines) {
			if slices.Contains(kinds, l.Kind) && !IsFrame(l.Text) {
				return l, i
			}
		}
	}
	return Line{}, -1
}

// Concludes reports whether the reply ends in a final block, or in some of one.
// While the solution waits, one such line may be a hint.
func (r Reply) Concludes() bool {
	prompt, at := r.Prompt()
	if !prompt.Near() || r.Ending != Waiting {
		at = 0
	}
	final := len(Only(r.Lines[at:], Heading, Outcome, Count))
	return final > 1 || final == 1 && r.Ending != Waiting
}

// Stopped reports whether the solution simply had nothing more to do.
func (r Reply) Stopped() bool { return r.Ending == Exited || r.Ending == LeftOpen }

// Silent reports whether nothing was printed that can be seen, but the rest of a stack trace.
func (r Reply) Silent() bool {
	return len(Only(r.Lines, Blank)) == len(r.Lines) && !slices.ContainsFunc(r.Stderr, func(s string) bool {
		return !IsFrame(s)
	})
}

// Garbled reports whether Hangul has come out as question marks, or as the mark
// for bytes that are not text.
func (r Reply) Garbled() bool {
	printed := strings.Join(Texts(r.Lines), "")
	return strings.Count(printed, "\ufffd") > 5 || strings.Contains(printed, "?? ??") && !text.HasHangul(printed)
}
