package game

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"strings"
)

// The shortest and the longest bridge, in cells.
const (
	MinLength = 3
	MaxLength = 20
)

// ErrNotASide reports a bridge written with a letter other than U and D.
var ErrNotASide = errors.New("a side is U or D")

// Side is one half of a cell.
type Side byte

// A side's value is the letter that names it.
const (
	Up   Side = 'U'
	Down Side = 'D'
)

// Other returns the opposite side.
func (s Side) Other() Side {
	if s == Up {
		return Down
	}
	return Up
}

// Bridge is the side that holds in each cell, from left to right. It never
// changes, and two bridges can be compared with ==.
type Bridge struct {
	sides string
}

// Draw returns a fair random number from 0 to n-1, as rand.IntN does.
type Draw func(n int) int

// RandomBridge makes one draw for each cell, from left to right: 1 is Up and 0
// is Down. The length must be from MinLength to MaxLength.
func RandomBridge(length int, draw Draw) Bridge {
	return build(length, func(int) bool { return draw(2) == 1 })
}

// ParseBridge reads a bridge written as its sides in either letter case, such
// as "UDDU". It fails with ErrNotASide or ErrOutOfRange.
func ParseBridge(s string) (Bridge, error) {
	if strings.Trim(s, "UDud") != "" {
		return Bridge{}, ErrNotASide
	}
	if len(s) < MinLength || len(s) > MaxLength {
		return Bridge{}, ErrOutOfRange
	}
	return Bridge{strings.ToUpper(s)}, nil
}

// fromBits makes a bridge of the lowest bits, the most significant first. 1 is Up.
func fromBits(length int, bits uint32) Bridge {
	return build(length, func(cell int) bool { return bits>>(length-1-cell)&1 == 1 })
}

// hashedBridge makes a bridge of the first bits of a name's SHA-256, the most
// significant first. 1 is Up.
func hashedBridge(length int, name string) Bridge {
	sum := sha256.Sum256([]byte(name))
	return fromBits(length, binary.BigEndian.Uint32(sum[:])>>(32-length))
}

func build(length int, isUp func(cell int) bool) Bridge {
	sides := make([]byte, length)
	for cell := range sides {
		sides[cell] = byte(Down)
		if isUp(cell) {
			sides[cell] = byte(Up)
		}
	}
	return Bridge{string(sides)}
}

// Len returns the number of cells.
func (b Bridge) Len() int { return len(b.sides) }

// Path returns the steps that cross the bridge.
func (b Bridge) Path() []Step {
	steps := make([]Step, b.Len())
	for cell := range steps {
		steps[cell] = Step{Side: b.safe(cell), Held: true}
	}
	return steps
}

// String returns the form that ParseBridge reads.
func (b Bridge) String() string { return b.sides }

// MarshalText writes the bridge as String does.
func (b Bridge) MarshalText() ([]byte, error) { return []byte(b.sides), nil }

// UnmarshalText reads the bridge as ParseBridge does.
func (b *Bridge) UnmarshalText(text []byte) (err error) {
	*b, err = ParseBridge(string(text))
	return err
}

// safe returns the side that holds in a cell, counted from 0.
func (b Bridge) safe(cell int) Side { return Side(b.sides[cell]) }
