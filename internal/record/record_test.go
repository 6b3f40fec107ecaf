package record

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"bridgegame/internal/game"
	"bridgegame/internal/stats"
)

const today = game.Day("2026-12-25")

// noon returns midday in Seoul on a day of December 2026.
func noon(day int) time.Time {
	return time.Date(2026, 12, day, 12, 0, 0, 0, time.FixedZone("KST", 9*3600))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, data string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(data), fileMode))
}

func setup(source game.Source, sides string, retry game.RetryRule) game.Setup {
	bridge, _ := game.ParseBridge(sides)
	return game.Setup{Bridge: bridge, Rules: game.Rules{Retry: retry}, Source: source}
}

var short = setup(game.Random, "UDD", game.Stay)

func advance(t *testing.T, s *Slot, actions string, now time.Time) {
	t.Helper()
	for _, a := range []game.Action(actions) {
		must(t, s.Game().Play(a))
		must(t, s.Save(now))
	}
}

// save plays a game and leaves it.
func save(t *testing.T, f Folder, setup game.Setup, actions string, now time.Time) *Slot {
	t.Helper()
	s := f.NewSlot(newGame(t, setup))
	defer s.Close()
	advance(t, s, actions, now)
	return s
}

func noProblems(t *testing.T) func(Problem) {
	return func(p Problem) { t.Errorf("unexpected problem: %v", p) }
}

func newGame(t *testing.T, setup game.Setup) *game.Game {
	t.Helper()
	g, err := game.New(setup)
	must(t, err)
	return g
}

func best(length int, retry game.RetryRule, attempts int) stats.Best {
	return stats.Best{Length: length, Retry: retry, Attempts: attempts}
}

// total adds up the folder's games.
func total(f Folder, today game.Day, report func(Problem)) stats.Stats {
	ledger, damaged := stats.NewLedger(), 0
	f.Each(func(e Entry) { ledger.Add(e.Game, e.Started, e.Played) }, func(p Problem) {
		if !errors.Is(p.Err, ErrNewer) {
			damaged++
		}
		report(p)
	})
	sum := ledger.Total(today)
	sum.Damaged, sum.Habit = damaged, stats.Habit{DailyStreak: sum.DailyStreak}
	if sum.Memory.Empty() {
		sum.Memory = stats.Memory{}
	}
	return sum
}

func resume(f Folder, report func(Problem)) (*Slot, error) {
	return f.Open(func(Entry) {}, report).Latest(noon(26), anyGame)
}

func statsAndProblems(f Folder) (sum stats.Stats, problems []Problem) {
	sum = total(f, today, func(p Problem) { problems = append(problems, p) })
	return sum, problems
}

func version1(t *testing.T) Folder {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	return Folder(dir)
}

var version1Stats = stats.Stats{
	Games: 4, Won: 2, Lost: 2, Unfinished: 1, Habit: stats.Habit{DailyStreak: 1}, Guesses: 18, RightGuesses: 14, Slips: 10,
	Best: []stats.Best{best(5, game.Stay, 3), best(12, game.Restart, 3)}, Wins: []stats.Wins{{Attempts: 3, Games: 2}},
}

func TestVersion1OpensWhole(t *testing.T) {
	f := version1(t)
	if got := total(f, today, noProblems(t)); !reflect.DeepEqual(got, version1Stats) {
		t.Errorf("got %+v, want %+v", got, version1Stats)
	}
	s, err := resume(f, noProblems(t))
	must(t, err)
	defer s.Close()
	want := setup(game.Shared, "UDDU", game.Restart)
	want.Rules.Lives = 5
	if g := s.Game().(*game.Game); g.Setup() != want || g.Actions() != "UDU" || g.State() != game.Fallen {
		t.Errorf("resumed %v after %s", g.Setup(), g.Actions())
	}
}

func TestFilesSavedByAnEditorGiveTheSameStatistics(t *testing.T) {
	for name, edit := range map[string]func(string) string{
		"byte-order mark":  func(s string) string { return "\ufeff" + s },
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"empty lines":      func(s string) string { return "\ufeff\r\n" + strings.ReplaceAll(s, "\n", "\n \t\n\n") },
		"no last line end": strings.TrimSpace,
		"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"UTF-16LE":         func(s string) string { return wide(binary.LittleEndian, "\ufeff"+strings.ReplaceAll(s, "\n", "\r\n")) },
		"UTF-16BE":         func(s string) string { return wide(binary.BigEndian, "\ufeff"+strings.TrimSpace(s)) },
		"UTF-16, no mark":  func(s string) string { return wide(binary.LittleEndian, s) },
		"UTF-16, then UTF-8": func(s string) string {
			first, rest, _ := strings.Cut(s, "\n")
			return wide(binary.LittleEndian, "\ufeff"+first+"\n") + "\n" + rest
		},
	} {
		f := version1(t)
		paths, _ := filepath.Glob(filepath.Join(f.unfinished(), "*.json"))
		for _, path := range append(paths, f.history()) {
			write(t, path, edit(read(t, path)))
		}
		if got := total(f, today, noProblems(t)); !reflect.DeepEqual(got, version1Stats) {
			t.Errorf("%s: got %+v", name, got)
		}
		save(t, f, short, "UDD", noon(25))
		if got := total(f, today, noProblems(t)); got.Games != 5 {
			t.Errorf("%s: %d games after one more", name, got.Games)
		}
	}
}

func TestBadLineIsSkippedNamedAndKept(t *testing.T) {
	const good = `{"version":1,"id":"x","started":"2026-12-25T00:00:00Z","time":"2026-12-25T00:00:00Z",` +
		`"bridge":"UDD","source":"random","retry":"stay","lives":0,"actions":"DRUDD"}`
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(good) }
	for line, want := range map[string]error{
		good[:60]:                                      ErrDamaged,
		"null":                                         ErrDamaged,
		"[1]":                                          ErrDamaged,
		strings.Repeat("\x00\xff", 100_000):            ErrDamaged,
		with(`"version":1,`, ""):                       ErrDamaged,
		with(`"id":"x"`, `"id":""`):                    ErrDamaged,
		with(`"time"`, `"tmie"`):                       ErrDamaged,
		with(`"UDD"`, `"UD"`):                          ErrDamaged,
		with(`"bridge":"UDD",`, ""):                    ErrBreaksRules,
		with("DRUDD", "DUDD"):                          ErrBreaksRules,
		with("DRUDD", "UDDU"):                          ErrBreaksRules,
		with("DRUDD", "UD"):                            ErrBreaksRules,
		with(`"lives":0`, `"lives":1`):                 ErrBreaksRules,
		with(`"lives":0`, `"lives":-1`):                ErrBreaksRules,
		with(`"lives":0`, `"lives":100`):               ErrBreaksRules,
		with("stay", "fly"):                            ErrBreaksRules,
		with("random", "magic"):                        ErrBreaksRules,
		with(`"random"`, `"daily","day":"2026-12-25"`): ErrBreaksRules,
		with(`"version":1`, `"version":3`):             ErrNewer,
		`{"version":7,"id":7,"actions":[]}`:            ErrNewer,
	} {
		f := Folder(t.TempDir())
		before := good + "\n\n" + line // with no line end, as if torn
		write(t, f.history(), before)
		save(t, f, short, "UDD", noon(25))

		damaged := 1
		if errors.Is(want, ErrNewer) {
			damaged = 0
		}
		sum, problems := statsAndProblems(f)
		if sum.Won != 2 || sum.Damaged != damaged || !reflect.DeepEqual(problems, []Problem{{f.history(), 3, want}}) {
			t.Errorf("%.200q: %+v, %v, want %v", line, sum, problems, want)
		}
		if !strings.HasPrefix(read(t, f.history()), before+"\n{") {
			t.Errorf("%.200q was not kept on a line of its own", line)
		}
	}
}

func TestBadUnfinishedFileIsSkippedNamedAndKept(t *testing.T) {
	for data, want := range map[string]error{"": ErrDamaged, `{"version":1,"id`: ErrDamaged, `{"version":3}`: ErrNewer} {
		f := Folder(t.TempDir())
		save(t, f, short, "U", noon(24))
		path := save(t, f, short, "UD", noon(25)).path.file()
		write(t, path, data)

		sum, problems := statsAndProblems(f)
		s, err := resume(f, func(p Problem) { problems = append(problems, p) })
		must(t, err)
		s.Close()
		if p := (Problem{path, 1, want}); sum.Unfinished != 1 || !reflect.DeepEqual(problems, []Problem{p, p}) {
			t.Errorf("%q: %+v, %v", data, sum, problems)
		}
		if s.Game().Actions() != "U" || read(t, path) != data {
			t.Errorf("%q: resumed %s, and left %q", data, s.Game().Actions(), read(t, path))
		}
	}
}

func anyGame(Entry) bool { return true }
