package tui

import (
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
)

// signals turns the signals that would kill the game into messages, so that it
// can restore the terminal first. Bubble Tea's own handler misses SIGHUP.
type signals chan os.Signal

func catchSignals() signals {
	s := make(signals, 1)
	s.catch()
	return s
}

func (s signals) catch() { signal.Notify(s, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP) }

func (s signals) forward(program *tea.Program) {
	for caught := range s {
		program.Send(caught)
	}
}

// followSuspension lets signals kill a suspended game. Its terminal is already
// restored, and a game that woke to handle "kill %1" would only stop again when
// it reached for the terminal from the background.
func (s signals) followSuspension(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.SuspendMsg:
		signal.Stop(s)
	case tea.ResumeMsg:
		s.catch()
	}
	return msg
}

func (s signals) close() {
	signal.Stop(s)
	close(s)
}
