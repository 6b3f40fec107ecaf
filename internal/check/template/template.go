// Package template turns a folder made from one of the assignment's templates into
// a solution that can be played. It runs on a stand-in for the assignment's library,
// which answers its draws and says when it waits. Nothing is written into the folder.
package template

import (
	"cmp"
	"context"
	"embed"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/text"
)

//go:embed standin
var standIns embed.FS

// standInFolder holds the stand-ins, both in this package and in the scratch folder.
const standInFolder = "standin"

// bitsVariable gives a stand-in the answers to the draws.
const bitsVariable = "BRIDGEGAME_BITS"

// heapMiB bounds the heap of each start. A right solution needs a few MiB, and a loop that
// fills a list would take all that the machine has, in six starts at once.
const heapMiB = "64"

// Missing says why a folder cannot be checked, and what to do about it.
type Missing string

func (m Missing) Error() string { return string(m) }

// Machine is what a build needs from outside.
type Machine struct {
	Env     []string
	Getenv  func(name string) string
	Home    string
	Scratch string // an empty folder, which the caller removes
	Say     *text.Missing
	Keeper  *process.Keeper
	// Patience is how long a tool may take to tell its version, before it is taken to hang.
	Patience time.Duration
	// OnCompile hears that a compiler has been started, which may take minutes.
	OnCompile func()
	// WantsOutlines is set if every file is going to be parsed, so that this can begin at once.
	WantsOutlines bool
}

// Solution is a folder that is ready to be played.
type Solution struct {
	driver.Solution
	Name string
	Tool string // with its version
	// TemplateTool is the version that the template is for, where a compile error may be down to that.
	TemplateTool string
	Source       *source.Files
	// Close ends a parser that is still running.
	Close func()
}

type builder struct {
	Machine
	Solution
	folder string
	// jdkRefusal is the error of the first javac that was found and did not run.
	jdkRefusal error
	// unanswered is set once a tool has hung. No other is run after it, and it is the build's error.
	unanswered error
}

// Build prepares a folder's solution. A compile error is no error here, but part of
// the solution; what the folder or the machine lacks is a Missing. Unless it fails, the caller must Close the solution.
func Build(ctx context.Context, folder string, m Machine) (*Solution, error) {
	b := builder{Machine: m, folder: source.Resolved(folder)}
	b.Scratch = source.Resolved(m.Scratch)
	process.ForbidCoreDumps() // Node aborts when its heap is full, in the solution's folder.
	var ok bool
	if b.Source, ok = source.Read(b.folder); !ok {
		return nil, Missing(m.Say.Solution.With(b.folder))
	}
	b.Name, b.HasStandIn, b.Close = filepath.Base(b.folder), true, func() {}
	paths := newShortPaths(b.folder, b.Scratch, b.Source.All)
	b.Tidy, b.LearnPath, b.Locate, b.NeverReached = paths.shorten, paths.learn, b.Source.Locate, b.neverReached
	build := map[source.Language]func(context.Context) error{source.JavaScript: b.node, source.Kotlin: b.kotlin, source.Java: b.java}
	err := build[b.Source.Language](ctx)
	if err != nil || b.unanswered != nil {
		b.Close()
	}
	return &b.Solution, cmp.Or(b.unanswered, err)
}

// starter returns what starts a command of the solution in some folder.
func (b *builder) starter(folder string, args ...string) driver.Starter {
	return func(bits string) (*process.Process, error) {
		return process.Command{Args: args, Env: append(slices.Clip(b.Env), bitsVariable+"="+bits), Dir: folder, Keeper: b.Keeper}.Start()
	}
}

// fails makes a solution of one that cannot be started.
func (b *builder) fails(ending transcript.Ending, said string) {
	said = b.Tidy(said)
	b.Built = transcript.Read(nil, []byte(said), b.Built.Events...)
	b.Built.Ending, b.Built.Trace = ending, b.firstPlace(said)
	b.TestBuilt = b.Built
}

// testArguments tells a stand-in the parts of the template's test, in the order in which they run.
func testArguments(parts ...transcript.TestPart) (args []string) {
	for _, part := range parts {
		numbers, answers := part.Inputs()
		args = append(args, string(part)+":"+strings.Join(numbers, ",")+":"+strings.Join(answers, ","))
	}
	return args
}

// firstPlace returns the place of a compiler's first error. Those that follow are no callers of it.
func (b *builder) firstPlace(said string) transcript.Stack {
	places := b.Source.Locate(said)
	return places[:min(len(places), 1)]
}

// write puts a file into the scratch folder.
func (b *builder) write(name, content string) error {
	file := filepath.Join(b.Scratch, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return Missing(b.Say.Scratch.With(err))
	}
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		return Missing(b.Say.Scratch.With(err))
	}
	return nil
}

func standIn(name string) string {
	content, _ := standIns.ReadFile(path.Join(standInFolder, name)) // It is embedded.
	return string(content)
}
