package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"bridgegame/internal/record"
)

// play starts the game that the flags describe.
func (a *app) play(cmd *cobra.Command, front frontEnd) error {
	setup, err := a.readPlan(cmd)
	if err != nil {
		return err
	}
	if err := a.refuseDescribeOnScreen(cmd, front); err != nil {
		return err
	}
	if front == fullScreen && (!a.hasTerminal(front) || a.terminalIsDumb()) {
		return usageError(a.text.Usage.NoScreen.With("bridgegame"))
	}
	k := &keeper{app: a, rules: setup.Rules, saving: readsTerminal(a.Stdin) && !flagNoSave.isOn(cmd)}
	if setup.Bridge.Len() > 0 {
		k.start(setup)
	}
	return a.run(cmd, front, k)
}

// resume goes on with a saved game.
func (a *app) resume(cmd *cobra.Command) error {
	front, say := dialogue, &a.text.Records
	if flagTUI.isOn(cmd) {
		front = fullScreen
	}
	if err := a.refuseDescribeOnScreen(cmd, front); err != nil {
		return err
	}
	folder, hasFolder := a.folder()
	switch {
	case !a.hasTerminal(front):
		return failure(say.NoTerminal)
	case front == fullScreen && a.terminalIsDumb():
		return usageError(a.text.Usage.NoScreen.With("bridgegame resume"))
	case !hasFolder:
		return failure(say.NoFolder)
	}

	slot, err := folder.Resume(a.reportProblem)
	switch {
	case errors.Is(err, record.ErrNothingToResume):
		return failure(say.NothingToResume)
	case errors.Is(err, record.ErrInUse):
		return failure(say.AllInUse)
	case err != nil:
		return failure(say.CannotResume.With(err))
	}
	k := &keeper{app: a, rules: slot.Game().Setup().Rules, saving: true}
	k.keep(slot)
	return a.run(cmd, front, k)
}

func (a *app) refuseDescribeOnScreen(cmd *cobra.Command, front frontEnd) error {
	if front == fullScreen && flagDescribe.isOn(cmd) {
		return usageError(a.text.Usage.DescribeScreen)
	}
	return nil
}

func (a *app) hasTerminal(front frontEnd) bool {
	return readsTerminal(a.Stdin) && (front == dialogue || writesTerminal(a.Stdout))
}

func (a *app) terminalIsDumb() bool { return a.Getenv("TERM") == "dumb" }
