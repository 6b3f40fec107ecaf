package judge

import (
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
)

// rules judges the assignment's rules, which a correct game can still break. They
// go by what the compiler and the games saw, and one that cannot be told is left out.
func (e *Evidence) rules(demanded bool) []Result {
	rule, stays := e.retryRule(game.Restart)
	// A solution on the installed library is watched too, though it has no stand-in.
	watched := len(transcript.Events(e.games[0].sofar.Turns, transcript.Watches)) > 0 && e.met.Has(Ended)
	unfollowed, followed := e.draws()
	told := []Result{}
	for _, r := range []struct {
		id     ID
		known  bool // if nothing broke it
		broken []Finding
	}{
		{RuleRestart, rule != "", stays},
		{RuleDraws, followed, unfollowed},
		{RuleConsole, watched, slices.Concat(e.seen(transcript.ReadsItself, ReadsItself), e.seen(transcript.PrintsItself, PrintsItself))},
		{RuleErrorPrefix, e.PassedTrials != 0, filter(e.plain, func(f Finding) bool { return f.Flaw == ErrorNotFirst })},
		{RuleNoExit, watched, e.seen(transcript.CallsExit, CallsExit)},
		{RuleVersion, watched && !e.mayBeNewer(), append(e.seen(transcript.UsesNewer, UsesNewer), e.newerSyntax()...)},
	} {
		if r.known || len(r.broken) > 0 {
			told = append(told, ruleResult(r.id, distinct(r.broken), demanded))
		}
	}
	return told
}

// ruleResult makes a broken rule a note, unless the rules are demanded.
func ruleResult(id ID, broken []Finding, demanded bool) Result {
	switch {
	case len(broken) == 0:
		return Result{ID: id, Status: Pass}
	case demanded:
		return Result{ID: id, Status: Fail, Findings: broken}
	default:
		return Result{ID: id, Status: Note, Findings: broken}
	}
}

// seen returns a finding for each event of a kind that the solution itself brought
// about, and not a library of its, in a game or in the template's test. Its place says all, so it has no game.
func (e *Evidence) seen(kind transcript.EventKind, flaw Flaw) (findings []Finding) {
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
	return append(events, e.Test.Told(kind)...)
}

// newerSyntax returns what Node 14 could not parse in the files that were loaded.
func (e *Evidence) newerSyntax() []Finding {
	loaded := transcript.Loaded(e.events(transcript.Loads))
	return filter(e.seen(transcript.HasNewer, UsesNewer), func(f Finding) bool { return slices.Contains(loaded, f.Call.Callers[0].File) })
}

// mayBeNewer reports whether code has run that could not be held against the course's version.
func (e *Evidence) mayBeNewer() bool {
	loaded := transcript.Loaded(e.events(transcript.Loads))
	return slices.ContainsFunc(e.events(transcript.MayBeNewer), func(unseen transcript.Event) bool {
		return len(unseen.Callers) == 0 || slices.Contains(loaded, unseen.Callers[0].File)
	})
}

// bridgeMaker returns the first draw of a bridge. If there is none, it returns the read
// of a length, since the bridge is made from that.
func (e *Evidence) bridgeMaker() transcript.Event {
	for _, g := range e.games {
		if draws := g.sofar.Draws(); len(draws) > 0 {
			return draws[0]
		}
	}
	return e.games[0].sofar.Turns[0].LastCall(transcript.Reads)
}

// boardsShowTheBridge reports whether the cells that we saw can be held against the
// draws. Where a solution judges or draws a move wrongly, they are not its bridge's.
func (e *Evidence) boardsShowTheBridge() bool {
	misleads := func(f Finding) bool {
		hidesAStep := f.check == board && f.Flaw != Misdrawn && f.Flaw != NoWinningBoard
		return f.check == fall || f.check == length || hidesAStep
	}
	return e.met.Has(FellFirst|FellMiddle|FellLast|WonShort) && !e.hasPlain(misleads)
}

// draws holds the cells that were seen in games with no refusal against the draws.
// It reports whether a whole bridge followed them.
func (e *Evidence) draws() (broken []Finding, followed bool) {
	trusted := e.boardsShowTheBridge()
	for _, g := range e.games {
		draws := g.sofar.Draws()
		known := g.Known
		if !e.CanRetry() {
			known = known[:g.knownBeforeRetry]
		}
		isUnwatched := !g.sofar.OnStandIn() && len(draws) == 0
		if g.refusalTurn > 0 || known == "" || isUnwatched {
			continue
		}
		f, drawn := Finding{Flaw: NotDrawn, Call: e.bridgeMaker()}, ""
		for _, draw := range draws {
			f.Flaw = OtherRange
			if side, ok := draw.Draw.Side(); ok {
				drawn += string(side)
			}
		}
		switch {
		case strings.HasPrefix(drawn, known):
			followed = followed || len(known) == g.cells
		case trusted && drawn == "":
			broken = append(broken, f)
		case trusted:
			f.Flaw, f.Expected, f.Came, f.cells = OtherBridge, []string{drawn[:min(len(drawn), len(known))]}, transcript.Plain(known), g.cells
			broken = append(broken, f)
		}
	}
	return broken, followed && !slices.ContainsFunc(e.games, Game.hasOwnBridge)
}
