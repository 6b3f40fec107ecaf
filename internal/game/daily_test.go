package game

import "testing"

// These come from the formula, worked outside this program. Never change a row.
func TestPinnedDailiesWorkForEver(t *testing.T) {
	for day, sides := range map[Day]string{
		"1969-12-31": "UDDDUUDUUDUU",
		"2026-12-24": "DDDDUUDUDDDU",
		"2026-12-25": "UDUUUDDDUUUU",
		"2028-02-29": "DUUUDDDUUUDD",
	} {
		want := Setup{bridge(t, sides), Rules{Restart, 10}, Daily, day}
		if got := DailySetup(day); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}
