package process

import (
	"errors"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// family is a job object: a program, and its children.
type family windows.Handle

func (f family) kill() { _ = windows.TerminateJobObject(windows.Handle(f), 1) }

// end gives the handle back, which kills whatever is left of the family.
func (f family) end() { _ = windows.CloseHandle(windows.Handle(f)) }

// guard has nothing to do here: Windows kills a job when we end, however we end.
type guard struct{}

func startGuard() guard     { return guard{} }
func (guard) tell([]family) {}
func (guard) dismiss()      {}

// startFamily starts a program in a job object, which its children join. The program
// starts suspended, so that no child is born outside the job.
func startFamily(cmd *exec.Cmd) (family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	f := family(job)
	limits, unpin := pinnedLimits()
	defer unpin()
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)))
	if err == nil {
		const flags = windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
		cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags}
		err = cmd.Start()
	}
	if err != nil {
		f.end()
		return 0, err
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(h uintptr) { joinErr = windows.AssignProcessToJobObject(job, windows.Handle(h)) })
	if err := errors.Join(err, joinErr, resume(uint32(cmd.Process.Pid))); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		f.end()
		return 0, err
	}
	return f, nil
}

// pinnedLimits cannot move with the stack. The calls on a job take their address as a plain number.
func pinnedLimits() (_ *windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION, unpin func()) {
	limits, pinner := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION), new(runtime.Pinner)
	pinner.Pin(limits)
	return limits, pinner.Unpin
}

// resume looks up the program's one thread, whose handle exec.Cmd does not keep.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(threads) }()
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != pid {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	_, err = windows.ResumeThread(thread)
	return errors.Join(err, windows.CloseHandle(thread))
}

// measure returns the most bytes that each of some families has committed.
func measure(families []family) map[family]int64 {
	held := map[family]int64{}
	job, unpin := pinnedLimits()
	defer unpin()
	for _, f := range families {
		err := windows.QueryInformationJobObject(windows.Handle(f), windows.JobObjectExtendedLimitInformation,
			uintptr(unsafe.Pointer(job)), uint32(unsafe.Sizeof(*job)), nil)
		if err == nil {
			held[f] = int64(job.PeakJobMemoryUsed)
		}
	}
	return held
}
