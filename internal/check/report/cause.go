package report

import (
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/transcript"
)

// cause is the usual reason for what was seen. It is offered only as a likely one, under
// a failure or a note, and creates neither.
type cause struct {
	sentence string
	at       transcript.Stack // its line, if that is known
}

// causes is the one table of them. The first row that fits is taken, so those that
// explain a crash by its own message come before those that go by earlier calls.
var causes = []func(Report, judge.Finding) (cause, bool){
	Report.lacksEntry,
	Report.lacksMain,
	Report.importsAsAModule,
	Report.requiresInOtherCase,
	Report.losesThis,
	Report.requiresEachOther,
	Report.closesEarly,
	Report.doesNotWait,
	Report.triesOutsideTheCallback,
	Report.drawsWithoutEnd,
	Report.fillsTheHeap,
}

// cause returns the likely cause of a finding, if it has one. It takes a stand-in's
// events and the source to know.
func (r Report) cause(f judge.Finding) (cause, bool) {
	if r.Folder == nil {
		return cause{}, false
	}
	for _, row := range causes {
		if c, ok := row(r, f); ok {
			return c, true
		}
	}
	return cause{}, false
}

// thrown returns the message of the finding's crash, or nothing if it is none.
func (r Report) thrown(f judge.Finding) string {
	if !isCrash(f) {
		return ""
	}
	return r.errorMessage(f.Last().Reply)
}

// lacksEntry is seen when App.js exports no App, or Application is not in its package.
func (r Report) lacksEntry(f judge.Finding) (cause, bool) {
	failsToStart := len(f.Game.Turns) == 1 && f.EndingMatters && f.Last().Ending.Broke()
	if !failsToStart || len(f.Last().Told(transcript.LacksEntry)) == 0 {
		return cause{}, false
	}
	line, at := r.Folder.EntryLine()
	return cause{r.Say.Causes.LacksLine.With(line), transcript.Stack{at}}, true
}

// lacksMain is seen when the main class has no method that Java can start.
func (r Report) lacksMain(f judge.Finding) (cause, bool) {
	if len(f.Last().Told(transcript.LacksMain)) == 0 {
		return cause{}, false
	}
	return cause{r.Say.Causes.LacksMain.With(r.Folder.MainLine()), r.Folder.Main()}, true
}

// importsAsAModule is seen when Node stumbles over "import" or "export".
func (r Report) importsAsAModule(f judge.Finding) (cause, bool) {
	message := r.thrown(f)
	isAboutModules := strings.Contains(message, "import statement") || strings.Contains(message, "token 'export'")
	return cause{sentence: r.Say.Causes.UseRequire}, strings.HasPrefix(message, "SyntaxError") && isAboutModules
}

// requiresInOtherCase is seen when a require fails, and a file differs from it only in letter case.
func (r Report) requiresInOtherCase(f judge.Finding) (cause, bool) {
	request, failed := strings.CutPrefix(r.thrown(f), "Error: Cannot find module ")
	if !failed || !hasTrace(f) {
		return cause{}, false
	}
	name, found := r.Folder.RealName(f.Last().Trace[0], strings.Trim(request, "'"))
	return cause{sentence: r.Say.Causes.LetterCase.With(name)}, found
}

// losesThis is seen when a property of undefined could not be read or set, and on that
// line it is a property of "this".
func (r Report) losesThis(f judge.Finding) (cause, bool) {
	message := r.thrown(f)
	if !strings.HasPrefix(message, "TypeError: Cannot ") || !hasTrace(f) {
		return cause{}, false
	}
	// Node 14 has the first wording, and later versions have the second.
	wording := regexp.MustCompile(`Cannot (read|set) (?:property '(.+)' of undefined|properties of undefined \(\w+ '(.+)'\))`)
	parts := wording.FindStringSubmatch(message)
	if parts == nil {
		return cause{}, false
	}
	property := regexp.QuoteMeta(parts[2]+parts[3]) + `(?:[^\pL\w$]|$)`
	if parts[1] == "set" {
		property = regexp.QuoteMeta(parts[2]+parts[3]) + `\s*=`
	}
	// If the line takes that property of anything else too, that may be what is undefined.
	code := r.Folder.Code(f.Last().Trace[0])
	count := func(pattern string) int { return len(regexp.MustCompile(pattern).FindAllString(code, -1)) }
	ofThis := count(`\bthis\.` + property)
	return cause{sentence: r.Say.Causes.LosesThis}, ofThis > 0 && ofThis == count(`\.`+property)
}

// requiresEachOther is seen when a TypeError passes through a file that has required
// another back, and so got hold of it before it had exported anything.
func (r Report) requiresEachOther(f judge.Finding) (cause, bool) {
	if !strings.HasPrefix(r.thrown(f), "TypeError") {
		return cause{}, false
	}
	for _, frame := range f.Last().Trace {
		for _, e := range transcript.Events(f.Game.Turns, transcript.RequiresBack) {
			if len(e.Callers) > 0 && e.Callers[0].File == frame.File {
				return cause{r.Say.Causes.Cycle.With(frame.File, strings.ReplaceAll(e.Detail, `\`, "/")), e.Callers[:1]}, true
			}
		}
	}
	return cause{}, false
}

// closesEarly is seen when Console.close is called while a question is open, and the game ends there.
func (r Report) closesEarly(f judge.Finding) (cause, bool) {
	at := f.Last().LastCall(transcript.ClosesEarly)
	return cause{r.Say.Causes.ClosesEarly, at}, len(at) > 0 && f.Derailed
}

// doesNotWait is seen when Console.readLine is called while a question is open, or the
// program breaks down before it could be answered.
func (r Report) doesNotWait(f judge.Finding) (cause, bool) {
	// A second question can put the whole game out of step. It explains a doubled line
	// only in its own reply, and a misspelt one never.
	var turns []transcript.Turn
	switch {
	case f.Derailed, f.RefusalTurn > 0 && !f.Flaw.IsInALine():
		turns = f.Game.Turns
	case f.Flaw == judge.OtherLines, f.Flaw == judge.PromptNotRepeated, f.Flaw == judge.NoLineEnd, f.Flaw == judge.AskedAgain:
		turns = []transcript.Turn{f.Last()}
	}
	for _, turn := range slices.Backward(turns) {
		if again := turn.Told(transcript.AsksAgain); len(again) > 0 {
			return cause{r.Say.Causes.DoesNotWait, again[0].Callers}, true
		}
	}
	open := f.Last().LastCall(transcript.Reads)
	return cause{r.Say.Causes.DoesNotWait, open}, f.Flaw == judge.RanOn && f.Last().Ending.Broke() && len(open) > 0
}

// triesOutsideTheCallback is seen when, in JavaScript, the error for a bad answer is not caught.
func (r Report) triesOutsideTheCallback(f judge.Finding) (cause, bool) {
	isUncaught := f.Flaw == judge.NotReadAgain && r.thrown(f) != "" && slices.ContainsFunc(f.Last().Stderr, func(line string) bool {
		return strings.Contains(line, transcript.ErrorMark)
	})
	return cause{r.Say.Causes.TriesOutside, f.LastRead()}, isUncaught && r.Folder.HasCallbacks()
}

// drawsWithoutEnd is seen when a stand-in has ended a loop of draws.
func (r Report) drawsWithoutEnd(f judge.Finding) (cause, bool) {
	return cause{r.Say.Causes.DrawsWithoutEnd, f.Last().LastCall(transcript.RunsAway)}, f.EndingMatters && f.Last().DrewWithoutEnd()
}

// fillsTheHeap is seen when memory has run out.
func (r Report) fillsTheHeap(f judge.Finding) (cause, bool) {
	return cause{sentence: r.Say.Causes.FillsTheHeap}, f.EndingMatters && f.Last().Ending == transcript.OutOfMemory
}
