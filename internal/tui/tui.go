// Package tui plays the game in full screen.
package tui

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
	"bridgegame/internal/terminal"
	"bridgegame/internal/text"
)

// framesPerSecond is the most that Bubble Tea allows. A key waits for the next
// frame, so twice the default rate halves the wait. An idle frame draws nothing.
const framesPerSecond = 120

// Options are all that the full screen needs from outside. An error from one of
// its functions is a sentence for the player.
type Options struct {
	In      io.Reader // a terminal
	Out     io.Writer // the same terminal
	Environ []string
	Colour  bool
	Text    *text.Table
	Now     func() time.Time
	Draw    game.Draw

	// Rules are those that the home screen first offers for a new bridge.
	Rules game.Rules
	// Open begins a new game. For a daily it may return the unfinished first play.
	Open func(game.Playable) (stats.Round, error)
	// Close lets go of the game, so that it can be resumed.
	Close func()
	// Warning returns a line to keep on the screen, or nothing.
	Warning func() string
	// Records is nil if no game is saved.
	Records *Records
}

// Records is the full screen's way to the saved games.
type Records struct {
	// Resume goes on with the game that began at some time, or for the zero time with the latest.
	Resume     func(started time.Time) (stats.Round, error)
	HasChanged func() bool // since Figures last read them
	// Figures reads them all, and is called beside the screen.
	Figures func() Figures
}

// Figures is what the saved games come to.
type Figures struct {
	Stats      stats.Stats
	Unfinished []stats.Play // that no other window is playing, the latest first
	IsOneInUse bool         // Another window is playing one.
	Warnings   []string     // about what was skipped
}

// InUse is the error for a game that another window is playing. It is shown only while that is so.
type InUse string

func (e InUse) Error() string { return string(e) }

// Home opens on the home screen, and is otherwise as Play.
func Home(o Options) (syscall.Signal, error) {
	m := newModel(o)
	m.goHome()
	return m.show()
}

// Play runs until the player leaves, restores the terminal, and prints the
// result of the last finished game, unless another has been played since.
// It returns the signal that ended it, if one did; Ctrl-C counts as SIGINT, and the
// loss of the terminal as SIGHUP.
func Play(o Options, round stats.Round) (syscall.Signal, error) {
	m := newModel(o)
	m.start(round)
	return m.show()
}

// show runs one Bubble Tea program for each stay in the foreground. So a game
// that is suspended, or in the background, has let go of the terminal.
func (m *model) show() (_ syscall.Signal, err error) {
	ctx, stop := terminal.UntilSignal()
	defer stop()
	for terminal.AwaitForeground(ctx) {
		if err = m.runProgram(ctx); err != nil || m.signal != 0 || m.exit != suspending {
			break
		}
		terminal.Suspend()
	}
	m.options.Close() // It saves what could not be saved before, which the result may depend on.
	return cmp.Or(m.signal, terminal.SignalOf(ctx)), cmp.Or(err, m.printResult())
}

func (m *model) runProgram(ctx context.Context) error {
	// Naming the profile also spares Bubble Tea from asking tmux for one.
	profile := colorprofile.ASCII
	if m.options.Colour {
		profile = colorprofile.ANSI
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var gone atomic.Bool
	program := tea.NewProgram(m,
		tea.WithInput(newKeyboard(m.options.In, m.options.Now, func() { gone.Store(true); cancel() })),
		tea.WithOutput(withPlainKeys(m.options.Out)),
		tea.WithEnvironment(forRenderer(m.options.Environ)),
		tea.WithFPS(framesPerSecond),
		tea.WithColorProfile(profile),
		tea.WithoutSignalHandler(),
	)
	suspend := make(chan os.Signal, 1)
	terminal.NotifySuspend(suspend)
	defer signal.Stop(suspend)
	go func() {
		for ctx.Err() == nil {
			select {
			case <-suspend:
				program.Send(suspending)
			case <-ctx.Done():
			}
		}
		program.Send(leaving)
	}()
	_, err := program.Run()
	if gone.Load() {
		m.signal = syscall.SIGHUP
	}
	return err
}

func (m *model) printResult() error {
	if m.finished == nil {
		return nil
	}
	_, err := fmt.Fprintln(m.options.Out, strings.Join(m.finished.printed(), "\n"))
	return err
}
