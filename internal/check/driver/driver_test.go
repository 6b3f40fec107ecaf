package driver

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/transcript"
)

// flood plays a solution that prints without end, and pauses after each 32 KiB.
func flood(t *testing.T, pause time.Duration) {
	synctest.Test(t, func(t *testing.T) {
		start := func(string) (*process.Process, error) {
			fromOut, out := io.Pipe()
			done := make(chan struct{})
			go func() {
				defer close(done)
				for err := error(nil); err == nil; time.Sleep(pause) {
					_, err = io.WriteString(out, strings.Repeat(strings.Repeat("y", 63)+"\n", 512))
				}
			}()
			wait := func() error { <-done; return nil }
			stop := func() { _, _ = fromOut.Close(), wait() }
			return &process.Process{Stdout: fromOut, Stderr: strings.NewReader(""), Wait: wait, Stop: stop}, nil
		}
		turns, _, err := New(Solution{Start: start}, time.Minute).Play(t.Context(), "", func(transcript.Turn) (Answer, bool) { return Answer{}, false })
		if err != nil || len(turns) != 1 || turns[0].Ending != transcript.Flooded {
			t.Fatalf("%d turns, and no flood: %v", len(turns), err)
		}
	})
}

// On a busy machine, any flood has ticks between its chunks.
func TestFloodIsNotReadAgainAtEachTick(t *testing.T) {
	quick := testing.AllocsPerRun(1, func() { flood(t, 0) })
	slow := testing.AllocsPerRun(1, func() { flood(t, tick-time.Millisecond) })
	if slow > 2*quick {
		t.Errorf("%v allocations with pauses, and %v without", slow, quick)
	}
}

func TestSilenceIsWaitedOutTwiceAndThenKnown(t *testing.T) {
	for printed, needed := range map[string]time.Duration{
		"다리 길이를 입력해주세요.\n": 300 * time.Millisecond, "[ERROR] no\n": 300 * time.Millisecond, "How long?\n": time.Second,
	} {
		d, reply := New(Solution{}, time.Minute), transcript.Read([]byte(printed), nil)
		ends := func(silent time.Duration) bool {
			isOver := d.timing.isLongEnough(silent, Answer{}, reply)
			if isOver {
				d.timing.learnFromSilence(Answer{}, reply)
			}
			return isOver
		}
		if ends(needed) || !ends(needed+1) || ends(0) || !ends(300*time.Millisecond+1) || !ends(0) {
			t.Errorf("%q does not need a silence of %v", printed, needed)
		}
	}
	if New(Solution{}, time.Minute).timing.isLongEnough(time.Hour, Answer{}, transcript.Read([]byte("[ O ]\n"), nil)) {
		t.Error("a silence ends a reply that asks nothing")
	}
}
