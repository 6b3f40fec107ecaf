package diagnosis

import (
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
)

// Cause is the usual reason for what was seen. It is offered only as a likely one, under
// a failure or a note, and creates neither.
type Cause struct {
	Sentence string
	At       transcript.Stack // its line, if that is known
}

// causes is the one table of them. The first row that fits is taken, so those that
// explain a crash by its own message come before those that go by earlier calls.
var causes = []func(Subject, judge.Finding) (Cause, bool){
	Subject.lacksEntry,
	Subject.lacksMain,
	Subject.importsAsAModule,
	Subject.requiresInOtherCase,
	Subject.losesThis,
	Subject.requiresEachOther,
	Subject.closesEarly,
	Subject.doesNotWait,
	Subject.triesOutsideTheCallback,
	Subject.drawsWithoutEnd,
	Subject.fillsTheHeap,
}

// cause returns the likely cause of a finding, if it has one.
func (s Subject) cause(f judge.Finding) Cause {
	for _, row := range causes {
		if c, fits := row(s, f); fits {
			return c
		}
	}
	return Cause{}
}

// thrown returns the message of the finding's crash, or nothing if it is none.
func thrown(f judge.Finding) string {
	if !f.IsCrash() {
		return ""
	}
	return errorMessage(f.Last().Reply)
}

// lacksEntry is seen when App.js exports no App, or Application is not in its package.
func (s Subject) lacksEntry(f judge.Finding) (Cause, bool) {
	failsToStart := len(f.Game.Turns) == 1 && f.EndingMatters && f.Last().Ending.Broke()
	if !failsToStart || len(f.Last().Told(transcript.LacksEntry)) == 0 {
		return Cause{}, false
	}
	return Cause{s.Say.Causes.LacksLine.With(s.Source.EntryLine), transcript.Stack{s.Source.EntryPlace()}}, true
}

// lacksMain is seen when the main class has no method that Java can start.
func (s Subject) lacksMain(f judge.Finding) (Cause, bool) {
	if len(f.Last().Told(transcript.LacksMain)) == 0 {
		return Cause{}, false
	}
	return Cause{s.Say.Causes.LacksMain.With(s.Source.MainLine), s.Source.Main()}, true
}

// importsAsAModule is seen when Node stumbles over "import" or "export".
func (s Subject) importsAsAModule(f judge.Finding) (Cause, bool) {
	message := thrown(f)
	isAboutModules := strings.Contains(message, "import statement") || strings.Contains(message, "token 'export'")
	return Cause{Sentence: s.Say.Causes.UseRequire}, strings.HasPrefix(message, "SyntaxError") && isAboutModules
}

// requiresInOtherCase is seen when a require fails, and a file differs from it only in letter case.
func (s Subject) requiresInOtherCase(f judge.Finding) (Cause, bool) {
	request, failed := strings.CutPrefix(thrown(f), "Error: Cannot find module ")
	if !failed || !hasTrace(f) {
		return Cause{}, false
	}
	name, found := s.Source.RealName(f.Last().Trace[0], strings.Trim(request, "'"))
	return Cause{Sentence: s.Say.Causes.LetterCase.With(name)}, found
}

// losesThis is seen when a property of undefined could not be read or set, and on that
// line it is a property of "this".
func (s Subject) losesThis(f judge.Finding) (Cause, bool) {
	message := thrown(f)
	if !strings.HasPrefix(message, "TypeError: Cannot ") || !hasTrace(f) {
		return Cause{}, false
	}
	// Node 14 has the first wording, and later versions have the second.
	wording := regexp.MustCompile(`Cannot (read|set) (?:property '(.+)' of undefined|properties of undefined \(\w+ '(.+)'\))`)
	parts := wording.FindStringSubmatch(message)
	if parts == nil {
		return Cause{}, false
	}
	property := regexp.QuoteMeta(parts[2]+parts[3]) + `(?:[^\pL\w$]|$)`
	if parts[1] == "set" {
		property = regexp.QuoteMeta(parts[2]+parts[3]) + `\s*=`
	}
	// If the line takes that property of anything else too, that may be what is undefined.
	code := s.Source.Code(f.Last().Trace[0])
	count := func(pattern string) int { return len(regexp.MustCompile(pattern).FindAllString(code, -1)) }
	ofThis := count(`\bthis\.` + property)
	return Cause{Sentence: s.Say.Causes.LosesThis}, ofThis > 0 && ofThis == count(`\.`+property)
}

// requiresEachOther is seen when a TypeError passes through a file that has required
// another back, and so got hold of it before it had exported anything.
func (s Subject) requiresEachOther(f judge.Finding) (Cause, bool) {
	if !strings.HasPrefix(thrown(f), "TypeError") {
		return Cause{}, false
	}
	for _, frame := range f.Last().Trace {
		for _, e := range transcript.Events(f.Game.Turns, transcript.RequiresBack) {
			if len(e.Callers) > 0 && e.Callers[0].File == frame.File {
				return Cause{s.Say.Causes.Cycle.With(frame.File, strings.ReplaceAll(e.Detail, `\`, "/")), e.Callers[:1]}, true
			}
		}
	}
	return Cause{}, false
}

// closesEarly is seen when Console.close is called while a question is open, and the game ends there.
func (s Subject) closesEarly(f judge.Finding) (Cause, bool) {
	at := f.Last().LastCall(transcript.ClosesEarly)
	return Cause{s.Say.Causes.ClosesEarly, at}, len(at) > 0 && f.Derailed
}

// doesNotWait is seen when Console.readLine is called while a question is open, or the
// program breaks down before it could be answered.
func (s Subject) doesNotWait(f judge.Finding) (Cause, bool) {
	// A second question can put the whole game out of step. It explains a doubled line
	// only in its own reply, and a misspelt one never.
	var turns []transcript.Turn
	switch {
	case f.Derailed, f.RefusalTurn > 0 && f.Flaw.Shows != judge.InALine:
		turns = f.Game.Turns
	case f.Flaw == judge.OtherLines, f.Flaw == judge.PromptNotRepeated, f.Flaw == judge.NoLineEnd, f.Flaw == judge.AskedAgain:
		turns = []transcript.Turn{f.Last()}
	}
	for _, turn := range slices.Backward(turns) {
		if again := turn.Told(transcript.AsksAgain); len(again) > 0 {
			return Cause{s.Say.Causes.DoesNotWait, again[0].Callers}, true
		}
	}
	open := f.Last().LastCall(transcript.Reads)
	return Cause{s.Say.Causes.DoesNotWait, open}, f.Flaw == judge.RanOn && f.Last().Ending.Broke() && len(open) > 0
}

// triesOutsideTheCallback is seen when, in JavaScript, the error for a bad answer is not caught.
func (s Subject) triesOutsideTheCallback(f judge.Finding) (Cause, bool) {
	isUncaught := f.Flaw == judge.NotReadAgain && thrown(f) != "" && slices.ContainsFunc(f.Last().Stderr, func(line string) bool {
		return strings.Contains(line, transcript.ErrorMark)
	})
	return Cause{s.Say.Causes.TriesOutside, lastRead(f)}, isUncaught && s.Source.Language == source.JavaScript
}

// drawsWithoutEnd is seen when a stand-in has ended a loop of draws.
func (s Subject) drawsWithoutEnd(f judge.Finding) (Cause, bool) {
	return Cause{s.Say.Causes.DrawsWithoutEnd, f.Last().LastCall(transcript.RunsAway)}, f.EndingMatters && f.Last().DrewWithoutEnd()
}

// fillsTheHeap is seen when memory has run out.
func (s Subject) fillsTheHeap(f judge.Finding) (Cause, bool) {
	return Cause{Sentence: s.Say.Causes.FillsTheHeap}, f.EndingMatters && f.Last().Ending == transcript.OutOfMemory
}
