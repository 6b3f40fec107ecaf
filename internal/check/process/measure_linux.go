package process

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"
)

// measure returns how many bytes of resident memory each of some families holds. A limit of
// the kernel would count what is only reserved, and a JVM reserves more than our whole limit.
func measure(families []family) map[family]int64 {
	held := map[family]int64{}
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if group, _ := syscall.Getpgid(pid); slices.Contains(families, family(group)) {
			var reserved, resident int64 // They are counted in pages, and stay 0 if the process has just ended.
			sizes, _ := os.ReadFile("/proc/" + entry.Name() + "/statm")
			_, _ = fmt.Sscan(string(sizes), &reserved, &resident)
			held[family(group)] += resident * int64(os.Getpagesize())
		}
	}
	return held
}
