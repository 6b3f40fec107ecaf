package transcript

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/encoding/korean"

	"bridgegame/internal/pick"
)

// A flood is kept to so many lines from its two ends, and a line to so many columns.
const keptLines, keptColumns = 400, 1000

// screen returns the lines that a terminal would show for some bytes. Colours,
// bells and what was erased leave nothing. The last line is the one with the cursor.
func screen(printed []byte) []string {
	t := terminal{lines: [][]rune{nil}}
	parser := new(ansi.Parser)
	parser.SetParamsSize(4)
	parser.SetDataSize(1)
	for raw := range bytes.Lines(printed) {
		for s := decode(raw); s != ""; {
			r, size := utf8.DecodeRuneInString(s)
			if r == ansi.ESC {
				var sequence string
				sequence, _, size, _ = ansi.DecodeSequence(s, ansi.NormalState, parser)
				if n, _ := parser.Param(0, 0); ansi.HasCsiPrefix(sequence) {
					t.obey(sequence[len(sequence)-1], n)
				}
			} else {
				t.put(r)
			}
			s = s[max(size, 1):]
		}
	}
	return pick.Each(t.lines, func(line []rune) string { return string(line) })
}

// decode reads UTF-8, or else CP949 as a Korean Windows writes it. Output that we
// stopped may break off inside a character, and is UTF-8 all the same.
func decode(raw []byte) string {
	for end := max(len(raw)-utf8.UTFMax, 0); end < len(raw); end++ {
		if !utf8.FullRune(raw[end:]) && utf8.Valid(raw[:end]) {
			return string(raw[:end])
		}
	}
	if !utf8.Valid(raw) {
		raw, _ = korean.EUCKR.NewDecoder().Bytes(raw) // It replaces what it cannot read.
	}
	return string(raw)
}

type terminal struct {
	lines       [][]rune
	row, column int
}

func (t *terminal) put(r rune) {
	line := &t.lines[t.row]
	switch {
	case r == '\n':
		if t.row, t.column = t.row+1, 0; t.row == len(t.lines) {
			t.lines = append(t.lines, make([]rune, 0, 64))
		}
		if t.row > 2*keptLines {
			t.lines, t.row = slices.Delete(t.lines, keptLines/2, keptLines/2+keptLines), t.row-keptLines
		}
	case r == '\r':
		t.column = 0
	case r == '\b':
		t.column = max(t.column-1, 0)
	case r == '\ufeff', unicode.IsControl(r) && r != '\t', t.column >= keptColumns:
	case t.column < len(*line):
		(*line)[t.column] = r
		t.column++
	default:
		for len(*line) < t.column {
			*line = append(*line, ' ')
		}
		*line = append(*line, r)
		t.column++
	}
}

// obey follows the codes with which a line of progress is taken back.
func (t *terminal) obey(code byte, n int) {
	line := &t.lines[t.row]
	switch {
	case code == 'A':
		t.row = max(t.row-max(n, 1), 0)
	case code == 'F':
		t.row, t.column = max(t.row-max(n, 1), 0), 0
	case code == 'D':
		t.column = max(t.column-max(n, 1), 0)
	case code == 'G':
		t.column = max(n-1, 0)
	case code == 'K' && n > 0:
		*line = nil
	case code == 'K', code == 'J' && n == 0:
		*line = (*line)[:min(t.column, len(*line))]
		if code == 'J' {
			t.lines = t.lines[:t.row+1]
		}
	}
}
