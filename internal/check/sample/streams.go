package sample

import (
	"bufio"
	"io"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/encoding/korean"
)

func (s *Solution) listen() {
	s.lines = make(chan typed, 1000)
	go func() {
		defer close(s.lines)
		for in := bufio.NewScanner(s.In); in.Scan(); {
			s.lines <- typed{in.Text(), time.Now()}
		}
	}()
}

// receive returns the next line, or one with no time once the input has ended.
func (s *Solution) receive() typed { return <-s.lines }

func (s *Solution) gap() string { return s.pick(NoEmptyLines, "", "\n") }

func (s *Solution) print(out string) {
	if s.is(Colours) && strings.TrimSpace(out) != "" {
		body := strings.TrimRight(out, "\n")
		out = "\x1b[1;32m" + body + "\x1b[0m" + out[len(body):]
	}
	out = s.pick(ControlCharacters, strings.ReplaceAll(out, "건너기", "건너기\a\b\x1b]0;title\a"), out)
	out = s.pick(CRLF, strings.ReplaceAll(out, "\n", "\r\n"), out)
	switch {
	case s.is(CP949):
		out, _ = korean.EUCKR.NewEncoder().String(out)
	case s.is(CLocale):
		out = strings.Map(func(r rune) rune { return map[bool]rune{true: '?', false: r}[r > unicode.MaxASCII] }, out)
	}
	for s.is(InPieces) && len(out) > 2 {
		s.write(s.Out, out[:2])
		s.sleep(time.Millisecond)
		out = out[2:]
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

func (s *Solution) hangIf(on Switch) {
	if s.is(on) {
		s.sleep(time.Hour)
	}
}

func (s *Solution) crashIf(on Switch) {
	if s.is(on) {
		s.write(s.Err, "Exception in thread \"main\": "+string(on)+"\n\tat bridge.Application.main\n")
		panic(exit(1))
	}
}
