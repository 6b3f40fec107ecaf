// Package record keeps the files of saved games.
//
// A record holds what was played and never how it went: that comes from
// replaying it. docs/records.md describes the files.
package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"bridgegame/internal/game"
)

// version is the format that this release writes. Whatever a release has
// written must open in every later one: see testdata/v1.
const version = 1

// The reasons why a record that could be read is not counted.
var (
	ErrDamaged     = errors.New("the record is damaged")
	ErrBreaksRules = errors.New("the game breaks the rules")
	ErrNewer       = errors.New("the record is from a newer format version")
)

// id tells one game from every other, so that none is counted twice.
type id string

// record is a game as it is stored.
type record struct {
	Version int            `json:"version"`
	ID      id             `json:"id"`
	Started time.Time      `json:"started"` // of the first action
	Time    time.Time      `json:"time"`    // of the last, in the player's time zone
	Bridge  game.Bridge    `json:"bridge"`
	Source  game.Source    `json:"source"`
	Day     game.Day       `json:"day,omitempty"`
	Retry   game.RetryRule `json:"retry"`
	Lives   int            `json:"lives"`
	Actions game.Actions   `json:"actions"`
}

// Entry is a game with the part of its record that replay does not give.
type Entry struct {
	Game    *game.Game
	Started time.Time // the first action
	Played  time.Time // the last
	id      id
}

// encode returns one line of JSON, with its line end.
func (e Entry) encode() ([]byte, error) {
	s := e.Game.Setup()
	line, err := json.Marshal(record{
		Version: version, ID: e.id, Started: e.Started, Time: e.Played,
		Bridge: s.Bridge, Source: s.Source, Day: s.Day,
		Retry: s.Rules.Retry, Lives: s.Rules.Lives, Actions: e.Game.Actions(),
	})
	return append(line, '\n'), err
}

// decode fails with ErrDamaged, ErrBreaksRules or ErrNewer.
func decode(data []byte) (Entry, error) {
	var r record
	if err := json.Unmarshal(data, &r); err != nil || r.Version != version {
		return Entry{}, whyUnreadable(data)
	}
	if r.ID == "" || r.Started.IsZero() || r.Time.IsZero() || r.Actions == "" {
		return Entry{}, ErrDamaged
	}
	rules := game.Rules{Retry: r.Retry, Lives: r.Lives}
	g, err := game.Replay(game.Setup{Bridge: r.Bridge, Rules: rules, Source: r.Source, Day: r.Day}, r.Actions)
	if err != nil {
		return Entry{}, ErrBreaksRules
	}
	return Entry{g, r.Started, r.Time, r.ID}, nil
}

// whyUnreadable reads the version alone, since a newer format is free to change
// every other key.
func whyUnreadable(data []byte) error {
	var r struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &r) == nil && r.Version > version {
		return ErrNewer
	}
	return ErrDamaged
}

// trim drops what an editor may put around a record: a byte-order mark, a CR,
// empty lines.
func trim(data []byte) []byte {
	return bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff")))
}
