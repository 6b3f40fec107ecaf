package diagnosis

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/templatetest"
	"bridgegame/internal/pick"
)

// closing says what was left out, and last whether the work can be handed in. Only a folder is
// known to be the assignment's, so a command gets none of this.
func (s Subject) closing(d Diagnosis, loaded []string) (sentences []string) {
	if s.Source == nil {
		return nil
	}
	say, wasTested := &s.Say.Closing, d.Row(templatetest.Rule).Status != ""
	if d.Row(judge.Version).Status == "" {
		sentences = append(sentences, s.whyNoVersion(d))
	}
	switch {
	case !wasTested:
		sentences = append(sentences, say.NotAsked.With(s.Source.Test))
	case len(d.broken(judge.FailsTheTest, judge.NeedsNewer)) == 0:
		sentences = append(sentences, say.TestPasses)
	}
	switch form := d.broken(judge.WrongForm); {
	case len(d.broken(judge.FailsTheTest, judge.NeedsNewer)) > 1:
		return append(sentences, say.ZeroByBoth)
	case len(d.broken(judge.FailsTheTest)) > 0:
		return append(sentences, say.ZeroByTest)
	case len(d.broken(judge.NeedsNewer)) > 0:
		return append(sentences, say.ZeroByVersion)
	case len(form) > 0:
		return append(sentences, say.WrongForm.With(strings.Join(form, ", ")), say.ZeroByForm)
	case !d.Passed() || slices.ContainsFunc(d.Rules, d.IsBrokenRule):
		return append(sentences, say.NotReady)
	case !wasTested || d.Row(judge.Version).Status == "":
		return append(sentences, say.StillOpen)
	}
	const mostNamed = 3
	files := s.Source.Uncommitted(loaded)
	if len(files) > mostNamed {
		files = append(files[:mostNamed], "...")
	}
	if len(files) > 0 {
		return append(sentences, say.Uncommitted.With(strings.Join(files, ", ")))
	}
	return append(sentences, say.NothingFound, say.OwnTests.With(s.Source.Test))
}

func (s Subject) whyNoVersion(d Diagnosis) string {
	say := &s.Say.Closing
	hasEndedAGame := d.Row(judge.Exit).Status != judge.Skipped
	switch {
	case s.IsOnLaterTools:
		return say.VersionOfKotlin.With(s.Tool, s.Source.CourseCompiler)
	case hasEndedAGame && s.Source.IsScript:
		return say.VersionUnparsed
	default:
		return say.VersionNotYet
	}
}

// broken returns the ids of the checks and rules that have a fault, and score zero on one of some grounds.
func (d Diagnosis) broken(grounds ...judge.Ground) []string {
	isBroken := func(row Row) bool { return len(row.Faults) > 0 && slices.Contains(grounds, row.Ground) }
	return pick.Each(pick.All(d.Rows(), isBroken), func(row Row) string { return string(row.ID) })
}

// IsBrokenRule reports whether one of the assignment's rules stands in the way of handing the
// work in. For a command, only one that was demanded does.
func (d Diagnosis) IsBrokenRule(rule Row) bool {
	isHeldAgainst := rule.Status == judge.Fail || d.isFolder
	return len(rule.Faults) > 0 && isHeldAgainst
}
