package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"
)

// gauge measures resident memory. A limit of the kernel would count what is only reserved,
// and a JVM reserves more than the whole limit. It holds the processes that are in no family
// of ours, so that each of them is read only once.
type gauge map[string]bool

func newGauge() gauge { return gauge{} }

// measure returns how many bytes each of some families holds.
func (strangers gauge) measure(families []family) map[family]int64 {
	held := map[family]int64{}
	proc, err := os.Open("/proc")
	if err != nil {
		return held
	}
	defer closeAll(proc)
	names, _ := proc.Readdirnames(0)
	for _, name := range names {
		if isProcess := name[0] <= '9'; !isProcess || strangers[name] {
			continue
		}
		parent, group, size := readStat(name)
		if slices.Contains(families, group) {
			held[group] += size
			continue
		}
		// A program that we have only just started is not yet among the families, nor are its children.
		leadersParent, _, _ := readStat(strconv.Itoa(int(group)))
		strangers[name] = parent != os.Getpid() && leadersParent != os.Getpid()
	}
	return held
}

// readStat reads a process's line in /proc, which the manual page proc(5) describes.
func readStat(pid string) (parent int, group family, resident int64) {
	// The fields are counted from the end of the program's name, which may hold spaces.
	const parentField, groupField, pagesField = 1, 2, 21
	line, _ := os.ReadFile("/proc/" + pid + "/stat")
	fields := bytes.Fields(line[bytes.LastIndexByte(line, ')')+1:])
	if len(fields) <= pagesField {
		return 0, 0, 0 // It has just ended.
	}
	number := func(field int) int {
		n, _ := strconv.Atoi(string(fields[field]))
		return n
	}
	return number(parentField), family(number(groupField)), int64(number(pagesField)) * int64(os.Getpagesize())
}
