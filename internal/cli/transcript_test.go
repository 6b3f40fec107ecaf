package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// In a transcript, "$ " gives the command, "> " a line of input, "# draws:" the
// random draws and "# " a comment. Every other line is standard output.
func TestTranscriptsMatchByteForByte(t *testing.T) {
	paths, _ := filepath.Glob("testdata/transcripts/*.txt")
	if len(paths) < 5 {
		t.Fatalf("found only %d transcripts", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			transcript, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var args, draws []string
			var input, want string
			for line := range strings.Lines(string(transcript)) {
				switch {
				case strings.HasPrefix(line, "# draws:"):
					draws = strings.Fields(line)[2:]
				case strings.HasPrefix(line, "# "):
				case strings.HasPrefix(line, "$ "):
					args = strings.Fields(line)[2:]
				case strings.HasPrefix(line, ">"):
					input += strings.TrimPrefix(line[1:], " ")
				default:
					want += line
				}
			}

			var stdout, stderr strings.Builder
			sys := testSystem(input, &stdout, &stderr)
			sys.Draw = func(int) int {
				draw := int(draws[0][0] - '0')
				draws = draws[1:]
				return draw
			}
			if code := Run(args, sys); code != exitOK || stderr.Len() > 0 || len(draws) > 0 {
				t.Errorf("exit code %d, unused draws %v, standard error %q", code, draws, &stderr)
			}
			if stdout.String() != want {
				t.Errorf("got:\n%s\nwant:\n%s", &stdout, want)
			}
		})
	}
}
