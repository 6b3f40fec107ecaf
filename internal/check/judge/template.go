package judge

import (
	"cmp"
	"slices"
	"strings"

	"bridgegame/internal/check/transcript"
	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// testFindings returns a finding for each part of the template's own test that fails. The
// course gives zero for that, and a game can play well and fail it. Those that no check
// or rule of the verdict has shown come first.
func (e *Evidence) testFindings(v Verdict) (failed []Finding) {
	if f := e.judgeLoading(); f.Flaw != NoFlaw {
		return []Finding{f}
	}
	for _, part := range []transcript.TestPart{transcript.MakesBridge, transcript.Wins, transcript.Refuses} {
		reply, wasAsked := e.Test.Part(part)
		f := e.judgePart(part, reply)
		if !wasAsked || f.Flaw == NoFlaw { // A part is not asked if an earlier one hangs.
			continue
		}
		f.Part = part
		if id := e.shownBy(f, reply); len(v.Result(id).Findings) > 0 {
			f.ShownBy = id
		}
		failed = append(failed, f)
	}
	slices.SortStableFunc(failed, func(a, b Finding) int { return min(len(a.ShownBy), 1) - min(len(b.ShownBy), 1) })
	return failed
}

// judgeLoading returns what keeps the test from asking anything, if something does.
func (e *Evidence) judgeLoading() Finding {
	loading, _ := e.Test.Part(transcript.Loading)
	f, opening := mishap(loading), e.games[0].sofar.Turns[0]
	if e.Test.Ending.NeverRan() {
		f = Finding{Flaw: TestNotCompiled, Came: transcript.Plain(e.Test.Stderr...), Call: transcript.Event{Callers: e.Test.Trace}}
	} else if len(e.Test.Told(transcript.Asks)) == 0 {
		f = mishap(e.Test)
	}
	f.Part = transcript.Loading

	throwsTheSame := f.Flaw == TestThrows && strings.Contains(strings.Join(opening.Stderr, " "), firstWords(f.Came[0].Text))
	loopsTheSame := f.Flaw == TestNeverEnds && opening.Ending.RanAway()
	if failsSoInPlay := opening.Ending.NeverRan() || throwsTheSame || loopsTheSame; failsSoInPlay {
		f.ShownBy = start
	}
	return f
}

// firstWords returns enough of an error to know it by. Node adds a list of files to some.
func firstWords(thrown string) string {
	words, _, _ := strings.Cut(thrown, " Require stack:")
	return words
}

// mishap returns what kept a part from coming to its end, if something did.
func mishap(r transcript.Reply) Finding {
	flaws := map[transcript.EventKind]Flaw{
		transcript.Lacks: TestLacks, transcript.NotStrict: TestNotStrict, transcript.Throws: TestThrows,
		transcript.CallsExit: TestExits, transcript.RunsAway: TestNeverEnds,
	}
	for _, event := range r.Events {
		switch flaw := flaws[event.Kind]; flaw {
		case NoFlaw:
			continue
		case TestExits, TestNeverEnds:
			return Finding{Flaw: flaw, Call: event}
		default:
			return Finding{Flaw: flaw, Came: transcript.Plain(event.Detail), Call: event}
		}
	}
	switch {
	case r.Ending.RanAway():
		return Finding{Flaw: TestNeverEnds, Call: r.LastCall(transcript.Prints, transcript.Reads, transcript.TakesNumber)}
	case r.Ending != transcript.Waiting:
		return Finding{Flaw: TestExits}
	default:
		return Finding{}
	}
}

func (e *Evidence) judgePart(part transcript.TestPart, r transcript.Reply) Finding {
	if e.isLeftToLuck(part, r) {
		return Finding{Flaw: TestLeftToLuck}
	}
	if f := mishap(r); f.Flaw != NoFlaw {
		return f
	}
	if part == transcript.MakesBridge {
		return judgeBridge(r)
	}
	pieces := r.Captured()
	missing := missingFrom(strings.Join(pieces, ""), part)
	if len(missing) == 0 {
		return Finding{}
	}
	var came []string
	for _, piece := range pieces {
		if line := strings.TrimRight(piece, "\r\n"); line != "" {
			came = append(came, line)
		}
	}
	shown := max(len(wantedIn(part)), 3)
	came = came[max(len(came)-shown, 0):]
	return Finding{Flaw: TestMissesOutput, Expected: missing, Came: transcript.Plain(came...), Call: r.LastCall(transcript.Warns, transcript.Reads)}
}

// isLeftToLuck reports whether a part made a random bridge without the test's numbers.
// The real test then passes now and then, and ours must give the same report each time.
func (e *Evidence) isLeftToLuck(part transcript.TestPart, r transcript.Reply) bool {
	isAnyBridge := func(returned transcript.Event) bool { return strings.HasPrefix(returned.Detail, `["`) }
	showsBoard := len(transcript.Rows(transcript.Read([]byte(strings.Join(r.Captured(), "\n")), nil).Lines)) > 0
	walkedOnIt := part == transcript.Wins && showsBoard && len(r.Told(transcript.Reads)) > 1
	madeBridge := slices.ContainsFunc(r.Told(transcript.Returns), isAnyBridge) || walkedOnIt
	return madeBridge && e.bridges.differ && len(r.Told(transcript.TakesNumber)) == 0
}

func judgeBridge(r transcript.Reply) Finding {
	want := `["` + strings.Join(strings.Split(transcript.MakesBridge.Bridge(), ""), `", "`) + `"]`
	for _, returned := range r.Told(transcript.Returns) {
		if returned.Detail != want {
			return Finding{Flaw: TestGetsOtherBridge, Expected: []string{want}, Came: transcript.Plain(returned.Detail)}
		}
	}
	return Finding{}
}

// missingFrom returns the texts that a part looks for in some output, and does not find.
// Two rows that are not in their order are both missing.
func missingFrom(output string, part transcript.TestPart) []string {
	wanted := wantedIn(part)
	rows := slices.DeleteFunc(slices.Clone(wanted), func(s string) bool { return !strings.HasSuffix(s, " ]") })
	isInOrder := slices.IsSortedFunc(rows, func(a, b string) int { return cmp.Compare(strings.Index(output, a), strings.Index(output, b)) })
	return slices.DeleteFunc(wanted, func(s string) bool {
		isMisplaced := !isInOrder && slices.Contains(rows, s)
		return strings.Contains(output, s) && !isMisplaced
	})
}

// wantedIn returns what a part that plays looks for: the mark of a refusal, or the final block of its win.
func wantedIn(part transcript.TestPart) []string {
	if part == transcript.Refuses {
		return []string{transcript.ErrorMark}
	}
	bridge, _ := game.ParseBridge(part.Bridge())
	g, _ := game.Replay(game.Setup{Bridge: bridge, Rules: game.DefaultRules(), Source: game.Practice}, game.Actions(part.Bridge())) // It keeps the rules.
	return slices.Concat([]string{transcript.Heading.Sentence()}, strings.Split(text.Board(g), "\n"), transcript.Contract().Verdict(g))
}
