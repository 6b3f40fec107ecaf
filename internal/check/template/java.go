package template

import (
	"cmp"
	"context"
	"strconv"
	"strings"
	"unicode/utf8"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/transcript"
)

func (b builder) java(ctx context.Context) (s Solution, err error) {
	b = b.spellingPaths()
	j, err := b.searchJDKs().next(ctx)
	if err != nil {
		return s, err
	}
	s.Tool = "JDK " + j.version
	for _, f := range b.source.All {
		if at := firstNotUTF8(f.Text); at >= 0 {
			s.Game, s.Test = b.unbuilt(transcript.NotUTF8, f.At(f.LineOf(at))[0].String())
			return s, nil
		}
	}
	c, err := b.copySources()
	if err != nil {
		return s, err
	}
	s.parser = b.newParser(ctx, j, "JavaOutline.java", nil)
	s.Game, s.Test, err = b.compileJava(ctx, j, c, s.Tool)
	return s, err
}

// compileJava compiles as Java 11. If only the JDK's own level will do, that is played,
// the rule on versions is broken, and the template's test would not compile.
func (b builder) compileJava(
	ctx context.Context, j jdk, c compilation, tool string,
) (game, test driver.Solution, _ error) {
	const mainClass = "bridge.Application"
	as11, refused, err := c.withCaller(func(c compilation) (outcome, error) {
		return b.javac(ctx, j, c, "--release", strconv.Itoa(oldestJDK))
	})
	if err != nil {
		return game, test, err
	}
	if as11.failed == nil {
		game, test = b.onJVM(j, c, tool, mainClass, refused)
		return game, test, nil
	}

	asNewer, err := b.javac(ctx, j, c.withoutCaller())
	if err := cmp.Or(err, b.lacksSpace(as11.said+asNewer.said)); err != nil {
		return game, test, err
	}
	if asNewer.failed != nil {
		// The errors to show are Java 11's: a newer level finds a class called Record ambiguous.
		game, test = b.unbuilt(transcript.NotCompiled, as11.said, b.facts()...)
		return game, test, b.troubleIn(as11.said, c, tool)
	}
	lines, at := firstError(as11.said), b.source.Locate(as11.said).Top()
	refused = transcript.Reply{Ending: transcript.NotCompiled, Stderr: lines, Trace: at}
	game, test = b.onJVM(j, c, tool, mainClass, refused)
	newer := transcript.Event{Kind: transcript.UsesNewer, Detail: strings.Join(lines, "\n"), Callers: at}
	game.Built.Events = append(game.Built.Events, newer)
	return game, test, nil
}

// firstError returns javac's message, the line of the source, the pointer into that line, and
// the symbol below them if one is missing.
func firstError(said string) []string {
	const upToThePointer = 3
	lines := transcript.Read(nil, []byte(said)).Stderr
	if len(lines) > upToThePointer && strings.Contains(lines[upToThePointer], "symbol:") {
		return lines[:upToThePointer+1]
	}
	return lines[:min(len(lines), upToThePointer)]
}

// firstNotUTF8 returns where javac would first stumble, or -1. It takes no byte-order mark.
func firstNotUTF8(text string) int {
	if utf8.ValidString(text) && !strings.HasPrefix(text, "\ufeff") {
		return -1
	}
	return strings.IndexAny(text, "\ufeff\ufffd")
}
