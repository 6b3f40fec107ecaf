package templatetest

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
)

// Judge returns how a run of the test went, given the verdict on ordinary play.
func Judge(run transcript.Reply, play judge.Verdict) Result {
	if run.Ending == transcript.Waiting { // Every run ends in some way, so there was none.
		return Result{}
	}
	if f := judgeLoading(run, play); f.Flaw != nil {
		return Result{true, []Failure{f}}
	}
	var own, shown []Failure
	for _, part := range []*Part{MakesBridge, Wins, Refuses} {
		reply, wasAsked := part.in(run)
		f := part.judge(reply, play)
		if !wasAsked || f.Flaw == nil { // A part is not asked if an earlier one hangs.
			continue
		}
		if f.Part = part; part == MakesBridge {
			f.About = Maker
		}
		if c := shownBy(f, reply, play); len(play.Result(c).Findings) > 0 {
			f.ShownBy = c
			shown = append(shown, f)
		} else {
			own = append(own, f)
		}
	}
	return Result{true, append(own, shown...)}
}

// judgeLoading returns what keeps the test from asking anything, if something does.
func judgeLoading(run transcript.Reply, play judge.Verdict) Failure {
	loading, _ := Loading.in(run)
	f, opening := mishap(loading), play.Games[0].Turns[0]
	if run.Ending.NeverRan() {
		f = Failure{Flaw: notCompiled, Came: run.Stderr, Call: transcript.Event{Callers: run.Trace}}
		f.About = calledAtPointer(run.Stderr)
	} else if len(run.Told(asks)) == 0 {
		f = mishap(run)
	}
	f.Part = Loading

	thrown, _, _ := strings.Cut(strings.Join(f.Came, " "), " Require stack:") // Node adds a list of files to some errors.
	throwsTheSame := f.Flaw == throwsAnError && strings.Contains(strings.Join(opening.Stderr, " "), thrown)
	loopsTheSame := f.Flaw == neverEnds && opening.Ending.RanAway()
	if opening.Ending.NeverRan() || throwsTheSame || loopsTheSame {
		f.ShownBy = judge.Start
	} else if f.Flaw == notCompiled && len(run.Trace) > 0 { // The solution itself compiles only at a later level.
		f.ShownBy = judge.Version
	}
	return f
}

// calledAtPointer returns the declaration that a compile error in the test's calls is about. An
// error quotes the call, with a pointer on the line below it.
func calledAtPointer(said []string) Declaration {
	switch pointer := slices.IndexFunc(said, transcript.IsPointer); {
	case pointer < 1:
		return ""
	case strings.Contains(said[pointer-1], "main("):
		return Main
	case strings.Contains(strings.ToLower(said[pointer-1]), strings.ToLower(string(Maker))): // The class, or its variable.
		return Maker
	default:
		return Generator
	}
}

// mishap returns what kept a part from coming to its end, if something did.
func mishap(r transcript.Reply) Failure {
	for _, event := range r.Events {
		said := []string{event.Detail}
		switch event.Kind {
		case lacks:
			if strings.Contains(event.Detail, string(Maker)) {
				return Failure{Flaw: lacksSomething, Came: said, About: Maker}
			}
			return Failure{Flaw: lacksSomething, Came: said, About: Main}
		case isAModule:
			return Failure{Flaw: cannotRequire}
		case notStrict:
			return Failure{Flaw: isNotStrict, Came: said, Call: transcript.Event{Callers: event.Callers}}
		case throws:
			return Failure{Flaw: throwsAnError, Came: said, Call: event}
		case transcript.CallsExit:
			return Failure{Flaw: exits, Call: event}
		case transcript.RunsAway:
			return Failure{Flaw: neverEnds, Call: event}
		default:
		}
	}
	switch {
	case r.Ending.RanAway():
		last := r.LastCall(transcript.Prints, transcript.Reads, takesNumber)
		if last.Kind == takesNumber {
			last.Kind = transcript.Draws
		}
		return Failure{Flaw: neverEnds, Call: last}
	case r.Ending != transcript.Waiting:
		return Failure{Flaw: exits}
	default:
		return Failure{}
	}
}

func (p *Part) judge(r transcript.Reply, play judge.Verdict) Failure {
	if play.BridgesDiffer && p.ignoresTheNumbers(r) {
		return Failure{Flaw: leftToLuck}
	}
	if f := mishap(r); f.Flaw != nil {
		return f
	}
	if p == MakesBridge {
		return judgeBridge(r)
	}
	missing := p.missingFrom(strings.Join(captured(r), ""))
	if len(missing) == 0 {
		return Failure{}
	}
	came := pick.Each(captured(r), func(piece string) string { return strings.TrimRight(piece, "\r\n") })
	came = pick.All(came, func(line string) bool { return line != "" })
	wanted, _ := p.wants()
	came = came[max(len(came)-max(len(wanted), 3), 0):]
	last := r.LastCall(transcript.Warns, transcript.Reads)
	return Failure{Flaw: missesOutput, Expected: missing, Came: came, Call: last}
}

// ignoresTheNumbers reports whether a part made a bridge without the test's numbers. If that is
// random, the real test passes now and then, and ours must give the same report each time.
func (p *Part) ignoresTheNumbers(r transcript.Reply) bool {
	isAnyBridge := func(returned transcript.Event) bool { return strings.HasPrefix(returned.Detail, `["`) }
	showsBoard := len(transcript.Rows(transcript.Read([]byte(strings.Join(captured(r), "\n")), nil).Lines)) > 0
	walkedOnIt := p == Wins && showsBoard && len(r.Told(transcript.Reads)) > 1
	madeBridge := slices.ContainsFunc(r.Told(returns), isAnyBridge) || walkedOnIt
	return madeBridge && len(r.Told(takesNumber)) == 0
}

func judgeBridge(r transcript.Reply) Failure {
	want := `["` + strings.Join(strings.Split(MakesBridge.bridge(), ""), `", "`) + `"]`
	for _, returned := range r.Told(returns) {
		switch returned.Detail {
		case want:
		case "undefined", "null", "[]":
			return Failure{Flaw: getsNoBridge, Expected: []string{want}, Came: []string{returned.Detail}}
		default:
			return Failure{Flaw: getsOther, Expected: []string{want}, Came: []string{returned.Detail}}
		}
	}
	return Failure{}
}
