package text

import (
	"strings"
	"testing"

	"bridgegame/internal/stats"
)

func TestChartSharesBarsAmongLargeNumbersAndShowsEveryGame(t *testing.T) {
	wins := []stats.Wins{{Attempts: 9, Games: 1}, {Attempts: 11, Games: 600}, {Attempts: 15, Games: 400}, {Attempts: 20, Games: 250}, {Attempts: 5000, Games: 2}}
	want := `      9 | # 1
     10 | 0
  11-15 | ######################################## 1000
  16-20 | ########## 250
    21+ | # 2`
	if got := strings.Join(chart(wins), "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}
