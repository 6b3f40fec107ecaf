package sample

import (
	"bufio"
	"context"
	"io"
	"strings"
	"time"
)

// typed is a line of input, with when it came.
type typed struct {
	text string
	at   time.Time
}

// exit is thrown to end the program from anywhere, as solutions do.
type exit int

func (s *Solution) listen(ctx context.Context) {
	s.ctx, s.lines = ctx, make(chan typed, 100)
	go func() {
		defer close(s.lines)
		for in := bufio.NewScanner(s.In); in.Scan(); {
			s.lines <- typed{in.Text(), time.Now()}
		}
	}()
}

func (s *Solution) ask(prompt string, accept func(answer string) bool) string {
	s.prompt(prompt)
	for s.refusals = 0; ; s.refusals++ {
		if answer := s.read(); accept(answer) {
			return answer
		}
		if s.refusals > 0 {
			s.stopAt("second-refusal")
		}
		s.attempts += s.count("counts-refusals")
		if message := "[ERROR] 다리의 길이나 이동할 칸을 다시 입력해주세요.\n"; s.is("errors-on-stderr") {
			s.write(s.Err, message)
		} else {
			s.print(message)
		}
		s.stopAt("refusal")
		if s.is("late-prompt") {
			s.sleep(1500 * time.Millisecond)
		}
		if !s.is("no-prompt-after-refusal") {
			s.prompt(prompt)
		}
	}
}

func (s *Solution) prompt(prompt string) {
	s.asked = time.Now()
	s.print(prompt + strings.Repeat("\n", 1-s.count("late-line-ends")))
	if s.is("prompts-twice") {
		s.print(prompt + "\n")
	}
}

// read drops a line that came before it was asked for, as Node does.
func (s *Solution) read() string {
	s.tell(s.Out, "waits")
	s.tell(s.Err, "waits")
	line := <-s.lines
	for ; line.at.Before(s.asked); line = <-s.lines {
		if line.at.IsZero() {
			panic(exit(0))
		}
	}
	if s.is("slow") {
		s.sleep(2 * time.Second)
	}
	if s.is("stalls") && s.Draw(20) == 0 { // as on a busy machine
		s.sleep(800 * time.Millisecond)
	}
	s.print(strings.Repeat("\n", s.count("late-line-ends")) + strings.Repeat(line.text+"\n", s.count("echoes")))
	return line.text
}

// runOn asks as one who takes Node's question for a call that waits.
func (s *Solution) runOn(prompt string) {
	s.print(prompt)
	s.sleep(time.Duration(s.Draw(3)) * time.Millisecond)
}

func (s *Solution) draw(n int) int {
	if s.Bits == "" {
		return s.Draw(n)
	}
	bit := s.Bits[:1]
	s.Bits = s.Bits[1:] + bit
	s.tell(s.Err, "draws\t0 1 "+bit)
	return int(bit[0] - '0')
}

func (s *Solution) tell(to io.Writer, event string) {
	if s.Bits != "" {
		s.write(to, "\x1b_standin\t"+event+"\x1b\\")
	}
}

func (s *Solution) print(out string) {
	if s.Rewrite != nil {
		out = s.Rewrite(out)
	}
	for ; s.is("in-pieces") && len(out) > 7; out = out[7:] {
		s.write(s.Out, out[:7])
		s.sleep(time.Millisecond)
	}
	s.write(s.Out, out)
}

func (s *Solution) write(to io.Writer, out string) {
	if _, err := io.WriteString(to, out); err != nil {
		panic(exit(1))
	}
}

func (s *Solution) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-s.ctx.Done():
		panic(exit(1))
	}
}

// stopAt obeys the switches crash-at-, stalled-crash-at-, hang-at-, flood-at- and end-at- a place.
func (s *Solution) stopAt(place Switch) {
	switch {
	case s.is("crash-at-" + place):
		const frame = "\tat bridge.Application.main(Application.java:7)\n"
		s.write(s.Err, "Exception in thread \"main\": crash-at-"+string(place)+"\n"+frame)
		panic(exit(1))
	case s.is("stalled-crash-at-" + place):
		s.write(s.Err, "Exception in thread \"main\": [ERROR]\n")
		s.sleep(time.Second)
		s.write(s.Err, "\tat bridge.Application.main(Application.java:7)\n")
		panic(exit(1))
	case s.is("hang-at-" + place):
		s.sleep(time.Hour)
	case s.is("flood-at-" + place):
		for {
			s.print(strings.Repeat("[ERROR] "+strings.Repeat("!", 1<<15)+"\n"+AskMove+"\n", 8))
		}
	case s.is("end-at-" + place):
		s.sleep(time.Second / 2)
		panic(exit(0))
	}
}
