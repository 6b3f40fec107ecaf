package check

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// reportWidth is where our own sentences wrap. A solution's lines never do.
const reportWidth = 80

// Report is how every check went.
type Report struct {
	say     *text.Check
	retry   game.RetryRule // empty if none was found
	results []result
}

type result struct {
	topic    topic
	status   Status
	findings []finding // of a failure or a note
	blocker  ID        // of a skipped check, unless it was only never met
	starts   int
}

func (r Report) passed() (n int) {
	for _, res := range r.results {
		if res.status == pass || res.status == note {
			n++
		}
	}
	return n
}

// Passed reports whether no check failed or was skipped.
func (r Report) Passed() bool { return r.passed() == len(r.results) }

// Lines lays the report out for a person.
func (r Report) Lines(command []string) []string {
	say := &r.say.Report
	rule := map[game.RetryRule]string{game.Stay: say.Stay, game.Restart: say.Restart, "": say.NoRule}[r.retry]
	lines := []string{say.Command.With(shellWords(command)), say.Rule.With(rule), ""}
	for _, res := range r.results {
		about := res.topic.text.Name
		if res.status == skipped {
			about = r.whySkipped(res)
		}
		lines = append(lines, text.Pad(r.label(res.status), 10)+text.Pad(string(res.topic.id), 13)+about)
	}
	for _, res := range r.results {
		if len(res.findings) == 0 {
			continue
		}
		lines = append(lines, "", r.label(res.status)+" "+string(res.topic.id))
		details := wrap(res.topic.text.Rule)
		if transcript := res.findings[0].transcript; len(transcript) > 0 {
			details = slices.Concat(details, []string{""}, quote(say.Transcript, transcript))
		}
		lines = append(lines, indent(append(details, r.explain(res)...))...)
	}
	return printable(append(lines, "", say.Count.With(len(r.results), r.passed())))
}

func (r Report) label(s Status) string {
	say := &r.say.Report
	return "[" + map[Status]string{pass: say.Pass, fail: say.Fail, skipped: say.Skipped, note: say.Note}[s] + "]"
}

func (r Report) whySkipped(res result) string {
	if res.blocker == "" {
		return r.say.Report.NeverMet.With(res.starts)
	}
	return r.say.Report.Blocked.With(string(res.blocker))
}

// MarshalJSON lays the report out for a program, which relies on its keys.
func (r Report) MarshalJSON() ([]byte, error) {
	type check struct {
		ID         ID      `json:"id"`
		Status     Status  `json:"status"`
		Message    *string `json:"message,omitempty"`
		Transcript *string `json:"transcript,omitempty"`
	}
	out := struct {
		Passed bool            `json:"passed"`
		Retry  *game.RetryRule `json:"retry"`
		Checks []check         `json:"checks"`
	}{Passed: r.Passed()}
	if r.retry != "" {
		out.Retry = &r.retry
	}
	join := func(lines []string) *string { return new(strings.Join(printable(lines), "\n")) }
	for _, res := range r.results {
		c := check{ID: res.topic.id, Status: res.status}
		if res.status == skipped {
			c.Message, c.Transcript = new(r.whySkipped(res)), new("")
		} else if res.status != pass {
			c.Message, c.Transcript = join(append([]string{res.topic.text.Rule}, r.explain(res)...)), join(res.findings[0].transcript)
		}
		out.Checks = append(out.Checks, c)
	}
	return json.Marshal(out)
}

// wrap leaves room for the indent of a failure's details.
func wrap(sentence string) []string { return text.Flow([]string{sentence}, " ", reportWidth-2) }

func quote(title string, lines []string) []string { return append(wrap(title), indent(lines)...) }

func indent(lines []string) (indented []string) {
	for _, l := range lines {
		if l != "" {
			l = "  " + l
		}
		indented = append(indented, l)
	}
	return indented
}

func printable(lines []string) (safe []string) {
	for _, l := range lines {
		safe = append(safe, text.Printable(l))
	}
	return safe
}

func shellWords(args []string) string {
	words := slices.Clone(args)
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " \"'") {
			words[i] = strconv.Quote(word)
		}
	}
	return strings.Join(words, " ")
}
