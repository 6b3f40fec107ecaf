package cli

import (
	"errors"
	"syscall"

	"bridgegame/internal/console"
	"bridgegame/internal/game"
	"bridgegame/internal/record"
	"bridgegame/internal/text"
	"bridgegame/internal/tui"
)

// show hands a plan to the front end that the player chose.
func (a *app) show(p plan, saver *record.Saver) (err error) {
	defer saver.Close()
	deal := func(length int) (*game.Game, error) {
		g, err := game.New(game.RandomSetup(length, p.rules, a.sys.Draw))
		if err == nil {
			a.save(saver, g)
		}
		return g, err
	}
	if a.flags.tui {
		err = a.showFullScreen(p, deal, saver)
	} else {
		err = a.showDialogue(p, deal, saver)
	}
	if saver.Resumable() {
		f := &a.flags
		manner := text.Manner{FullScreen: f.tui, Describe: f.describe, Summary: f.summary, Lang: text.Language(f.lang.typed)}
		a.farewell = append(a.farewell, a.text.Records.Resume.With(manner.ResumeCommand()))
	}
	return err
}

func (a *app) showDialogue(p plan, deal game.Dealer, saver *record.Saver) (err error) {
	o := console.Options{
		In: a.sys.Stdin, Out: a.sys.Stdout, Text: a.text, Describe: a.flags.describe, Summary: a.flags.summary,
		Notices: a.sys.Stderr, Warning: func() string { return a.warning(a.text.Records.CannotSave, saver.Err()) },
	}
	if a.saving() { // Otherwise there is nothing to say, and Ctrl-C may simply kill.
		var stop func()
		o.In, stop = catchInterrupt(o.In)
		defer stop()
	}
	if p.ask {
		err = console.Ask(o, deal)
	} else {
		err = console.Play(o, p.game)
	}
	if !errors.Is(err, errInterrupted) {
		return a.explain(err)
	}
	if a.sys.IsTerminal(Stderr) {
		a.tell("") // The terminal has echoed ^C with no line end.
	}
	return endedBy(syscall.SIGINT)
}

func (a *app) showFullScreen(p plan, deal game.Dealer, saver *record.Saver) error {
	signal, err := tui.Play(tui.Options{
		In: a.sys.Stdin, Out: a.sys.Stdout, Text: a.text, Game: p.game, Deal: deal,
		Colour:  a.sys.Getenv("NO_COLOR") == "",
		Warning: func() string { return a.warning(a.text.Records.CannotSave, saver.Err()) },
	})
	if unsaved := saver.Unsaved(); unsaved != nil { // The warning went with the screen.
		a.farewell = append(a.farewell, a.warning(a.text.Records.NotSaved, unsaved))
	}
	switch {
	case signal != 0:
		return endedBy(signal)
	case err != nil:
		return failure(a.text.Failure.Screen.With(err))
	default:
		return nil
	}
}

// warning tells of a failed save, and is empty if err is nil.
func (a *app) warning(sentence text.Form[error], err error) string {
	if err == nil {
		return ""
	}
	if errors.Is(err, record.ErrNoFolder) {
		err = errors.New(a.text.Records.NoFolder)
	}
	return text.WarningPrefix + sentence.With(err)
}
