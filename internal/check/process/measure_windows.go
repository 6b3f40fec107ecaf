package process

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// measure returns the most bytes that each of some families has committed.
func measure(families []family) map[family]int64 {
	held := map[family]int64{}
	for _, f := range families {
		var job windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
		err := windows.QueryInformationJobObject(windows.Handle(f), windows.JobObjectExtendedLimitInformation,
			uintptr(unsafe.Pointer(&job)), uint32(unsafe.Sizeof(job)), nil)
		if err == nil {
			held[f] = int64(job.PeakJobMemoryUsed)
		}
	}
	return held
}
