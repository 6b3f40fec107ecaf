// Package record keeps the files of saved games.
//
// A record holds what was played and never how it went: that comes from
// replaying it. docs/records.md describes the files.
package record

import (
	"cmp"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"bridgegame/internal/game"
)

// Each record has the oldest format version that can hold it, so that older
// releases read all that they can. Whatever a release has written must open in
// every later one: see testdata.
const (
	gameVersion   = 1
	runVersion    = 2
	newestVersion = runVersion
)

// runKind marks a memory run, and leaves version 2 room for other kinds.
const runKind = "memory"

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
	Kind    string         `json:"kind,omitzero"`
	Key     game.Key       `json:"key,omitzero"`
	Bridge  game.Bridge    `json:"bridge,omitzero"`
	Source  game.Source    `json:"source"`
	Day     game.Day       `json:"day,omitzero"`
	Retry   game.RetryRule `json:"retry,omitzero"`
	Lives   *int           `json:"lives,omitzero"` // A game has it even when it is 0.
	Actions game.Actions   `json:"actions"`
}

// Entry is a game with the part of its record that replay does not give.
type Entry struct {
	Game    game.Playable
	Started time.Time // the first action
	Played  time.Time // the last
	id      id
}

// stored returns the entry as it is stored.
func (e Entry) stored() record {
	origin, recipe := e.Game.Origin(), e.Game.Recipe()
	r := record{ID: e.id, Started: e.Started, Time: e.Played, Source: origin.Source, Actions: e.Game.Actions()}
	if origin.Kind == game.Memory {
		r.Version, r.Kind, r.Key = runVersion, runKind, recipe.Key
	} else {
		r.Version, r.Bridge, r.Day, r.Retry, r.Lives = gameVersion, recipe.Bridge, origin.Day, recipe.Rules.Retry, &recipe.Rules.Lives
	}
	return r
}

// extends reports whether the entry holds all that another copy of its game does.
func (e Entry) extends(other Entry) bool {
	a, b := e.stored(), other.stored()
	return a.ID == b.ID && a.Bridge == b.Bridge && a.Key == b.Key && strings.HasPrefix(string(a.Actions), string(b.Actions))
}

// encode returns one line of JSON, with its line end.
func (e Entry) encode() ([]byte, error) {
	line, err := json.Marshal(e.stored())
	return append(line, '\n'), err
}

// decode fails with ErrDamaged, ErrBreaksRules or ErrNewer.
func decode(data []byte) (Entry, error) {
	var r record
	err := json.Unmarshal(data, &r)
	isRun := r.Version == runVersion && r.Kind == runKind
	if err != nil || r.Version != gameVersion && !isRun {
		return Entry{}, whyUnreadable(data)
	}
	if r.ID == "" || r.Started.IsZero() || r.Time.IsZero() || r.Actions == "" {
		return Entry{}, ErrDamaged
	}
	e := Entry{Started: r.Started, Played: r.Time, id: r.ID}
	if isRun {
		e.Game, err = game.ReplayRun(game.RunSetup{Key: r.Key, Source: r.Source}, r.Actions)
	} else {
		rules := game.Rules{Retry: r.Retry, Lives: *cmp.Or(r.Lives, new(game.Unlimited))}
		e.Game, err = game.Replay(game.Setup{Bridge: r.Bridge, Rules: rules, Source: r.Source, Day: r.Day}, r.Actions)
	}
	if err != nil {
		return Entry{}, ErrBreaksRules
	}
	return e, nil
}

// whyUnreadable reads the version alone, since a newer format is free to change
// every other key.
func whyUnreadable(data []byte) error {
	var r struct{ Version int }
	if json.Unmarshal(data, &r) == nil && r.Version > newestVersion {
		return ErrNewer
	}
	return ErrDamaged
}
