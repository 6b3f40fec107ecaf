package console

import (
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func asUTF16(order binary.AppendByteOrder) func(string) string {
	return func(s string) string {
		var b []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
			b = order.AppendUint16(b, unit)
		}
		return string(b)
	}
}

var encodings = map[string]func(string) string{
	"UTF-8":        func(s string) string { return s },
	"marked UTF-8": func(s string) string { return "\ufeff" + s },
	"UTF-16LE":     asUTF16(binary.LittleEndian),
	"UTF-16BE":     asUTF16(binary.BigEndian),
}

func readAll(in io.Reader) ([]string, error) {
	var lines []string
	r := newLineReader(in)
	for {
		line, err := r.next()
		if err != nil {
			return lines, err
		}
		lines = append(lines, line)
	}
}

// held is input that stays open: a read past its end would wait for ever.
type held struct {
	t    *testing.T
	sent io.Reader
}

func (h held) Read(p []byte) (int, error) {
	n, err := h.sent.Read(p)
	if err != nil {
		h.t.Error("waited for input that was not needed")
	}
	return n, err
}

func TestLineIsReturnedWithoutWaitingForMore(t *testing.T) {
	for name, encode := range encodings {
		for _, want := range []string{"", "3", "３"} {
			for _, end := range []string{"\n", "\r", "\r\n"} {
				in := held{t, iotest.OneByteReader(strings.NewReader(encode(want + end)))}
				if got, err := newLineReader(in).next(); got != want || err != nil {
					t.Errorf("%s %q: got %q, %v", name, want+end, got, err)
				}
			}
		}
	}
}

func TestOnlyAWholeMarkIsStripped(t *testing.T) {
	for _, want := range []string{"\xef", "\xef\xbb", "\xff", "\xfe"} {
		if got, err := newLineReader(held{t, strings.NewReader(want + "\n")}).next(); got != want || err != nil {
			t.Errorf("%q: got %q, %v", want, got, err)
		}
	}
}

func TestLineEndsMixFreely(t *testing.T) {
	got, err := readAll(strings.NewReader("a\r\nb\rc\n\r\r\n\nd"))
	if want := []string{"a", "b", "c", "", "", "", "d"}; !slices.Equal(got, want) || !errors.Is(err, ErrInputEnded) {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestLineLimitIs64KiBOfUTF8InEveryEncoding(t *testing.T) {
	longest := strings.Repeat("위", 21845) + "x" // 65,536 bytes
	for name, encode := range encodings {
		got, err := readAll(held{t, strings.NewReader(encode(longest + "\r\n" + longest + "x"))})
		if !slices.Equal(got, []string{longest}) || !errors.Is(err, ErrLineTooLong) {
			t.Errorf("%s: %d lines, then %v", name, len(got), err)
		}
	}
}
