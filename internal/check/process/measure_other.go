//go:build !linux && !windows

package process

// measure measures nothing here: macOS tells the size of a process only through its C library.
func measure([]family) map[family]int64 { return nil }
