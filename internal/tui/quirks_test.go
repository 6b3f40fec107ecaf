package tui

import (
	"testing"
	"time"
)

func TestPastedTextIsDroppedHoweverItsReadsFall(t *testing.T) {
	const start, end = "\x1b[200~", "\x1b[201~"
	const typed = "u" + start + "dd\x1b[A\x1b\x1b[20q" + end + "d"
	for cut := range len(typed) {
		var f pasteFilter
		now := time.Now()
		got := string(f.filter([]byte(typed[:cut]), now))
		if cut > len(typed)-len(end+"d") {
			now = now.Add(time.Hour) // The rest of an end mark is known, however late.
		}
		if got += string(f.filter([]byte(typed[cut:]), now)); got != "u"+start+end+"d" {
			t.Errorf("cut at %d: %q", cut, got)
		}
	}
	for key, silence := range map[string]time.Duration{"\x03": 0, "u": lostSilence + 1} {
		var f pasteFilter
		now := time.Now()
		f.filter([]byte(start+"no end\x1b[2"), now)
		if got := string(f.filter([]byte(key), now.Add(silence))); got != key {
			t.Errorf("after a lost end mark, %q became %q", key, got)
		}
	}
}

func TestOldMouseReportIsNoKeyHoweverItsReadsFall(t *testing.T) {
	const typed = "u\x1b[M du" + "d"
	for cut := range len(typed) {
		var f mouseFilter
		now := time.Now()
		if got := string(f.filter([]byte(typed[:cut]), now)) + string(f.filter([]byte(typed[cut:]), now.Add(2*time.Millisecond))); got != "u"+x10Mark+x10Click+"d" {
			t.Errorf("cut at %d: %q", cut, got)
		}
	}
	for key, silence := range map[string]time.Duration{"\x03": 0, "u": lostSilence + 1} {
		var f mouseFilter
		now := time.Now()
		f.filter([]byte(x10Mark), now)
		if got := string(f.filter([]byte(key), now.Add(silence))); got != key {
			t.Errorf("after a lost report, %q became %q", key, got)
		}
	}
}
