//go:build !linux && !windows

package process

// gauge measures nothing here: macOS tells the size of a process only through its C library.
type gauge struct{}

func newGauge() gauge { return gauge{} }

func (gauge) measure([]family) map[family]int64 { return nil }
