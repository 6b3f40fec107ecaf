package template

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"bridgegame/internal/check/transcript"
)

func (b *builder) java(ctx context.Context) error {
	b.spellPaths()
	for j := range b.jdks(ctx) {
		b.Tool = "JDK " + j.version
		for _, s := range b.Source.All {
			if at := firstNotUTF8(s.Text); at >= 0 {
				b.fails(transcript.NotUTF8, s.Path+":"+strconv.Itoa(1+strings.Count(s.Text[:at], "\n")))
				return nil
			}
		}
		c, err := b.copySources()
		if err != nil {
			return err
		}
		b.outlinesOn(ctx, j, "JavaOutline.java", nil)
		return b.compileJava(ctx, j, c)
	}
	return b.noJDK()
}

// compileJava compiles as Java 11. If only the JDK's own level will do, that is played,
// the rule on versions is broken, and the template's test would not compile.
func (b *builder) compileJava(ctx context.Context, j jdk, c compilation) error {
	as11 := func(c compilation) (string, error) { return b.javac(ctx, j, c, "--release", strconv.Itoa(oldestJDK)) }
	if said, failed := b.compileWithCaller(c, as11); failed != nil {
		saidAsNewer, failedAsNewer := b.javac(ctx, j, c.withoutCaller())
		if err := b.lacksSpace(said + saidAsNewer); err != nil {
			return err
		}
		if failedAsNewer != nil {
			// The errors to show are Java 11's: a newer level finds a class called Record ambiguous.
			return b.notCompiled(c, said)
		}
		// An error is its message, the line of the source, and a pointer into that line.
		const linesOfAnError = 3
		lines := transcript.Read(nil, []byte(said)).Stderr
		lines = lines[:min(len(lines), linesOfAnError)]
		b.usesNewer(strings.Join(lines, "\n"), b.firstPlace(said))
		b.TestBuilt = transcript.Reply{Ending: transcript.NotCompiled, Stderr: lines, Trace: b.firstPlace(said)}
	}
	b.playsOn(j, c, "bridge.Application")
	return nil
}

// usesNewer records that something needs a later Java than the course's.
func (b *builder) usesNewer(what string, at transcript.Stack) {
	b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.UsesNewer, Detail: what, Callers: at})
}

// firstNotUTF8 returns where javac would first stumble, or -1. It takes no byte-order mark.
func firstNotUTF8(text string) int {
	if utf8.ValidString(text) && !strings.HasPrefix(text, "\ufeff") {
		return -1
	}
	return strings.IndexAny(text, "\ufeff\ufffd")
}
