package template

import (
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"bridgegame/internal/check/transcript"
)

func (b *builder) java(ctx context.Context) error {
	b.readSources("src/main/java", ".java")
	b.spellPaths()
	for j := range b.jdks(ctx) {
		b.Tool = "JDK " + j.version
		for _, s := range b.sources {
			if at := firstNotUTF8(s.text); at >= 0 {
				b.fails(transcript.NotUTF8, s.path+":"+strconv.Itoa(1+strings.Count(s.text[:at], "\n")))
				return nil
			}
		}
		c, err := b.copySources()
		if err != nil {
			return err
		}
		if said, err := b.javac(ctx, j, c, "--release", "11"); err != nil {
			// The errors to show are Java 11's: a newer level finds a class called Record ambiguous.
			if _, err := b.javac(ctx, j, c); err != nil {
				return b.notCompiled(c, said)
			}
			lines := strings.SplitAfter(strings.ReplaceAll(said, "\r", ""), "\n")
			b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.UsesNewer, Detail: strings.Join(lines[:min(len(lines), 3)], ""), Callers: b.firstPlace(said)})
		}
		b.playsOn(j, c, "bridge.Application")
		return nil
	}
	return b.noJDK()
}

// firstNotUTF8 returns where javac would first stumble, or -1. It takes no byte-order mark.
func firstNotUTF8(text string) int {
	if utf8.ValidString(text) && !strings.HasPrefix(text, "\ufeff") {
		return -1
	}
	return strings.IndexAny(text, "\ufeff\ufffd")
}
