//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

var peakProgram = sync.OnceValue(func() string { return build("peak", "./testdata/peak") })

// job is a whole run of a program, with its input from a pipe.
type job struct {
	user  *user
	argv  []string
	input string
}

func (j job) time() time.Duration {
	r, w, err := os.Pipe()
	must(j.user.t, err)
	defer func() { _ = r.Close() }()
	feed := func() {
		_, _ = w.WriteString(j.input)
		_ = w.Close()
	}
	if len(j.input) <= 4096 {
		feed() // It fits in the pipe, so the clock need not see it written.
	} else {
		go feed()
	}
	return j.user.time(r, j.argv...)
}

// time returns how long a program takes from process start to exit. Its output
// is discarded.
func (u *user) time(stdin *os.File, argv ...string) time.Duration {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Env, cmd.Stdin = u.env, stdin
	start := time.Now()
	must(u.t, cmd.Run())
	return time.Since(start)
}

func (j job) reportPeak(b *testing.B) {
	cmd := j.user.command(peakProgram(), j.argv...)
	cmd.Stdin = strings.NewReader(j.input)
	out, err := cmd.Output()
	must(b, err)
	kib, err := strconv.ParseFloat(strings.TrimSpace(string(out)), 64)
	must(b, err)
	b.ReportMetric(kib/1024, "peak-MiB")
}

// compare measures two things in turn, so that both meet the same machine, and
// reports a percentile of each and their ratio.
func compare(b *testing.B, percentile int, base, subject func() time.Duration) {
	var bases, subjects []time.Duration
	for b.Loop() {
		bases, subjects = append(bases, base()), append(subjects, subject())
	}
	milliseconds := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)*percentile/100].Seconds() * 1000
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(bases), "base-ms")
	b.ReportMetric(milliseconds(subjects), "ms")
	b.ReportMetric(milliseconds(subjects)/milliseconds(bases), "ratio")
}
