package game

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// Players hold codes like these. Never change a row.
func TestPinnedCodesWorkForEver(t *testing.T) {
	for sides, code := range map[string]Code{
		"DDD":                  "MZF7FX",
		"UUU":                  "D4F73V",
		"UDD":                  "TE9A3F",
		"UDDU":                 "J7189G",
		"UDDUUDUDDDUU":         "9BR30V",
		"DDDDDDDDDDDDDDDDDDDD": "FQXJZE",
		"UUUUUUUUUUUUUUUUUUUU": "GS6YXE",
	} {
		b, err := ParseCode(string(code))
		if got := bridge(t, sides).Code(); got != code || b.String() != sides || err != nil {
			t.Errorf("%s has code %s, and %s is %s, %v", sides, got, code, b, err)
		}
	}
}

func TestEveryBridgeRoundTrips(t *testing.T) {
	count := 0
	for length := MinLength; length <= MaxLength; length++ {
		for bits := range uint32(1) << length {
			want := fromBits(length, bits)
			if got, err := ParseCode(string(want.Code())); got != want || err != nil {
				t.Fatalf("%s has code %s, which is %s, %v", want, want.Code(), got, err)
			}
			count++
		}
	}
	if count != 2_097_144 {
		t.Errorf("tried %d bridges", count)
	}
}

func TestCodeForgivesHowItIsWritten(t *testing.T) {
	for _, typed := range []string{"1061E8", "1061e8", "106-1E8", " 106\u00a01E8 ", "IO6LE8", "lo6ie8"} {
		if b, err := ParseCode(typed); b.String() != "DUDUUD" || err != nil {
			t.Errorf("%q is %s, %v", typed, b, err)
		}
	}
}

// The check is linear, so whether it catches a slip does not depend on the
// other digits, and a sample of bridges stands for all.
func TestNoWrongCharacterOrSwapPlaysAnotherBridge(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		code := string(RandomBridge(MinLength+random.IntN(18), random.IntN).Code())
		for i := range code {
			var typos []string
			for _, digit := range alphabet {
				typos = append(typos, code[:i]+string(digit)+code[i+1:])
			}
			if i > 0 {
				typos = append(typos, code[:i-1]+code[i:i+1]+code[i-1:i]+code[i+1:])
			}
			for _, typo := range typos {
				if b, err := ParseCode(typo); typo != code && !errors.Is(err, ErrCodeTypo) {
					t.Fatalf("%s, mistyped as %s, is %s, %v", code, typo, b, err)
				}
			}
		}
	}
}

func TestBridgesThatDifferInOneCellHaveUnlikeCodes(t *testing.T) {
	const bridges = 1 << 12
	for cell := range 12 {
		var same [codeLength]int
		for bits := range uint32(bridges) {
			a, b := fromBits(12, bits).Code(), fromBits(12, bits^1<<cell).Code()
			for i := range same {
				if a[i] == b[i] {
					same[i]++
				}
			}
		}
		for i, n := range same {
			if n > bridges/8 { // Chance alone gives 1 in 32.
				t.Errorf("changing bit %d left digit %d alone in %d of %d codes", cell, i, n, bridges)
			}
		}
	}
}

func FuzzParseCode(f *testing.F) {
	for _, seed := range []string{"", "TE9A3F", "te9-a3f", "lo6ie8", "TE9A3U", "TE9A3FF", "000000", "Gſ6YXE", "다리", "\xff12345"} {
		f.Add(seed)
	}
	separators := regexp.MustCompile(`[^0-9A-Za-z]`)
	lookAlikes := strings.NewReplacer("O", "0", "I", "1", "L", "1")
	f.Fuzz(func(t *testing.T, typed string) {
		b, err := ParseCode(typed)
		if err != nil {
			if b != (Bridge{}) {
				t.Errorf("%q gave both %s and %v", typed, b, err)
			}
			return
		}
		want := lookAlikes.Replace(strings.ToUpper(separators.ReplaceAllString(typed, "")))
		if got := bridge(t, b.String()).Code(); string(got) != want {
			t.Errorf("%q played the bridge of %s", typed, got)
		}
	})
}
