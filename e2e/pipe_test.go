//go:build unix

package e2e

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const (
	askLength  = "다리의 길이를 입력해주세요."
	askMove    = "이동할 칸을 선택해주세요. (위: U, 아래: D)"
	askCommand = "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"
	finalBlock = "최종 게임 결과"
)

// piped is the game behind pipes that stay open.
type piped struct {
	t      testing.TB
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout io.ReadCloser
	lines  *bufio.Scanner
	stderr strings.Builder
}

func (u *user) pipe(args ...string) *piped {
	p := &piped{t: u.t, cmd: u.command(u.program, args...)}
	p.stdin, _ = p.cmd.StdinPipe()
	p.stdout, _ = p.cmd.StdoutPipe()
	p.lines, p.cmd.Stderr = bufio.NewScanner(p.stdout), &p.stderr
	must(u.t, p.cmd.Start())
	return p
}

// next reads up to the next prompt or the final block, and returns that line.
func (p *piped) next() string {
	p.t.Helper()
	for p.lines.Scan() {
		if line := p.lines.Text(); line == askLength || line == askMove || line == askCommand || line == finalBlock {
			return line
		}
	}
	p.t.Fatal("the output ended with no prompt")
	return ""
}

func (p *piped) answer(answer string) string {
	p.t.Helper()
	_, err := io.WriteString(p.stdin, answer)
	must(p.t, err)
	return p.next()
}

func (p *piped) endsQuietly(status int) {
	p.t.Helper()
	_ = p.cmd.Wait()
	if got := shellStatus(p.cmd.ProcessState); got != status || p.stderr.Len() > 0 {
		p.t.Errorf("status %d, want %d; standard error %q", got, status, &p.stderr)
	}
}

// cross wins by guessing Up first in each cell, and returns the bridge.
func (p *piped) cross(lineEnd string) (sides string) {
	for prompt := askMove; prompt != finalBlock; {
		side := "U"
		if prompt = p.answer(side + lineEnd); prompt == askCommand {
			side = "D"
			p.answer("R" + lineEnd)
			prompt = p.answer(side + lineEnd)
		}
		sides += side
	}
	return sides
}

func TestEachPromptArrivesBeforeItsAnswerAndTheGameExitsByItself(t *testing.T) {
	t.Parallel()
	for _, lineEnd := range []string{"\n", "\r", "\r\n"} {
		p := newUser(t).pipe()
		if first, again := p.next(), p.answer(lineEnd); first != askLength || again != askLength {
			t.Fatalf("prompts %q and %q", first, again)
		}
		p.answer("5" + lineEnd)
		if sides := p.cross(lineEnd); len(sides) != 5 {
			t.Errorf("crossed %s, want 5 cells", sides)
		}
		p.endsQuietly(0)
	}
}

func TestBridgesDifferFromRunToRun(t *testing.T) {
	t.Parallel()
	bridges := map[string]bool{}
	for range 3 {
		p := newUser(t).pipe("--length", "20")
		if prompt := p.next(); prompt != askMove {
			t.Fatalf("first prompt %q", prompt)
		}
		bridges[p.cross("\n")] = true
		p.endsQuietly(0)
	}
	if len(bridges) == 1 { // By chance, once in 2^40 runs.
		t.Errorf("every bridge was %v", bridges)
	}
}

func TestInterruptEndsAPipedGameWith130(t *testing.T) {
	t.Parallel()
	p := newUser(t).pipe()
	p.next()
	must(t, p.cmd.Process.Signal(os.Interrupt))
	p.endsQuietly(130)
}

func TestGameEndsBySIGPIPEWhenItsReaderGoesAway(t *testing.T) {
	t.Parallel()
	p := newUser(t).pipe()
	p.next()
	must(t, p.stdout.Close())
	// One answer may not do: a program that another test is starting holds
	// the pipe too, between its fork and its exec.
	for err := error(nil); err == nil; {
		_, err = io.WriteString(p.stdin, "3\n")
	}
	p.endsQuietly(141)
}

func TestReleasedProgramPlaysAndHasNoSwitchForTheClock(t *testing.T) {
	t.Parallel()
	u := newUser(t, "BRIDGEGAME_LANG=en")
	u.setClock(time.Date(1999, 1, 1, 12, 0, 0, 0, time.UTC))
	for program, isOnThatClock := range map[string]bool{program(): true, released(): false} {
		u.program = program
		stdout, _, status := u.run(answers(strings.Repeat("U", 12)+"Q"), "--daily", "--summary")
		if status != 0 || strings.Contains(stdout, "--daily=1999-01-01") != isOnThatClock {
			t.Errorf("%s: status %d, output:\n%s", program, status, stdout)
		}
	}
}
