package template

import (
	"cmp"
	"context"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bridgegame/internal/check/source"
	"bridgegame/internal/pick"
)

// parser gets the outlines from a program of ours, which a JDK runs from its own source. That
// happens when one is first wanted, or beside the compile if one surely will be. Whatever goes
// wrong with it costs only the outlines.
type parser struct {
	parsed func() map[string]source.Outline
	cancel func()
}

func (b builder) newParser(ctx context.Context, j jdk, program string, libraries classPath) *parser {
	const written = "outlines.txt"
	program = path.Join(standInFolder, program)
	// This JVM takes the processor from the compile, so it is made as cheap as each JDK allows.
	args := slices.Concat([]string{j.tool("java"), "-Djava.io.tmpdir=."}, compilerOptions(), []string{
		"-XX:+UseSerialGC", "-XX:+UseTransparentHugePages", "-cp", append(libraries, "lib").String(), program, written,
	})
	files, failed := b.source.Own(), b.write(program, standIn(path.Base(program)))
	if b.WantsOutlines { // The requirements count the tests.
		for _, test := range b.source.Tests() {
			files, failed = append(files, test), cmp.Or(failed, b.write(test.Path, test.Text))
		}
	}
	smallEnough := pick.All(files, func(f source.File) bool { return len(f.Text) <= source.LargestFile })
	args = append(args, pick.Each(smallEnough, func(f source.File) string { return f.Path })...)
	ctx, cancel := context.WithCancel(ctx)
	p := &parser{cancel: cancel, parsed: sync.OnceValue(func() map[string]source.Outline {
		if failed != nil || ctx.Err() != nil {
			return nil
		}
		_, _ = b.runTool(ctx, b.Scratch, longestCompile, args)
		listed, _ := os.ReadFile(filepath.Join(b.Scratch, written))
		return readOutlines(string(listed))
	})}
	if b.WantsOutlines {
		go p.parsed()
	}
	return p
}

func (p *parser) outline(f source.File) (source.Outline, error) {
	switch outline := p.parsed()[f.Path]; {
	case outline.Node == nil:
		return source.Outline{}, source.ErrNoParse
	case outline.Kind == "too-deep":
		return source.Outline{}, source.ErrTooBig
	case outline.Kind == "broken":
		return source.Outline{}, source.ErrSyntax
	default:
		return outline, nil
	}
}

// close ends the program if it is running, and waits for that. A nil parser has none.
func (p *parser) close() {
	if p != nil {
		p.cancel()
		p.parsed()
	}
}

// readOutlines reads what such a program has written. Each line is a node: its depth, its kind,
// its line, the two lines of its body, and its name as in a URL. A file is a node of depth 0,
// and its last line gives its code in the place of a name.
func readOutlines(listed string) map[string]source.Outline {
	files := map[string]source.Outline{}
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
		n := &source.Node{Kind: source.Kind(fields[1]), Name: name, Line: number(2)}
		n.BodyFrom, n.BodyTo = number(3), number(4)
		open = append(open[:number(0)], n)
		switch root := open[0]; {
		case n == root:
			files[name] = source.Outline{Node: root}
		case n.Kind == "code":
			files[root.Name] = source.Outline{Node: root, Code: name}
		default:
			parent := open[len(open)-2]
			parent.Inside = append(parent.Inside, n)
		}
	}
	return files
}
