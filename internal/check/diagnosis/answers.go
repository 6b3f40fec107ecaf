package diagnosis

import (
	"regexp"
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/pick"
)

// These rows of the table of causes are about bad answers.

// sort is some bad answers that have something in common, with the usual way to refuse them.
type sort struct {
	answers []string
	cause   Cause
}

// sortsAt returns the sorts of bad answer for a check. One that holds another comes after it.
func (s Subject) sortsAt(c *judge.Check) []sort {
	say := &s.Say.Causes
	if c == judge.BadLength {
		testTheText, notDigits := say.TestTheText.With(s.Source.DigitsOnly), []string{"", "a", "3a", "3.5"}
		outOfRange := []string{"2", "21", "0", "-3"}
		tail := say.TakesATail
		if s.Source.IsScript && len(s.Source.Search(regexp.MustCompile(`\bparseInt\(`))) > 0 {
			tail += " " + say.ParseInt
		}
		return []sort{
			{[]string{"3.5"}, Cause{Sentence: say.TakesAFraction + " " + testTheText}},
			{[]string{"3a", "3.5"}, Cause{Sentence: tail + " " + testTheText}},
			{outOfRange, Cause{Sentence: say.TakesOutOfRange}},
			{notDigits, Cause{Sentence: say.TakesNonDigits + " " + testTheText}},
			{slices.Concat(outOfRange, notDigits), Cause{Sentence: say.TakesOutOfRange + " " + testTheText}},
		}
	}
	letters := map[*judge.Check]string{judge.BadMove: "UD", judge.BadCommand: "RQ"}[c]
	sorts := []sort{
		{strings.Split(strings.ToLower(letters), ""), Cause{Sentence: say.TakesSmallLetters}},
		{[]string{"", letters}, Cause{Sentence: say.TakesAPart}},
	}
	class := regexp.MustCompile(`\[[` + letters + `][|,] ?[` + letters + `]\]`)
	if at := s.Source.Search(class); len(at) == 1 {
		sorts = append(sorts, sort{[]string{"|", ","}, about(say.TakesAMark, letters, s.toChange(at))})
	}
	return sorts
}

// letsSomeThrough is seen when the bad answers that get no refusal are of one sort, and others are refused.
func (s Subject) letsSomeThrough(f judge.Finding) (Cause, bool) {
	if len(f.Answers) == 0 || f.Last().HasRefusal() || !f.RefusesOthers {
		return Cause{}, false
	}
	fitting, found := pick.First(s.sortsAt(f.Check), func(each sort) bool {
		return !slices.ContainsFunc(f.Answers, func(typed string) bool { return !slices.Contains(each.answers, typed) })
	})
	fitting.cause.Identity = Identity(f.Check.ID) + Identity(strings.Join(fitting.answers, " "))
	return fitting.cause, found
}

// refusesAndGoesOn is seen when a refusal is printed, and the question is not asked again.
func (s Subject) refusesAndGoesOn(f judge.Finding) (Cause, bool) {
	last := f.Last()
	if len(f.Answers) == 0 || !last.HasRefusal() || last.Ending.Broke() {
		return Cause{}, false
	}
	return about(s.Say.Causes.NotAskedAgain, s.askAgain(), Where{last.Refusals()[0].Callers, s.Say.Roles.Printed}), true
}

// catchesNothing is seen when a JVM ends with the exception for a bad answer.
func (s Subject) catchesNothing(c crash) (Cause, bool) {
	sentence := s.Say.Causes.Uncaught.With(c.parts[0]) + " " + s.askAgain()
	return Cause{Sentence: sentence, Identity: Identity(c.parts[0])}, len(c.Answers) > 0
}

func (s Subject) askAgain() string {
	if s.Source.IsScript {
		return s.Say.Causes.AskInACallback
	}
	return s.Say.Causes.AskInALoop
}
