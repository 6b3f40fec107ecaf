package check

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"bridgegame/internal/check/source"
	"bridgegame/internal/check/words"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// Target is what is to be checked: a command, or else a folder.
type Target struct {
	Program string   // the whole path of the command's program
	Command []string // as it was typed
	Folder  string
}

// NamesFolder reports whether an argument can stand for a folder. A source file stands for the
// solution that it is in, as in "check src/App.js".
func NamesFolder(arg string) bool {
	_, isFolder := folderOf(arg)
	return isFolder
}

// NamesCommand reports whether an argument can be run.
func NamesCommand(arg string) bool {
	_, err := programOf(arg)
	return err == nil
}

// folderOf lets a folder that holds a solution win over a command of its name, such as "bridge" or "java".
func folderOf(arg string) (folder string, ok bool) {
	info, err := os.Stat(arg)
	if err == nil && info.IsDir() {
		return arg, !NamesCommand(arg) || source.HasSolution(unwrapped(arg))
	}
	if err != nil || NamesCommand(arg) {
		return "", false
	}
	folder, isInASolution := source.Above(filepath.Dir(arg))
	return folder, isInASolution && source.IsCode(arg)
}

var errNoProgram = errors.New("the file is no program")

// programOf returns the whole path of the program that a name stands for.
func programOf(name string) (string, error) {
	program, err := exec.LookPath(name)
	// The user has named the program, so one in the current folder is meant.
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return "", err
	}
	if !canBeStarted(program) {
		return "", errNoProgram
	}
	return filepath.Abs(program)
}

// canBeStarted tells a program from a file that only seems to be one. Windows offers any
// file that is named with its extension, and on a disk that Windows wrote all have a run bit.
func canBeStarted(file string) bool {
	if runtime.GOOS == "windows" {
		return slices.Contains([]string{".exe", ".com", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(file)))
	}
	if !source.IsCode(file) {
		return true
	}
	code, _ := os.ReadFile(file)
	return strings.HasPrefix(string(code), "#!")
}

// Find returns what the arguments of "bridgegame check" name. Its error is in the user's words.
func Find(args []string, afterDashes bool, say *words.Missing) (Target, error) {
	if len(args) == 0 {
		if folder, found := source.Above("."); found {
			return Target{Folder: folder}, nil
		}
		return solutionIn(".", say)
	}
	folder, isFolder := folderOf(args[0])
	program, err := programOf(args[0])
	switch {
	case isFolder && len(args) == 1 && !afterDashes:
		return solutionIn(folder, say)
	case isFolder && err != nil:
		return Target{}, errors.New(say.FolderNotAlone.With(args[0]))
	case err != nil:
		return Target{}, errors.New(whyNotRunnable(args[0], err, say))
	}
	return Target{Program: program, Command: args}, nil
}

// unwrapped goes down through folders that only wrap another, as the outer folder of a zip does.
func unwrapped(folder string) string {
	const deepestWrapping = 3
	for range deepestWrapping {
		if below := subfolders(folder); len(below) == 1 && filepath.Base(below[0]) != "src" {
			folder = below[0]
		}
	}
	return folder
}

// solutionIn returns the solution in a folder. If it has none, its error gives the commands that check those nearby.
func solutionIn(folder string, say *words.Missing) (Target, error) {
	const mostNamed = 3
	inner := unwrapped(folder)
	if source.HasSolution(inner) {
		return Target{Folder: inner}, nil
	}
	nearby := pick.All(subfolders(inner), source.HasSolution)
	if above, found := source.Above(folder); found {
		nearby = []string{above}
	}
	if moved, due := source.MovedEntry(inner); moved != "" && len(nearby) == 0 {
		return Target{}, errors.New(say.Moved.With(moved, due))
	}
	message := say.Solution.With(source.Resolved(folder))
	if len(nearby) == 0 {
		return Target{}, errors.New(message + " " + say.GoToFolder)
	}
	commandFor := func(folder string) string { return text.CommandLine("bridgegame", "check", folder) }
	commands := pick.Each(nearby[:min(len(nearby), mostNamed)], commandFor)
	return Target{}, errors.New(message + " " + say.Nearby.With(strings.Join(commands, ", ")))
}

// subfolders leaves out the hidden ones, and the one that macOS adds to a zip.
func subfolders(folder string) (found []string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		isAdded := strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX"
		if entry.IsDir() && !isAdded {
			found = append(found, filepath.Join(folder, entry.Name()))
		}
	}
	return found
}

func whyNotRunnable(name string, err error, say *words.Missing) string {
	info, statErr := os.Stat(name)
	switch {
	case statErr != nil:
		return say.Command.With(name)
	case runtime.GOOS == "windows", errors.Is(err, errNoProgram):
		return say.NoProgram.With(name)
	case errors.Is(err, fs.ErrPermission), info.Mode()&0o111 == 0:
		return say.NoRunBit.With(name)
	default:
		return say.Command.With(name) + " " + say.InThisFolder.With(name)
	}
}
