package cli

import (
	"cmp"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/charmbracelet/x/term"

	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/terminal"
)

// Stream names one of the standard streams.
type Stream int

// The standard streams.
const (
	Stdin Stream = iota
	Stdout
	Stderr
)

// System is the world outside the program. A test passes its own.
type System struct {
	Stdin      io.Reader
	Stdout     io.Writer
	Stderr     io.Writer
	IsTerminal func(Stream) bool
	Getenv     func(name string) string
	Environ    func() []string
	Now        func() time.Time
	Draw       game.Draw
	// Root is the folder below which the system's own folders lie, such as "opt".
	Root string

	// These tell something on Windows alone.
	OwnsWindow      func() bool
	DisplayLanguage func() string
}

// RealSystem returns the world of the running process.
func RealSystem() System {
	return System{
		Stdin:  os.Stdin,
		Stdout: os.Stdout,
		Stderr: os.Stderr,
		IsTerminal: func(s Stream) bool {
			return term.IsTerminal([]*os.File{os.Stdin, os.Stdout, os.Stderr}[s].Fd())
		},
		Environ: os.Environ,
		Getenv:  os.Getenv,
		Now:     time.Now,
		Draw:    rand.IntN,
		Root:    "/",

		OwnsWindow:      terminal.OwnsWindow,
		DisplayLanguage: terminal.DisplayLanguage,
	}
}

// folder returns where games are saved.
func (s System) folder() record.Folder {
	if own := s.Getenv("BRIDGEGAME_HOME"); own != "" {
		return record.Folder(own)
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
	if base == "" {
		return record.NoFolder
	}
	return record.Folder(filepath.Join(base, below, "bridgegame"))
}

func (s System) home() string {
	if runtime.GOOS == "windows" {
		return s.Getenv("USERPROFILE")
	}
	return s.Getenv("HOME")
}

// locale returns the language of the system's own messages, such as "ko_KR.UTF-8".
func (s System) locale() string {
	return cmp.Or(s.Getenv("LC_ALL"), s.Getenv("LC_MESSAGES"), s.Getenv("LANG"), s.DisplayLanguage())
}
