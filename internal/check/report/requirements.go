package report

import (
	"slices"
	"strings"

	"bridgegame/internal/check/judge"
	"bridgegame/internal/check/requirement"
	"bridgegame/internal/pick"
	"bridgegame/internal/text"
)

// mostPlaces is how many places of a broken requirement are shown, unless all are asked for.
const mostPlaces = 3

// requirements tells how the source stands. While a check or a rule fails, the broken ones
// share a row too, since the game comes first.
func (r Report) requirements() []string {
	if r.Source == nil {
		return nil
	}
	say := &r.Say.Requirements
	var held, broken, inFull []string
	for _, res := range r.Source.Results {
		switch {
		case len(res.Breaches) == 0 && !r.Verbose:
			held = append(held, string(res.ID))
		case !r.Passed() && !r.Verbose:
			broken = append(broken, string(res.ID))
		default:
			places := placesOf(res)
			if more := len(places) - mostPlaces; more > 0 && !r.Verbose {
				places = append(places[:mostPlaces], say.More.With(more))
			}
			inFull = slices.Concat(inFull, []string{r.rowOf(statusOf(res), string(res.ID), res.About)}, indent(places))
		}
	}
	return slices.Concat([]string{say.Heading}, r.sharedRow(judge.Pass, strings.Join(held, ", ")),
		r.sharedRow(judge.Note, strings.Join(broken, ", ")), inFull, indent(wrap(r.Source.Unread)))
}

// statusOf makes a broken requirement a note: it costs marks, and never means zero.
func statusOf(res requirement.Result) judge.Status {
	if len(res.Breaches) > 0 {
		return judge.Note
	}
	return judge.Pass
}

func placesOf(res requirement.Result) (places []string) {
	for _, b := range res.Breaches {
		place := text.Clip(b.What)
		if b.At.File != "" {
			place = b.At.String() + " " + place
		}
		places = append(places, place)
	}
	return places
}

func (r Report) brokenRequirements() []requirement.Result {
	if r.Source == nil {
		return nil
	}
	return pick.All(r.Source.Results, func(res requirement.Result) bool { return len(res.Breaches) > 0 })
}

func (r Report) requirementEntries() *[]entry {
	if r.Source == nil {
		return nil
	}
	entries := []entry{}
	for _, res := range r.Source.Results {
		e := entry{ID: judge.ID(res.ID), Status: statusOf(res)}
		if len(res.Breaches) > 0 {
			e.Message, e.Transcript = new(strings.Join(printable(placesOf(res)), "\n")), new("")
		}
		if b, found := pick.First(res.Breaches, func(b requirement.Breach) bool { return b.At.File != "" }); found {
			e.Where = b.At.String()
		}
		entries = append(entries, e)
	}
	return &entries
}
