package sample

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/txtar"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

// Transcript reads a game that is written as plain text. Each line is standard
// output, unless it starts with one of these:
//
//	> U                       what was typed
//	! text                    a line of standard error
//	" "\x1b[K"                output as a Go string, with no line end added
//	$ exited                  how the game ended, if not waiting: exited, crashed, hung, left-open or not-compiled
//	~ UDU                     the bridge that a stand-in dictates
//	@ reads; ; src/App.js:3   an event: its kind, its detail and its frames
//	= src/App.js              a file of the source begins
//	+ code                    a line of that file
func Transcript(plain string) (t transcript.Transcript) {
	var (
		typed, stdout, stderr string
		events                []transcript.Event
	)
	files := Source(plain)
	end := func(ending transcript.Ending) {
		reply := transcript.Read([]byte(stdout), []byte(stderr), events...)
		reply.Ending, reply.Status, reply.Trace = ending, "exit status 1", files.Locate(transcript.RootCause(stderr))
		t.Turns = append(t.Turns, transcript.Turn{Typed: typed, Reply: reply})
		stdout, stderr, events = "", "", nil
	}
	for line := range strings.Lines(plain) {
		switch mark, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); mark {
		case ">":
			end(transcript.Waiting)
			typed = rest
		case "!":
			stderr += rest + "\n"
		case `"`:
			unquoted, _ := strconv.Unquote(rest)
			stdout += unquoted
		case "~":
			t.Dictated = rest
		case "@":
			e := transcript.ParseEvent(strings.ReplaceAll(rest, "; ", "\t"))
			e.Callers, e.Row = files.Locate(e.Frames), strings.Count(stdout, "\n")
			events = append(events, e)
		case "=", "+":
			continue // Source reads these.
		case "$":
			end(map[string]transcript.Ending{
				"exited": transcript.Exited, "crashed": transcript.Crashed,
				"hung": transcript.Hung, "left-open": transcript.LeftOpen, "not-compiled": transcript.NotCompiled,
			}[rest])
			return t
		default:
			stdout += line
		}
	}
	end(transcript.Waiting)
	return t
}

// Source returns the files that such a text carries. Each ends in empty lines, so that a
// frame can name a line which the test has no need to write.
func Source(plain string) *source.Files {
	files := &source.Files{OnDisk: map[string]string{}}
	for _, written := range strings.Split("\n"+plain, "\n= ")[1:] {
		name, _, _ := strings.Cut(written, "\n")
		var text strings.Builder
		for line := range strings.Lines(written) {
			if code, isCode := strings.CutPrefix(line, "+ "); isCode {
				text.WriteString(code)
			}
		}
		files.Add(name, name, text.String()+strings.Repeat("\n", 99))
	}
	return files
}

// Archives returns the archives in a test's folder testdata, by their paths. It panics if there
// is none, since such a test would assert nothing.
func Archives() map[string]*txtar.Archive {
	archives := map[string]*txtar.Archive{}
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			panic(err)
		}
		archives[filepath.ToSlash(path)] = archive
	}
	if len(archives) == 0 {
		panic("there is no archive in testdata")
	}
	return archives
}
