package template

import (
	"cmp"
	"context"
	"encoding/json"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/check/transcript"
)

const (
	nodeLibrary = "@woowacourse/mission-utils"
	oldestNode  = 14
)

func (b builder) node(ctx context.Context) (Solution, error) {
	go b.newerSyntax() // Outlines are kept, so this has the files parsed while Node tells its version.
	tool, err := b.findNode(ctx)
	if err != nil {
		return Solution{}, err
	}
	library, fitsStandIn, err := b.library()
	if err != nil {
		return Solution{}, err
	}
	if err := b.writeNodeStandIn(library); err != nil {
		return Solution{}, err
	}
	node := func(args ...string) driver.Solution {
		return b.program(tool, b.folder, append([]string{"node", "--max-old-space-size=" + heapMiB}, args...)...)
	}
	standIns := filepath.Join(b.Scratch, standInFolder)
	const showRejections = "--unhandled-rejections=strict" // Node 14 would only warn of a crash in an async function.
	s := Solution{Tool: tool, Game: node(showRejections, "--require", filepath.Join(standIns, "play.cjs"), b.source.Entry)}
	s.Game.HasStandIn, s.Game.Built.Events = fitsStandIn, b.newerSyntax()
	if b.source.Manifest.Type == "module" {
		s.Test.Built = templatetest.OfAModule()
	} else if fitsStandIn {
		parts := templatetest.Arguments(
			templatetest.Loading, templatetest.MakesBridge, templatetest.Wins, templatetest.Refuses)
		s.Test = node(append([]string{filepath.Join(standIns, "test.cjs")}, parts...)...)
	}
	return s, nil
}

// writeNodeStandIn writes its scripts, and a file with what they need to know of the solution.
func (b builder) writeNodeStandIn(library string) error {
	var words []string
	for _, f := range b.source.All {
		words = slices.AppendSeq(words, strings.FieldsFuncSeq(f.Text, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r)
		}))
	}
	slices.Sort(words)
	known, err := json.Marshal(struct {
		Library string
		OnDisk  map[string]string
		Words   []string
		Node14  json.RawMessage
	}{library, b.source.OnDisk, slices.Compact(words), json.RawMessage(standIn("node14.json"))})
	for _, name := range []string{"tell.cjs", "load.cjs", "library.cjs", "watch.cjs", "newer.cjs", "play.cjs", "test.cjs"} {
		err = cmp.Or(err, b.write(path.Join(standInFolder, name), standIn(name)))
	}
	return cmp.Or(err, b.write(path.Join(standInFolder, "solution.json"), string(known)))
}

// findNode returns Node's name, with its version.
func (b builder) findNode(ctx context.Context) (string, error) {
	if _, err := exec.LookPath("node"); err != nil {
		return "", Missing(b.Say.Node.With(oldestNode))
	}
	said, err := b.ask(ctx, "node", "--version")
	if err != nil {
		return "", err
	}
	// A version manager may say something of its own first.
	said = regexp.MustCompile(`(?m)^v\d.*`).FindString(said)
	if major(said) < oldestNode {
		return "", Missing(b.Say.Node.With(oldestNode))
	}
	return "Node " + version(said), nil
}

// library tells what the solution runs on. The stand-in is for the template: CommonJS, and the
// library's first version. Any other solution that uses the library needs the file of the installed one.
func (b builder) library() (file string, fitsStandIn bool, _ error) {
	own := b.source.Manifest
	folder, installed := b.installedLibrary()
	wanted := major(own.Dependencies[nodeLibrary] + " " + own.DevDependencies[nodeLibrary] + " " + installed.Version)
	namesIt := func(f source.File) bool { return strings.Contains(f.Text, nodeLibrary) }
	switch {
	case own.Type != "module" && wanted <= 1:
		return "", true, nil
	case !slices.ContainsFunc(b.source.All, namesIt):
		return "", false, nil
	case folder == "":
		return "", false, Missing(b.Say.Modules)
	default:
		return filepath.Join(folder, cmp.Or(installed.Main, "index.js")), false, nil
	}
}

func (b builder) installedLibrary() (folder string, _ source.Manifest) {
	for _, above := range source.Upwards(b.folder) {
		folder = filepath.Join(above, "node_modules", nodeLibrary)
		if m, ok := source.ReadManifest(folder); ok {
			return folder, m
		}
	}
	return "", source.Manifest{}
}

// newerSyntax tells of the syntax that Node 14 lacks, and of the files that may have some
// because they do not parse.
func (b builder) newerSyntax() (facts []transcript.Event) {
	for _, f := range b.source.All {
		outline, err := b.source.Outline(f)
		if err != nil {
			facts = append(facts, transcript.Event{Kind: transcript.MayBeNewer, Callers: f.At(1)})
		}
		for _, n := range outline.Each(source.Newer) {
			facts = append(facts, transcript.Event{Kind: transcript.HasNewer, Detail: n.Name, Callers: f.At(n.Line)})
		}
	}
	return facts
}
