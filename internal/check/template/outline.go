package template

import (
	"context"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bridgegame/internal/check/process"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

// outlinesOn lets the source be parsed by a program of ours, which a JDK runs from its own source.
// That happens when an outline is first wanted, or beside the compile if one surely will be.
// Whatever goes wrong with it costs only the outlines.
func (b *builder) outlinesOn(ctx context.Context, j jdk, program string, libraries classPath) {
	const written = "outlines.txt"
	program = path.Join(standInFolder, program)
	// This JVM takes the processor from the compile, so it is made as cheap as each JDK allows.
	cheap := append(compilerOptions(), "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages")
	args := slices.Concat([]string{j.tool("java"), "-Djava.io.tmpdir=."}, cheap, []string{"-cp", append(libraries, "lib").String(), program, written})
	for _, f := range b.Source.Own() {
		if len(f.Text) <= source.LargestFile {
			args = append(args, f.Path)
		}
	}
	command, failed := process.Command{Args: args, Env: b.Env, Dir: b.Scratch, Keeper: b.Keeper}, b.write(program, standIn(path.Base(program)))
	ctx, cancel := context.WithCancel(ctx)
	parse := sync.OnceValue(func() map[string]*source.Node {
		ctx, cancel := context.WithTimeout(ctx, longestCompile)
		defer cancel()
		if failed != nil || ctx.Err() != nil {
			return nil
		}
		_, _ = command.Run(ctx)
		listed, _ := os.ReadFile(filepath.Join(b.Scratch, written))
		return readOutlines(string(listed))
	})
	b.Close()
	b.Close = func() { cancel(); parse() }
	b.Source.ParseOnJVM = func(f source.File) (*source.Node, error) {
		switch root, isListed := parse()[f.Path]; {
		case !isListed:
			return nil, source.ErrNoParse
		case root.Kind == "too-deep":
			return nil, source.ErrTooBig
		case root.Kind == "broken":
			return nil, source.ErrSyntax
		default:
			return root, nil
		}
	}
	if b.WantsOutlines {
		go parse()
	}
}

// readOutlines reads what such a program has written. Each line is a node: its depth, its kind,
// its line, the two lines of its body, and its name as in a URL. A file is a node of depth 0.
func readOutlines(listed string) map[string]*source.Node {
	files := map[string]*source.Node{}
	var open []*source.Node
	for line := range strings.Lines(listed) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), " ")
		number := func(i int) int {
			n, _ := strconv.Atoi(fields[i])
			return n
		}
		if len(fields) != 6 || number(0) > len(open) {
			return nil
		}
		name, _ := url.QueryUnescape(fields[5])
		n := &source.Node{Kind: source.Kind(fields[1]), Name: name, Line: number(2), BodyFrom: number(3), BodyTo: number(4)}
		open = append(open[:number(0)], n)
		if len(open) == 1 {
			files[name] = n
		} else {
			parent := open[len(open)-2]
			parent.Inside = append(parent.Inside, n)
		}
	}
	return files
}

// noteNewerSyntax tells of the syntax in JavaScript files that Node 14 lacks, and of the files
// that may have some because they do not parse.
func (b *builder) noteNewerSyntax() {
	for _, f := range b.Source.All {
		outline, err := b.Source.Outline(f)
		if err != nil {
			b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.MayBeNewer, Callers: transcript.Stack{{File: f.Path, Line: 1}}})
		}
		for n := range outline.Each(source.Newer) {
			b.Built.Events = append(b.Built.Events, transcript.Event{Kind: transcript.HasNewer, Detail: n.Name, Callers: transcript.Stack{{File: f.Path, Line: n.Line}}})
		}
	}
}
