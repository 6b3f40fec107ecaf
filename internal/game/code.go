package game

import (
	"errors"
	"math/bits"
	"strings"
	"unicode"
)

// A code is six digits of Crockford base32. The first five are a scrambled
// 25-bit number, and the last is a check digit. Unscrambled, the number is a 1
// that marks the length and then the cells: UDD is 1100 in binary.
//
// Codes that players have shared must work for ever, so no constant in this
// file may change.
const (
	alphabet   = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength = 6
	digitBits  = 5
	numberMask = 1<<25 - 1

	rounds     = 3
	multiplier = 0x13C6EF3
	divider    = 0x1EB5A3B // multiplier * divider is 1, in 25 bits
	increment  = 0x0B5297A
	shift      = 13 // more than half of 25, so the XOR with it undoes itself

	polynomial = 0b100101 // x⁵ + x² + 1, which makes the digits the field GF(32)
)

// The two ways in which a code can be wrong.
var (
	ErrCodeShape = errors.New("a code is six digits of Crockford base32")
	ErrCodeTypo  = errors.New("the code fails its check")
)

// Code is a bridge in a form that can be shared, and not read by eye.
type Code string

// Code returns the bridge's one code.
func (b Bridge) Code() Code {
	number := uint32(1)
	for cell := range b.Len() {
		number <<= 1
		if b.safe(cell) == Up {
			number |= 1
		}
	}
	return encode(scramble(number))
}

// ParseCode returns the bridge of a code. It forgives letter case, hyphens,
// spaces, O for 0, and I or L for 1. It fails with ErrCodeShape or ErrCodeTypo.
func ParseCode(typed string) (Bridge, error) {
	code := strings.Map(forgive, typed)
	if len(code) != codeLength || strings.Trim(code, alphabet) != "" {
		return Bridge{}, ErrCodeShape
	}
	var scrambled uint32
	for _, digit := range code[:codeLength-1] {
		scrambled = scrambled<<digitBits | uint32(strings.IndexRune(alphabet, digit))
	}
	number := unscramble(scrambled)
	length := bits.Len32(number) - 1
	if encode(scrambled) != Code(code) || length < MinLength || length > MaxLength {
		return Bridge{}, ErrCodeTypo
	}
	return fromBits(length, number), nil
}

// forgive returns the digit that a character stands for, or -1 to drop it.
func forgive(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Hyphen, r):
		return -1
	case r == 'O', r == 'o':
		return '0'
	case r == 'I', r == 'i', r == 'L', r == 'l':
		return '1'
	case 'a' <= r && r <= 'z':
		return unicode.ToUpper(r)
	default:
		return r
	}
}

// encode writes five digits and their check digit. The check is a sum in which
// each place has its own non-zero weight, a power of x. In a field, that sum
// changes with any one wrong digit and with any swap of two different ones.
func encode(scrambled uint32) Code {
	var code [codeLength]byte
	var check uint32
	for place := range codeLength - 1 {
		digit := scrambled >> (digitBits * (codeLength - 2 - place)) % 32
		code[place] = alphabet[digit]
		check = (check ^ digit) << 1
		if check >= 32 {
			check ^= polynomial
		}
	}
	code[codeLength-1] = alphabet[check]
	return Code(code[:])
}

// scramble spreads each bit over the whole number: the product carries it up,
// and the shift brings it down. It hides a bridge from the eye, and no more.
func scramble(n uint32) uint32 {
	for range rounds {
		n = (n*multiplier + increment) & numberMask
		n ^= n >> shift
	}
	return n
}

func unscramble(n uint32) uint32 {
	for range rounds {
		n ^= n >> shift
		n = ((n - increment) * divider) & numberMask
	}
	return n
}
