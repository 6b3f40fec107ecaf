//go:build unix

package process

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestRunDoesNotWaitForAChildThatHasLeftTheFamily(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // No passing test waits for it.
	defer cancel()
	keeper := NewKeeper()
	defer keeper.Close()
	// Job control gives the child a process group of its own.
	out, err := Command{Args: []string{"bash", "-c", "set -m; sleep 120 & echo $!"}, Keeper: keeper}.Run(ctx)
	first, _, _ := strings.Cut(string(out), "\n")
	child, _ := strconv.Atoi(first)
	if err != nil || child <= 0 {
		t.Fatalf("output %q: %v", out, err)
	}
	if err := syscall.Kill(child, syscall.SIGKILL); err != nil {
		t.Errorf("the child did not outlive its parent: %v", err)
	}
	if ctx.Err() != nil {
		t.Error("the child held the command to its limit")
	}
}
