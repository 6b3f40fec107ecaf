package process

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// gauge asks each job object for the most memory that its processes have committed.
type gauge struct{}

func newGauge() gauge { return gauge{} }

// measure returns how many bytes each of some families holds.
func (gauge) measure(families []family) map[family]int64 {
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
