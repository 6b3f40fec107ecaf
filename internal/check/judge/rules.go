package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/check/words"
	"bridgegame/internal/game"
	"bridgegame/internal/pick"
)

// These are the assignment's rules, which a correct game can still break. They go by what
// the compiler and the games saw.
var (
	Restart = &Check{
		ID: "restart", Words: func(t *words.Topics) words.Topic { return t.Restart },
		tell: func(e *Evidence) telling {
			rule, stays := e.retryRule(game.Restart)
			return telling{stays, rule != ""}
		},
	}
	Draws = &Check{
		ID: "draws", Words: func(t *words.Topics) words.Topic { return t.Draws },
		tell: (*Evidence).draws,
	}
	Console = &Check{
		ID: "console", Words: func(t *words.Topics) words.Topic { return t.Console },
		tell: forbids(
			call{transcript.ReadsItself, func(f *words.Flaws) words.Flaw { return f.ReadsItself }},
			call{transcript.PrintsItself, func(f *words.Flaws) words.Flaw { return f.PrintsItself }},
		),
	}
	ErrorPrefix = &Check{
		ID: "error-prefix", Words: func(t *words.Topics) words.Topic { return t.ErrorPrefix },
		Ground: WrongForm,
		tell: func(e *Evidence) telling {
			late := pick.All(e.plain, func(f Finding) bool { return f.Flaw == ErrorNotFirst })
			return telling{late, e.PassedTrials != 0}
		},
	}
	NoExit = &Check{
		ID: "no-exit", Words: func(t *words.Topics) words.Topic { return t.NoExit },
		tell: forbids(call{transcript.CallsExit, func(f *words.Flaws) words.Flaw { return f.CallsExit }}),
	}
	Version = &Check{
		ID: "version", Words: func(t *words.Topics) words.Topic { return t.Version },
		tell: (*Evidence).version, Ground: NeedsNewer,
	}
)

// rules are in the order of the report.
var rules = []*Check{Restart, Draws, Console, ErrorPrefix, NoExit, Version}

// telling is what can be told of a rule. One that is neither broken nor seen to hold is left out.
type telling struct {
	broken  []Finding
	wasSeen bool
}

// call is one that a rule forbids: the event by which a stand-in tells of it, and what is said of it.
type call struct {
	event transcript.EventKind
	say   func(*words.Flaws) words.Flaw
}

// forbids tells a rule that holds while the solution makes none of some calls.
func forbids(calls ...call) func(*Evidence) telling {
	return func(e *Evidence) telling {
		t := telling{wasSeen: e.wasWatched()}
		for _, c := range calls {
			t.broken = append(t.broken, e.seen(c.event, &Flaw{Words: c.say, CallIsWrong: true})...)
		}
		return t
	}
}

// wasWatched reports whether calls were told for a whole game. That is so on the installed library too.
func (e *Evidence) wasWatched() bool {
	return len(transcript.Events(e.games[0].sofar.Turns, transcript.Watches)) > 0 && e.met.Has(Ended)
}

// seen returns a finding for each event of a kind that the solution itself brought about, and
// not a library of its. Its place says all, so it has no game.
func (e *Evidence) seen(kind transcript.EventKind, flaw *Flaw) (findings []Finding) {
	for _, event := range e.events(kind) {
		if len(event.Callers) > 0 {
			details := strings.FieldsFunc(event.Detail, func(r rune) bool { return r == '\n' })
			findings = append(findings, Finding{Flaw: flaw, Came: transcript.Plain(details...), Call: event})
		}
	}
	return findings
}

func (e *Evidence) events(kind transcript.EventKind) (events []transcript.Event) {
	for _, g := range e.games {
		events = append(events, transcript.Events(g.sofar.Turns, kind)...)
	}
	return append(events, e.Elsewhere.Told(kind)...)
}

var usesNewer = &Flaw{
	Words: func(f *words.Flaws) words.Flaw { return f.UsesNewer },
	Shows: InWhatCame, CallIsWrong: true,
}

// version tells what needs a later version than the course's. What stands in one file counts
// only if that file was loaded.
func (e *Evidence) version() telling {
	loaded := transcript.Loaded(e.events(transcript.Loads))
	hasRun := func(code transcript.Event) bool {
		return len(code.Callers) == 0 || slices.Contains(loaded, code.Callers[0].File)
	}
	syntax := pick.All(e.seen(transcript.HasNewer, usesNewer), func(f Finding) bool { return hasRun(f.Call) })
	mayBeNewer := slices.ContainsFunc(e.events(transcript.MayBeNewer), hasRun)
	return telling{append(e.seen(transcript.UsesNewer, usesNewer), syntax...), e.wasWatched() && !mayBeNewer}
}
