package report

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"bridgegame/internal/check/diagnosis"
	"bridgegame/internal/check/judge"
	"bridgegame/internal/game"
)

type entry struct {
	ID         judge.ID     `json:"id"`
	Status     judge.Status `json:"status"`
	Message    *string      `json:"message,omitempty"`
	Transcript *string      `json:"transcript,omitempty"`
	Where      string       `json:"where,omitempty"`
}

// MarshalJSON lays the report out for a program, which relies on its keys.
func (r Report) MarshalJSON() ([]byte, error) {
	out := struct {
		Passed       bool            `json:"passed"`
		Retry        *game.RetryRule `json:"retry"`
		Checks       []entry         `json:"checks"`
		Rules        []entry         `json:"rules"`
		Requirements *[]entry        `json:"requirements,omitempty"`
	}{Passed: r.Passed(), Checks: r.entries(r.Checks), Rules: r.entries(r.Rules), Requirements: r.requirementEntries()}
	if r.Retry != "" {
		out.Retry = &r.Retry
	}
	encoded, err := json.Marshal(out)
	return inASCII(encoded), err
}

// inASCII writes every other character as an escape. Older PowerShell decodes and encodes again
// what is sent to a file with ">", and only ASCII is sure to survive that.
func inASCII(encoded []byte) (escaped []byte) {
	for _, unit := range utf16.Encode([]rune(string(encoded))) {
		if unit < utf8.RuneSelf {
			escaped = append(escaped, byte(unit))
		} else {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}

// entries each stand alone, so a crash is in every one that it fails.
func (r Report) entries(results []diagnosis.Row) []entry {
	join := func(lines []string) *string { return new(strings.Join(printable(lines), "\n")) }
	entries := []entry{}
	for _, row := range results {
		e := entry{ID: row.ID, Status: row.Status}
		if row.Status == judge.Skipped {
			e.Message, e.Transcript = new(r.whySkipped(row)), new("")
		} else if row.Status != judge.Pass {
			f := row.Faults[0]
			e.Message, e.Transcript = join(r.allDetails(row, tellers{})), join(r.excerpt(f, judge.Fail, true))
			if len(f.Where.Stack) > 0 {
				e.Where = f.Where.Stack[0].String()
			}
		}
		entries = append(entries, e)
	}
	return entries
}
