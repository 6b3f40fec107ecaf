// Package tui plays the game in full screen.
package tui

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// framesPerSecond is the most that Bubble Tea allows. A key waits for the next
// frame, so twice the default rate halves the wait. An idle frame draws nothing.
const framesPerSecond = 120

// Options are all that the full screen needs from outside.
type Options struct {
	In     io.Reader // a terminal
	Out    io.Writer // the same terminal
	Text   *text.Table
	Colour bool

	// Game is the first game. If it is nil, the player picks a length. Deal
	// starts a game of that length, and every game after the first.
	Game *game.Game
	Deal game.Dealer

	// Warning returns a line to keep on the screen, or nothing.
	Warning func() string
}

// Play runs until the player leaves, restores the terminal, and prints the
// result of the last finished game. It returns the signal that ended it, if one
// did; Ctrl-C counts as SIGINT.
func Play(o Options) (syscall.Signal, error) {
	// Naming the profile also spares Bubble Tea from asking tmux for one.
	profile := colorprofile.ASCII
	if o.Colour {
		profile = colorprofile.ANSI
	}
	m := newModel(o)
	signals := catchSignals()
	defer signals.close()
	program := tea.NewProgram(m,
		tea.WithInput(o.In),
		tea.WithOutput(o.Out),
		tea.WithFPS(framesPerSecond),
		tea.WithColorProfile(profile),
		tea.WithoutSignalHandler(),
		tea.WithFilter(signals.followSuspension),
	)
	go signals.forward(program)
	_, err := program.Run()
	return m.signal, cmp.Or(err, m.printResult())
}

func (m *model) printResult() error {
	g := m.finished
	if g == nil {
		return nil
	}
	lines := append(m.text.FinalBlock(g, text.Board(g)), m.text.SummaryBlock(g)...)
	_, err := fmt.Fprintln(m.options.Out, strings.Join(lines, "\n"))
	return err
}
