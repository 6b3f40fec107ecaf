package template

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

const (
	nodeLibrary = "@woowacourse/mission-utils"
	oldestNode  = 14
	// libraryVariable names the installed library's file, for a solution that runs on it.
	libraryVariable = "BRIDGEGAME_LIBRARY"
)

// manifest is what we read of a package.json.
type manifest struct {
	Type, Version, Main           string
	Dependencies, DevDependencies map[string]string
	isBroken                      bool // It is no JSON.
}

func readManifest(folder string) (m manifest, ok bool) {
	data, err := os.ReadFile(filepath.Join(folder, "package.json"))
	if err != nil {
		return m, false
	}
	// Node will say what is wrong with it.
	_, m.isBroken = errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &m))
	return m, true
}

func (b *builder) findNode(ctx context.Context) error {
	if _, err := exec.LookPath("node"); err != nil {
		return Missing(b.Say.Node.With(oldestNode))
	}
	said, err := b.ask(ctx, "node", "--version")
	if err != nil {
		return err
	}
	// A version manager may say something of its own first.
	said = regexp.MustCompile(`(?m)^v\d.*`).FindString(said)
	if major(said) < oldestNode {
		return Missing(b.Say.Node.With(oldestNode))
	}
	b.Tool = "Node " + version(said)
	return nil
}

func (b *builder) node(ctx context.Context) error {
	if err := b.findNode(ctx); err != nil {
		return err
	}
	b.noteNewerSyntax()
	own, _ := readManifest(b.folder)
	library, installed := b.installedLibrary()
	wanted := major(own.Dependencies[nodeLibrary] + " " + own.DevDependencies[nodeLibrary] + " " + installed.Version)
	file := ""
	// The stand-in is for the template: CommonJS, and the library's first version.
	if usesLibrary := slices.ContainsFunc(b.Source.All, func(s source.File) bool { return strings.Contains(s.Text, nodeLibrary) }); own.Type == "module" || wanted > 1 {
		if b.HasStandIn = false; usesLibrary && library == "" {
			return Missing(b.Say.Modules)
		} else if usesLibrary {
			file = filepath.Join(library, cmp.Or(installed.Main, "index.js"))
		}
	}
	b.Env = append(slices.Clip(b.Env), libraryVariable+"="+file)
	const heap = "--max-old-space-size=" + heapMiB
	b.Start = b.starter(b.folder, "node", heap, "--require", filepath.Join(b.Scratch, standInFolder, "play.cjs"), b.Source.Entry())
	if b.HasStandIn {
		parts := testArguments(transcript.Loading, transcript.MakesBridge, transcript.Wins, transcript.Refuses)
		b.StartTest = b.starter(b.folder, append([]string{"node", heap, filepath.Join(b.Scratch, standInFolder, "test.cjs")}, parts...)...)
	}
	for _, name := range []string{"tell.cjs", "load.cjs", "library.cjs", "watch.cjs", "play.cjs", "test.cjs"} {
		if err := b.write(path.Join(standInFolder, name), standIn(name)); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) installedLibrary() (folder string, _ manifest) {
	for above := range source.Upwards(b.folder) {
		folder = filepath.Join(above, "node_modules", nodeLibrary)
		if m, ok := readManifest(folder); ok {
			return folder, m
		}
	}
	return "", manifest{}
}
