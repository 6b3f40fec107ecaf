package record

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"unicode/utf16"

	"github.com/gofrs/flock"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

func wide(order binary.AppendByteOrder, s string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

func TestGameIsAppendedInTheHistorysOwnEncoding(t *testing.T) {
	plain := version1(t)
	before := read(t, plain.history())
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		write(t, plain.history(), wide(order, "\ufeff"+before))
		line, err := save(t, plain, short, "UDD", noon(25)).entry.encode()
		must(t, err)
		if got := read(t, plain.history()); got != wide(order, "\ufeff"+before+string(line)) {
			t.Errorf("%v: the history is %q", order, got)
		}
	}
}

func TestLinesAreNumberedWhateverTheirEndsAndHowEverTheyAreRead(t *testing.T) {
	const lines = "a\r\nb\rc\n\r\r\n\nd\r\n"
	for _, r := range []io.Reader{strings.NewReader(lines), iotest.OneByteReader(strings.NewReader(lines))} {
		var got string
		must(t, eachLine(r, func(number int, line []byte) { got += fmt.Sprint(number, string(line), " ") }))
		if got != "1a 2b 3c 7d " {
			t.Errorf("got %q", got)
		}
	}
}

func TestRecordPastTheLimitIsSkippedAsDamaged(t *testing.T) {
	f := Folder(t.TempDir())
	path := save(t, f, short, "U", noon(25)).path.file()
	save(t, f, short, "UDD", noon(25))
	good := strings.TrimSpace(read(t, f.history()))
	padded := func(name string, size int) string {
		line := strings.Replace(good, `"id":"`, `"id":"`+name, 1)
		return line + strings.Repeat(" ", size-len(line))
	}
	write(t, f.history(), padded("a", maxRecord)+"\n"+padded("b", maxRecord+1)+"\n"+good+"\n"+padded("c", maxRecord+256))
	write(t, path, read(t, path)+strings.Repeat(" ", maxRecord))
	want := []Problem{{path, 1, ErrDamaged}, {f.history(), 2, ErrDamaged}, {f.history(), 4, ErrDamaged}}
	if sum, problems := statsAndProblems(f); sum.Won != 2 || !reflect.DeepEqual(problems, want) {
		t.Errorf("won %d, problems %v", sum.Won, problems)
	}
}

func TestCopiesOfAGameAreOneGameAndTheLongestStands(t *testing.T) {
	for _, longest := range []string{"", " (conflicted copy)"} {
		f := Folder(t.TempDir())
		s := save(t, f, short, "U", noon(25))
		saved := read(t, s.path.file())
		for name, actions := range map[string]string{"": "U", " (1)": "U", " (other)": "DR"} {
			write(t, string(s.path)+name+".json", strings.Replace(saved, `"actions":"U"`, `"actions":"`+actions+`"`, 1))
		}
		write(t, string(s.path)+longest+".json", strings.Replace(saved, `"actions":"U"`, `"actions":"UURD"`, 1))
		if sum := total(f, today, noProblems(t)); sum.Unfinished != 1 || sum.Guesses != 2 {
			t.Errorf("got %+v", sum)
		}

		taken, err := resume(f, noProblems(t))
		must(t, err)
		if _, err := resume(f, noProblems(t)); !errors.Is(err, ErrInUse) || taken.Game().Actions() != "UURD" {
			t.Errorf("took %s, and then: %v", taken.Game().Actions(), err)
		}
		advance(t, taken, "D", noon(25))
		_, err = resume(f, noProblems(t))
		left, _ := filepath.Glob(filepath.Join(f.unfinished(), "*.json"))
		if sum := total(f, today, noProblems(t)); sum.Won != 1 || sum.Unfinished != 0 || !errors.Is(err, ErrNothingToResume) ||
			!slices.Equal(left, []string{string(s.path) + " (other).json"}) {
			t.Errorf("got %+v, %v; left %q", sum, err, left)
		}
	}
}

func TestIdCannotNameALockOutsideTheFolder(t *testing.T) {
	if f := Folder("records"); filepath.Dir(f.lockOf("../../x")) != f.unfinished() || filepath.Base(f.lockOf("0a")) != "0a.lock" {
		t.Errorf("got %s and %s", f.lockOf("../../x"), f.lockOf("0a"))
	}
}

func TestTimeInTheFutureDoesNotOutrankTheGameJustPlayed(t *testing.T) {
	f := Folder(t.TempDir())
	save(t, f, short, "D", noon(30))
	save(t, f, short, "U", noon(25))
	for _, want := range []game.Actions{"U", "D"} {
		s, err := resume(f, noProblems(t))
		must(t, err)
		defer s.Close()
		if got := s.Game().Actions(); got != want {
			t.Errorf("resumed %s, want %s", got, want)
		}
	}
}

func TestStaleFilesAreToldFromOneReading(t *testing.T) {
	f := Folder(t.TempDir())
	save(t, f, short, "D", noon(20))
	for range 5 {
		s := save(t, f, short, "UDD", noon(25))
		lines := strings.Split(strings.TrimSpace(read(t, f.history())), "\n")
		write(t, s.path.file(), strings.Replace(lines[len(lines)-1], `"actions":"UDD"`, `"actions":"U"`, 1))
	}
	shelf := f.Open(func(Entry) {}, noProblems(t))
	must(t, os.Remove(f.history())) // So a second reading would revive them.
	s, err := shelf.Latest(noon(26), anyGame)
	must(t, err)
	defer s.Close()
	if left, _ := f.gamePaths(); s.Game().Actions() != "D" || len(left) != 1 {
		t.Errorf("resumed %s, and left %v", s.Game().Actions(), left)
	}
}

func TestHistoryThatStaysLockedIsAnErrorOfItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := Folder(t.TempDir())
		lock := flock.New(f.historyLock())
		must(t, lock.Lock())
		defer release(lock)
		if err := f.addToHistory([]byte("{}\n")); !errors.Is(err, ErrLocked) {
			t.Errorf("got %v", err)
		}
	})
}

func TestVersion2OpensWhole(t *testing.T) {
	f := Folder(t.TempDir())
	must(t, os.CopyFS(string(f), os.DirFS("testdata/v2")))
	sum := total(f, today, noProblems(t))
	m := sum.Memory
	if m.Runs != 3 || m.Unfinished != 1 || m.Best != 4 || m.DailyStreak != 1 || !slices.Equal(m.DailyScores, []stats.Score{{Day: today, Score: 4}}) || sum.Games != 1 {
		t.Errorf("got %+v", sum)
	}
	s, err := resume(f, noProblems(t))
	must(t, err)
	defer s.Close()
	if r := s.Game().(*game.Run); (game.RunSetup{Key: r.Recipe().Key, Source: r.Origin().Source}) != (game.RunSetup{Key: "TE9A3F", Source: game.Shared}) || r.Actions() != "SDDDSU" {
		t.Errorf("resumed %v after %s", r.Recipe(), r.Actions())
	}
}

// An older release reads by the version, and scripts by the keys.
func TestRecordsAreWrittenAsTheyWereReleased(t *testing.T) {
	for _, path := range []string{"testdata/v1/games.jsonl", "testdata/v2/games.jsonl"} {
		for line := range strings.Lines(read(t, path)) {
			e, err := decode([]byte(line))
			must(t, err)
			if again, err := e.encode(); string(again) != line || err != nil {
				t.Errorf("%s is written as %s", line, again)
			}
		}
	}
}

func TestFinishedCopyOutranksALongerOne(t *testing.T) {
	f := Folder(t.TempDir())
	s := save(t, f, short, "UURD", noon(25))
	write(t, string(s.path)+" (1).json", strings.Replace(read(t, s.path.file()), "UURD", "DQ", 1))
	if sum := total(f, today, noProblems(t)); sum.Lost != 1 || sum.Unfinished != 0 {
		t.Errorf("got %+v", sum)
	}
}

func TestLineThatIsInTheHistoryTwiceCountsOnce(t *testing.T) {
	f := version1(t)
	write(t, f.history(), strings.Repeat(read(t, f.history()), 2))
	if got := total(f, today, noProblems(t)); !reflect.DeepEqual(got, version1Stats) {
		t.Errorf("got %+v", got)
	}
}
