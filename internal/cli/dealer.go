package cli

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/pick"
	"bridgegame/internal/record"
	"bridgegame/internal/stats"
	"bridgegame/internal/text"
	"bridgegame/internal/tui"
)

// dealer hands games to a front end, with the saver attached to those that are
// kept. Its errors are ready for the player.
type dealer struct {
	app    *app
	saving bool
	folder record.Folder
	saver  *record.Saver
	// The full screen reads beside its keys. Looking at a game's lock must not keep it from taking that game.
	locks        sync.Mutex
	latest       stats.Round // that was handed out last, among those that are saved
	figuresStamp atomic.Pointer[record.Stamp]
}

func (a *app) newDealer() *dealer {
	return &dealer{app: a, saving: a.sys.IsTerminal(Stdin) && !a.flags.NoSave, folder: a.sys.folder(), saver: record.NewSaver(a.now)}
}

func (d *dealer) hasRecords() bool { return d.saving && d.folder != record.NoFolder }

// open begins a new game. For a daily whose deciding play is unfinished, it goes on
// with that one instead.
func (d *dealer) open(g game.Playable) (stats.Round, error) {
	origin := g.Origin()
	if !d.saving || origin.Source == game.Practice {
		return stats.Round{Game: g}, nil
	}
	slot := d.folder.NewSlot(g)
	if origin.Source != game.Daily || !d.hasRecords() {
		return d.deal(slot, reading{}), nil
	}

	d.locks.Lock()
	defer d.locks.Unlock()
	read, shelf := d.read(func(record.Problem) {}) // What matters here shows when saving fails.
	deciding := read.dailies[origin].Deciding
	if deciding.IsUnderWay() {
		switch taken, err := shelf.Take(func(e record.Entry) bool { return e.Game.Origin() == origin && e.Started.Equal(deciding.Started) }); {
		case err == nil:
			return d.deal(taken, read), nil
		case errors.Is(err, record.ErrInUse):
			return stats.Round{}, tui.InUse(d.app.text.Daily.InUse)
		}
	}
	return d.deal(slot, read), nil
}

// resume goes on with the game that began at some time, or for the zero time with the latest.
func (d *dealer) resume(started time.Time, report func(record.Problem)) (stats.Round, error) {
	isWanted := func(e record.Entry) bool { return started.IsZero() || e.Started.Equal(started) }
	d.locks.Lock()
	defer d.locks.Unlock()
	read, shelf := d.read(report)
	switch slot, err := shelf.Latest(d.app.now(), isWanted); {
	case errors.Is(err, record.ErrNothingToResume):
		return stats.Round{}, failure(d.app.text.Records.NothingToResume)
	case errors.Is(err, record.ErrInUse):
		return stats.Round{}, tui.InUse(d.app.text.Records.AllInUse)
	case err != nil:
		return stats.Round{}, failure(d.app.text.Records.CannotResume.With(err))
	default:
		return d.deal(slot, read), nil
	}
}

// reading is the dailies, as they were on record at one moment.
type reading struct {
	dailies stats.Dailies
	stamp   record.Stamp
}

func (d *dealer) read(report func(record.Problem)) (reading, record.Shelf) {
	r := reading{stats.Dailies{}, d.folder.Stamp()}
	return r, d.folder.Open(func(e record.Entry) { r.dailies.Note(e.Game, e.Started, e.Played) }, report)
}

// hasChanged reports whether the records are other than when figures last read them.
func (d *dealer) hasChanged() bool {
	stamp := d.figuresStamp.Load()
	return stamp != nil && *stamp != d.folder.Stamp()
}

// figures reads all that the home screen shows.
func (d *dealer) figures() tui.Figures {
	d.figuresStamp.Store(new(d.folder.Stamp()))
	total, unfinished, warnings := d.app.figures()
	d.locks.Lock()
	defer d.locks.Unlock()
	free, isOneInUse := unfinished.Peek(d.app.now())
	playOf := func(e record.Entry) stats.Play { return stats.Play{Game: e.Game, Started: e.Started, Played: e.Played} }
	return tui.Figures{Stats: total, Unfinished: pick.Each(free, playOf), IsOneInUse: isOneInUse, Warnings: warnings}
}

// deal saves a slot's game from now on.
func (d *dealer) deal(slot *record.Slot, read reading) stats.Round {
	d.saver.Keep(slot)
	d.latest = d.roundOf(slot, read)
	return d.latest
}

// roundOf says how a slot's game stands among the dailies.
func (d *dealer) roundOf(slot *record.Slot, read reading) stats.Round {
	g, origin := slot.Game(), slot.Game().Origin()
	round := stats.Round{Game: g, Resumed: g.Actions() != "", Started: slot.Started}
	if origin.Source != game.Daily || !d.hasRecords() {
		return round
	}
	play := &dailyPlay{dealer: d, slot: slot, read: read, hadBegun: round.Resumed}
	round.Look = func() stats.Outlook { return play.refreshedOutlook(slot.Started(), g.Over()) }
	if decided := read.dailies[origin].Deciding; round.Standing() == stats.Replay && decided.IsOver() {
		look := func() stats.Outlook { return play.refreshedOutlook(decided.Started, true) }
		round.First = &stats.Round{Game: decided.Game, Look: look}
	}
	return round
}

// dailyPlay keeps a saved play of a daily abreast of what other windows play.
type dailyPlay struct {
	*dealer
	slot     *record.Slot
	read     reading
	hadBegun bool // when the records were last read
}

// refreshedOutlook reads the records again where that can matter, and returns how the play which
// began at some time stands. Only up to its first action can another window get ahead of a play, and
// only its result shows the streak. In between, a long history is not read for each of its own saves.
func (p *dailyPlay) refreshedOutlook(started time.Time, isOver bool) stats.Outlook {
	canMatter := isOver || !p.hadBegun
	if canMatter && p.folder.Stamp() != p.read.stamp {
		p.read, _ = p.dealer.read(func(record.Problem) {})
		p.hadBegun = !p.slot.Started().IsZero()
	}
	origin := p.slot.Game().Origin()
	plays := p.read.dailies[origin]
	p.slot.Follow(cmp.Or(plays.Deciding.Started, plays.First.Started))
	return p.read.dailies.Outlook(origin, started, p.app.now())
}

// warning tells of a save that failed, until one works.
func (d *dealer) warning() string { return d.warn(d.app.text.Records.CannotSave, d.saver.Err()) }

func (d *dealer) warn(sentence text.Form[error], err error) string {
	if err == nil {
		return ""
	}
	return text.WarningPrefix + text.Printable(sentence.With(inWords(err, &d.app.text.Records)))
}

// close lets go of the game, and says how it was left.
func (d *dealer) close() {
	d.saver.Close()
	a := d.app
	if err := d.saver.Unsaved(); err != nil && a.flags.TUI { // The warning went with the screen.
		a.farewell = append(a.farewell, d.warn(a.text.Records.NotSaved, err))
	}
	if !d.saver.Resumable() {
		return
	}
	// A score has been shown, perhaps as a new best, and the statistics do not have it yet.
	if left := d.latest.Game; left.Origin().Kind == game.Memory && left.Status().Score > 0 {
		a.farewell = append(a.farewell, a.text.Records.RunCountsLater)
	}
	a.farewell = append(a.farewell, d.howToGoOn())
}

// howToGoOn names a command that opens the game which was left. "resume" opens the one that was
// played last, and that is another if the player has only looked at this one.
func (d *dealer) howToGoOn() string {
	a, front, summary := d.app, text.Lines, ""
	if a.flags.TUI {
		front = text.FullScreen
	} else if a.flags.Describe {
		front = text.ByEar
	}
	if a.flags.Summary {
		summary = " --summary"
	}
	_, shelf := d.read(func(record.Problem) {})
	free, _ := shelf.Peek(a.now())
	switch standing := d.latest.Standing(); {
	case len(free) == 0 || free[0].Started.Equal(d.latest.Started()):
		return a.text.Records.Resume.With(a.text.Own(front.ResumeCommand() + summary))
	case standing == stats.Counting, standing == stats.OffDay: // Opening such a daily goes on with it.
		return a.text.Records.Resume.With(a.text.Own(text.PlayCommand(d.latest.Game, front) + summary))
	default:
		return a.text.Records.ResumeAtHome.With(a.text.Own(text.FullScreen.Command()))
	}
}
