package console

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// maxLine is the longest line accepted, in bytes of UTF-8 and without its line
// end. It bounds the memory that a wrong file on standard input can take.
const maxLine = 64 << 10

// The ways in which readable input can fail to finish a game.
var (
	ErrInputEnded  = errors.New("input ended before the game did")
	ErrLineTooLong = errors.New("line of input is too long")
)

const (
	markUTF8    = "\xEF\xBB\xBF"
	markUTF16LE = "\xFF\xFE"
	markUTF16BE = "\xFE\xFF"
)

// lineReader splits input into lines of UTF-8.
//
// It never waits for a byte that it does not need, because the player is
// waiting too. That rules out unicode.BOMOverride, which wants three bytes when
// "3\n" has two, and any look at what follows a CR.
type lineReader struct {
	in      *bufio.Reader
	started bool // the byte-order mark has been dealt with
	afterCR bool // an LF now would be the rest of a line end
	line    []byte
}

// newLineReader reads nothing yet. Once in has ended or failed, it must go on
// saying so.
func newLineReader(in io.Reader) *lineReader {
	return &lineReader{in: bufio.NewReader(in)}
}

// next returns the next line, without its LF, CRLF or CR.
func (r *lineReader) next() (string, error) {
	if !r.started {
		r.started = true
		r.chooseEncoding()
	}
	r.line = r.line[:0]
	for {
		b, err := r.in.ReadByte()
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case errors.Is(err, io.EOF) && len(r.line) > 0:
			return string(r.line), nil
		case errors.Is(err, io.EOF):
			return "", ErrInputEnded
		case err != nil:
			return "", err
		case endsCRLF:
			continue
		case b == '\n' || b == '\r':
			return string(r.line), nil
		case len(r.line) == maxLine:
			return "", ErrLineTooLong
		}
		r.line = append(r.line, b)
	}
}

func (r *lineReader) chooseEncoding() {
	switch {
	case r.startsWith(markUTF8):
		_, _ = r.in.Discard(len(markUTF8)) // The mark is buffered, so this cannot fail.
	case r.startsWith(markUTF16LE), r.startsWith(markUTF16BE):
		// The decoder takes the byte order from the mark.
		decoder := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder()
		r.in = bufio.NewReader(decoder.Reader(r.in))
	}
}

// startsWith waits for one more byte only while all before it match the mark.
func (r *lineReader) startsWith(mark string) bool {
	for n := 1; n <= len(mark); n++ {
		start, err := r.in.Peek(n)
		if err != nil || !strings.HasPrefix(mark, string(start)) {
			return false
		}
	}
	return true
}
