package diagnosis

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/source"
	"bridgegame/internal/check/transcript"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// Cause is the usual reason for what was seen. It is offered only as a likely one, under
// a failure or a note, and creates neither.
type Cause struct {
	Sentence string
	// Code shows the remedy in a few lines, where words will not do.
	Code string
	// Where is the line to change only if an edit of that very line is the remedy. Where it is
	// empty, the finding keeps the place at which it came to light.
	Where Where
	// Identity tells it from other causes. A row gives only what its sentence names, if anything.
	Identity Identity
}

// about returns a cause whose sentence names something.
func about(sentence text.Form[string], name string, where Where) Cause {
	return Cause{Sentence: sentence.With(name), Where: where, Identity: Identity(name)}
}

func (s Subject) toChange(at transcript.Stack) Where { return Where{at, s.Say.Roles.ToChange} }

// toStartAt is for a remedy that begins on a line, and takes more than that line.
func (s Subject) toStartAt(at transcript.Stack) Where { return Where{at, s.Say.Roles.ToStartAt} }

// causes is the one table of them. A wrong cause is worse than none, so each row explains
// what went wrong in the finding's own reply, and no earlier or later effect. The first row that fits
// is taken, so those that explain a crash by its own message come before those that go by earlier calls.
var causes = []func(Subject, judge.Finding) (Cause, bool){
	Subject.hasAnotherNameInGit,
	Subject.lacksEntry,
	Subject.lacksMain,
	onCrash(`^SyntaxError.*(?:import statement|token 'export')`, Subject.importsAsAModule),
	onCrash(`^Error: Cannot find module '(.*)'$`, Subject.requiresInOtherCase),
	// Node 14 has the first wording, and later versions have the second.
	onCrash(`^TypeError: Cannot (read|set) (?:property '(.+)' of undefined|properties of undefined \(\w+ '(.+)'\))`,
		Subject.losesThis),
	onCrash(`^TypeError: (Console|Random)\.(?:readLine|print|close|pickNumberInRange) is not a function`,
		Subject.takesAnotherConsole),
	Subject.lacksTheImport,
	onCrash(`^ReferenceError: (\w+) is not defined`, Subject.lacksARequire),
	onCrash(`^TypeError`, Subject.requiresEachOther),
	Subject.usesNewerJava,
	Subject.returnsTooSoon,
	Subject.runsOnAfterTheEnd,
	Subject.closesEarly,
	Subject.doesNotWait,
	Subject.hidesABug,
	Subject.drawsAnotherNumber,
	Subject.comparesUnlikeThings,
	Subject.triesOutsideTheCallback,
	Subject.drawsWithoutEnd,
	Subject.fillsTheHeap,
	onCrash(`^java\.lang\.(NumberFormatException|IllegalArgumentException)`, Subject.catchesNothing),
	Subject.letsSomeThrough,
	Subject.refusesAndGoesOn,
}

// cause returns the likely cause of a finding, if it has one.
func (s Subject) cause(f judge.Finding) Cause {
	for i, row := range causes {
		if c, fits := row(s, f); fits {
			c.Identity = Identity(strconv.Itoa(i)) + " " + c.Identity
			c.Where.Stack = pastTheGenerator(c.Where.Stack)
			return c
		}
	}
	return Cause{}
}

// crash is a finding whose error is thrown at some place, with what a pattern has picked from its message.
type crash struct {
	judge.Finding
	at    transcript.Place
	parts []string
}

// onCrash makes a row that is tried only for a crash whose message fits a pattern.
func onCrash(message string, row func(Subject, crash) (Cause, bool)) func(Subject, judge.Finding) (Cause, bool) {
	return func(s Subject, f judge.Finding) (Cause, bool) {
		if !f.IsCrash() || !hasTrace(f) {
			return Cause{}, false
		}
		parts := regexp.MustCompile(message).FindStringSubmatch(errorMessage(f.Last().Reply))
		if parts == nil {
			return Cause{}, false
		}
		return row(s, crash{f, f.Last().Trace[0], parts[1:]})
	}
}

// lacksEntry is seen when App.js exports no App, or Application is not in its package.
func (s Subject) lacksEntry(f judge.Finding) (Cause, bool) {
	failsToStart := len(f.Game.Turns) == 1 && f.EndingMatters && f.Last().Ending.Broke()
	if !failsToStart || len(f.Last().Told(transcript.LacksEntry)) == 0 {
		return Cause{}, false
	}
	at := transcript.Stack{s.Source.EntryPlace()}
	return Cause{Sentence: s.Say.Causes.LacksLine.With(s.Source.EntryLine), Where: s.toChange(at)}, true
}

// lacksMain is seen when the main class has no method that Java can start.
func (s Subject) lacksMain(f judge.Finding) (Cause, bool) {
	if len(f.Last().Told(transcript.LacksMain)) == 0 {
		return Cause{}, false
	}
	return Cause{Sentence: s.Say.Causes.LacksMain.With(s.Source.MainLine), Where: s.toChange(s.Source.Main())}, true
}

// importsAsAModule is seen when Node stumbles over "import" or "export".
func (s Subject) importsAsAModule(c crash) (Cause, bool) {
	return Cause{Sentence: s.Say.Causes.UseRequire, Where: s.toChange(transcript.Stack{c.at})}, true
}

// losesThis is seen when a property of undefined could not be read or set, and on that
// line it is a property of "this".
func (s Subject) losesThis(c crash) (Cause, bool) {
	kind, property := source.Use, "."+c.parts[1]+c.parts[2]
	if c.parts[0] == "set" {
		kind = source.Assignment
	}
	// If the line takes that property of anything else too, that may be what is undefined.
	members := pick.All(s.Source.NamesAt(c.at, kind), func(name string) bool { return strings.HasSuffix(name, property) })
	return Cause{Sentence: s.Say.Causes.LosesThis}, slices.Equal(slices.Compact(members), []string{"this" + property})
}

// takesAnotherConsole is seen when a call of the library is not found on what a file has
// bound to its name: the whole library, for want of braces, or another module's Console.
func (s Subject) takesAnotherConsole(c crash) (Cause, bool) {
	at := s.Source.First(c.at.File, source.Required, c.parts[0])
	return about(s.Say.Causes.TakeFromLibrary, c.parts[0], s.toChange(at)), len(at) > 0
}

// lacksTheImport is seen when the first compile error is at a call of the library, in a file that does not import it.
func (s Subject) lacksTheImport(f judge.Finding) (Cause, bool) {
	if f.Flaw != judge.NotCompiled || !hasTrace(f) {
		return Cause{}, false
	}
	place := f.Last().Trace[0]
	code := source.WithoutComments(s.Source.File(place.File).Text)
	call := regexp.MustCompile(`\b(Console)\.readLine|\b(Randoms)\.pick`).FindStringSubmatch(strings.Split(code, "\n")[max(place.Line-1, 0)])
	if call == nil || regexp.MustCompile(`missionutils\.(\*|`+call[1]+call[2]+`)`).MatchString(code) {
		return Cause{}, false
	}
	if before, _, hasJavas := strings.Cut(code, "java.io.Console"); hasJavas && call[1] != "" {
		at := s.Source.File(place.File).At(1 + strings.Count(before, "\n"))
		return Cause{Sentence: s.Say.Causes.JavasConsole, Where: s.toChange(at)}, true
	}
	return about(s.Say.Causes.LacksImport, call[1]+call[2], Where{}), len(s.Source.Declaration(call[1]+call[2])) == 0
}

// lacksARequire is seen when a name is not defined, and it is that of the library, of one
// of its parts or of another file.
func (s Subject) lacksARequire(c crash) (Cause, bool) {
	name := c.parts[0]
	if name == "Console" || name == "Random" {
		return about(s.Say.Causes.TakeFromLibrary, name, Where{}), true
	}
	isAFile := slices.ContainsFunc(s.Source.All, func(file source.File) bool {
		return path.Base(file.Path) == name+".js" && file.Path != c.at.File
	})
	return about(s.Say.Causes.LacksRequire, name, Where{}), isAFile || name == "MissionUtils"
}

// requiresEachOther is seen when a TypeError is thrown at a use of what a file has required
// back, and so got hold of before it had exported anything.
func (s Subject) requiresEachOther(c crash) (Cause, bool) {
	isUsed := func(name string) bool { return slices.Contains(s.Source.NamesAt(c.at, source.Use), name) }
	for _, e := range transcript.Events(c.Game.Turns, transcript.RequiresBack) {
		isInThatFile := len(e.Callers) > 0 && e.Callers[0].File == c.at.File
		if isInThatFile && slices.ContainsFunc(s.Source.NamesAt(e.Callers[0], source.Required), isUsed) {
			other := strings.ReplaceAll(e.Detail, `\`, "/")
			sentence := s.Say.Causes.Cycle.With(c.at.File, other)
			return Cause{Sentence: sentence, Where: s.toChange(e.Callers.Top()), Identity: Identity(c.at.File + other)}, true
		}
	}
	return Cause{}, false
}

// usesNewerJava is seen when the sources compile only at a later level. It names what javac lacked at 11.
func (s Subject) usesNewerJava(f judge.Finding) (Cause, bool) {
	if f.Call.Kind != transcript.UsesNewer {
		return Cause{}, false
	}
	lacked := regexp.MustCompile(`error: (.+?) (?:are|is) not supported|symbol: +\w+ (\S+)|(?m:^[\w ]*\b(record) )`)
	parts := lacked.FindStringSubmatch(f.Call.Detail)
	if parts == nil {
		return Cause{}, false
	}
	name := strings.Join(parts[1:], "")
	cause := about(s.Say.Causes.Java11Lacks, name, Where{})
	if name == "toList()" {
		cause.Sentence += " " + s.Say.Causes.UseCollect
	}
	return cause, true
}

// hidesABug is seen when a message of the runtime stands in the output that went wrong.
func (s Subject) hidesABug(f judge.Finding) (Cause, bool) {
	message := regexp.MustCompile(`Cannot (read|set) propert|\S is not (a function|a constructor|defined|iterable)|` +
		`Assignment to constant variable|Index -?\d+ out of bounds|Cannot invoke ".*" because|NullPointerException`)
	lines := f.Came
	if f.CutsShort {
		lines = f.Last().Lines
	}
	line, found := pick.First(lines, func(l transcript.Line) bool { return message.MatchString(l.Text) })
	return Cause{Sentence: s.Say.Causes.HidesABug, Code: s.Source.Rethrow, Where: Where{line.Callers, s.Say.Roles.Printed}}, found
}

// drawsAnotherNumber is seen when the length drew more or fewer cells, and the game goes wrong just where those end.
func (s Subject) drawsAnotherNumber(f judge.Finding) (Cause, bool) {
	cells, turn := f.Game.Length()
	if cells == 0 {
		return Cause{}, false
	}
	draws := f.Game.Turns[turn].Told(transcript.Draws)
	isShort := 0 < len(draws) && len(draws) < cells
	endsThere := f.Flaw == judge.EndedEarly && f.Cell() == len(draws)
	breaksPastThem := f.CutsShort && f.Cell() == len(draws)+1
	goesOn := f.Flaw == judge.WentOn && len(draws) > cells
	isTooShort := isShort && (endsThere || breaksPastThem)
	if !isTooShort && !goesOn {
		return Cause{}, false
	}
	sentence := s.Say.Causes.DrewCells.With(cells, len(draws))
	if s.Source.IsScript && len(draws) == 1 {
		sentence += " " + s.Say.Causes.LengthIsAString
	}
	counts := Identity(fmt.Sprint(cells, len(draws)))
	return Cause{Sentence: sentence, Where: Where{draws[0].Callers, s.Say.Roles.Drawn}, Identity: counts}, true
}

// comparesUnlikeThings is seen when both sides of a cell fall.
func (s Subject) comparesUnlikeThings(f judge.Finding) (Cause, bool) {
	sentence := s.Say.Causes.Unlike
	if s.Source.NeedsEquals {
		sentence += " " + s.Say.Causes.UseEquals
	}
	return Cause{Sentence: sentence}, f.Flaw == judge.BothSidesFall
}

// drawsWithoutEnd is seen when a stand-in has ended a loop of draws.
func (s Subject) drawsWithoutEnd(f judge.Finding) (Cause, bool) {
	isOfDraws := func(loop transcript.Event) bool { return transcript.EventKind(loop.Detail) == transcript.Draws }
	return Cause{Sentence: s.Say.Causes.DrawsWithoutEnd}, f.EndingMatters && slices.ContainsFunc(f.Last().Told(transcript.RunsAway), isOfDraws)
}

// fillsTheHeap is seen when memory has run out.
func (s Subject) fillsTheHeap(f judge.Finding) (Cause, bool) {
	return Cause{Sentence: s.Say.Causes.FillsTheHeap}, f.EndingMatters && f.Last().Ending == transcript.OutOfMemory
}
