package cli

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/charmbracelet/x/term"

	"bridgegame/internal/game"
	"bridgegame/internal/record"
)

// System is the world outside the program. A test passes its own.
type System struct {
	Stdin  io.Reader
	Stdout io.Writer
	Stderr io.Writer
	Getenv func(name string) string
	Now    func() time.Time
	Draw   game.Draw
}

// RealSystem returns the world of the running process.
func RealSystem() System {
	return System{
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		Getenv: os.Getenv,
		Now:    time.Now,
		Draw:   rand.IntN,
	}
}

func readsTerminal(r io.Reader) bool {
	file, ok := r.(*os.File)
	return ok && term.IsTerminal(file.Fd())
}

func writesTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && readsTerminal(file)
}

// folder returns where games are saved, if the environment names a place.
func (s System) folder() (record.Folder, bool) {
	if own := s.Getenv("BRIDGEGAME_HOME"); own != "" {
		return record.Folder(own), true
	}
	base, below := s.Getenv("HOME"), ".local/share"
	switch xdg := s.Getenv("XDG_DATA_HOME"); {
	case filepath.IsAbs(xdg): // The XDG specification says to ignore a relative path.
		base, below = xdg, ""
	case runtime.GOOS == "windows":
		base, below = s.Getenv("LOCALAPPDATA"), ""
	case runtime.GOOS == "darwin":
		below = "Library/Application Support"
	}
	return record.Folder(filepath.Join(base, below, "bridgegame")), base != ""
}
