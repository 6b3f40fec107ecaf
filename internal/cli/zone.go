package cli

import (
	"strings"
	"sync"
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/text"
)

// zone is the time zone, for a TZ that Go does not read. Go knows names such as
// Asia/Seoul, and takes a POSIX rule such as KST-9 for UTC in silence.
type zone struct {
	once    sync.Once
	rule    *time.Location // nil if the system's clock is right as it is
	unknown bool
}

// now returns the time in the player's zone.
func (a *app) now() time.Time {
	now, z := a.sys.Now(), &a.zone
	z.once.Do(func() {
		if tz := strings.TrimPrefix(a.sys.Getenv("TZ"), ":"); tz != "" && tz != "UTC" && now.Location().String() == "UTC" {
			z.rule, z.unknown = zoneOfRule(tz, now)
		}
	})
	if z.rule != nil {
		return now.In(z.rule)
	}
	return now
}

func (a *app) today() game.Day { return game.DayOf(a.now()) }

// warnOfZone is for the commands that go by the date.
func (a *app) warnOfZone() {
	if a.now(); a.zone.unknown {
		a.tell(text.WarningPrefix + a.text.Records.UnknownZone.With(a.sys.Getenv("TZ")))
	}
}

// zoneOfRule wraps a rule in the smallest zone file, since Go does read one at
// the end of those. If the rule is none, the file's own zone, "?", applies.
func zoneOfRule(rule string, now time.Time) (_ *time.Location, unknown bool) {
	const counts = "\x00\x00\x00\x01" + "\x00\x00\x00\x02" // one zone, and two bytes of names
	block := "TZif2" + strings.Repeat("\x00", 15+4*4) + counts + strings.Repeat("\x00", 6) + "?\x00"
	location, err := time.LoadLocationFromTZData(rule, []byte(block+block+"\n"+rule+"\n"))
	if err != nil {
		return nil, true
	}
	name, _ := now.In(location).Zone()
	return location, name == "?"
}
