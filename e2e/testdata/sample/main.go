// Sample is the sample solution as a program. Its arguments are its switches.
// With "busy", its start takes a tenth of a second of processor time, and with
// "misspelt" its greeting lacks the full stop.
package main

import (
	"context"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"syscall"
	"time"

	"bridgegame/internal/check/sample"
)

func main() {
	s := sample.Solution{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Draw: rand.IntN}
	for _, arg := range os.Args[1:] {
		s.Switches = append(s.Switches, sample.Switch(arg))
	}
	if slices.Contains(s.Switches, "misspelt") {
		s.Rewrite = strings.NewReplacer("합니다.", "합니다").Replace
	}
	for slices.Contains(s.Switches, "busy") && processorTime() < time.Second/10 {
		continue
	}
	os.Exit(s.Play(context.Background()))
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
