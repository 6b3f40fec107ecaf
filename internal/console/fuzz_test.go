package console

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// FuzzInput checks the reader and the parsers against regular expressions.
func FuzzInput(f *testing.F) {
	for _, encode := range encodings {
		f.Add(encode("3\r\nU\rㅕ\n ３.5 \n\nＲ\n-020\n020\nq"))
	}
	for _, seed := range []string{"", "\xef\xbb", "\xff\xfe\x00\xd8\n\x00U", "\xfe\xff\x00", "\xef\xbc\n\xe3\x80"} {
		f.Add(seed)
	}
	lineEnd := regexp.MustCompile(`\r\n|\r|\n`)
	goodLength := regexp.MustCompile(`^0*([3-9]|1[0-9]|20)$`)
	why := &korean().Refusal

	f.Fuzz(func(t *testing.T, input string) {
		lines, err := readAll(strings.NewReader(input))
		slowLines, slowErr := readAll(iotest.OneByteReader(strings.NewReader(input)))
		if !slices.Equal(lines, slowLines) || !errors.Is(slowErr, err) {
			t.Fatalf("at once: %q, %v; byte by byte: %q, %v", lines, err, slowLines, slowErr)
		}
		isUTF16 := strings.HasPrefix(input, markUTF16LE) || strings.HasPrefix(input, markUTF16BE)
		if !isUTF16 && len(input) <= maxLine {
			want := lineEnd.Split(strings.TrimPrefix(input, markUTF8), -1)
			if last := len(want) - 1; want[last] == "" {
				want = want[:last]
			}
			if !slices.Equal(lines, want) {
				t.Fatalf("lines = %q, want %q", lines, want)
			}
		}
		for _, line := range lines {
			answer := text.Clean(line)
			length, err := parseLength(answer, why)
			if (err == nil) != goodLength.MatchString(answer) || err == nil && strconv.Itoa(length) != strings.TrimLeft(answer, "0") {
				t.Errorf("length %q = %d, %v", answer, length, err)
			}
			action, err := parseAction(answer, game.Retry, game.Quit, why)
			if (err == nil) != (answer == "R" || answer == "Q") || err == nil && action.String() != answer {
				t.Errorf("command %q = %v, %v", answer, action, err)
			}
		}
	})
}
