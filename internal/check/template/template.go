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
	"time"

	"bridgegame/internal/check/driver"
	"bridgegame/internal/check/process"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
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
	Root    string // of the system's own folders
	Scratch string // an empty folder, which the caller removes
	Say     *words.Missing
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
	Game driver.Solution
	// Test asks what the template's own test asks. It has nothing to start if that test could
	// not be built, or on the installed library.
	Test driver.Solution
	Name string
	Tool string // with its version, to be shown
	// IsOnLaterTools is set if those may take code that the course refuses, with no way to tell.
	IsOnLaterTools bool
	Source         *source.Files
	parser         *parser
}

// Close ends a parser that is still running.
func (s Solution) Close() { s.parser.close() }

// builder is what every step of a build goes by. No step changes it: each returns what it has made.
type builder struct {
	Machine
	folder string
	source *source.Files
	paths  *shortPaths
}

// Build prepares a folder's solution. A compile error is no error here, but part of the solution.
// What the folder or the machine lacks is an error. Without one, the caller must Close the solution.
func Build(ctx context.Context, folder string, m Machine) (Solution, error) {
	folder, m.Scratch = source.Resolved(folder), source.Resolved(m.Scratch)
	files, found := source.Read(folder)
	if !found {
		return Solution{}, Missing(m.Say.Solution.With(folder))
	}
	files.FollowGit(ctx, folder, m.Env)
	b := builder{m, folder, files, newShortPaths(folder, m.Scratch, files.All)}
	build := map[*source.Language]func(context.Context) (Solution, error){
		source.JavaScript: b.node, source.Kotlin: b.kotlin, source.Java: b.java,
	}
	s, err := build[files.Language](ctx)
	if err != nil {
		s.Close()
		return Solution{}, err
	}
	s.Name, s.Source = filepath.Base(folder), files
	if s.parser != nil {
		s.Source.ParseOnJVM = s.parser.outline
	}
	return s, nil
}

// program returns one that a tool runs on the stand-in, by a command in some folder.
func (b builder) program(tool, folder string, args ...string) driver.Solution {
	return driver.Solution{
		Start: func(bits string) (*process.Process, error) {
			env := b.with(bitsVariable, bits).Env
			return process.Command{Args: args, Env: env, Dir: folder, Keeper: b.Keeper}.Start()
		},
		NeverReached: func(start transcript.Reply, timeout time.Duration) error {
			return b.neverReached(tool, start, timeout)
		},
		HasStandIn: true, Tidy: b.paths.shorten, LearnPath: b.paths.learn, Locate: b.source.Locate,
	}
}

// with returns a builder whose tools get one more variable.
func (b builder) with(variable, value string) builder {
	b.Env = append(slices.Clip(b.Env), variable+"="+value)
	return b
}

// unbuilt returns the game and the test of a solution that cannot be started.
func (b builder) unbuilt(
	ending transcript.Ending, said string, facts ...transcript.Event,
) (game, test driver.Solution) {
	said = b.paths.shorten(said)
	built := transcript.Read(nil, []byte(said), facts...)
	built.Ending, built.Trace = ending, b.source.Locate(said).Top() // Later errors are no callers of the first.
	game = driver.Solution{Built: built, HasStandIn: true}
	return game, game
}

// write puts a file into the scratch folder.
func (b builder) write(name, content string) error {
	file := filepath.Join(b.Scratch, name)
	folderErr := os.MkdirAll(filepath.Dir(file), 0o700)
	if err := cmp.Or(folderErr, os.WriteFile(file, []byte(content), 0o600)); err != nil {
		return Missing(b.Say.Scratch.With(err))
	}
	return nil
}

func standIn(name string) string {
	content, _ := standIns.ReadFile(path.Join(standInFolder, name)) // It is embedded.
	return string(content)
}
