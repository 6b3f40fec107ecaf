package game

import (
	"errors"
	"strconv"
	"strings"
)

// The two ways in which a written number can be wrong.
var (
	ErrNotDigits  = errors.New("not a whole number in decimal digits")
	ErrOutOfRange = errors.New("out of range")
)

// ParseLength reads a number of cells. It fails with ErrNotDigits or
// ErrOutOfRange.
func ParseLength(s string) (int, error) {
	return parseNumber(s, MinLength, MaxLength)
}

// ParseLives reads a limited number of lives. It fails as ParseLength does.
func ParseLives(s string) (int, error) {
	return parseNumber(s, 1, MaxLives)
}

// parseNumber is stricter than strconv.Atoi, which would take "+3". A negative
// number, or one too large for an int, is still a number: it is out of range.
func parseNumber(s string, least, most int) (int, error) {
	digits := strings.TrimPrefix(s, "-")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, ErrNotDigits
	}
	n, err := strconv.Atoi(s)
	if err != nil || n < least || n > most {
		return 0, ErrOutOfRange
	}
	return n, nil
}
