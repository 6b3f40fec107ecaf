package terminal

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Windows has no job control.

func inForeground() bool     { return true }
func stayAwakeInBackground() {}

// CanSuspend reports false.
func CanSuspend() bool { return false }

// NotifySuspend does nothing.
func NotifySuspend(chan<- os.Signal) {}

// Suspend does nothing.
func Suspend() {}

// OwnsWindow reports whether the program is alone in its console, as after a
// double click, so that the window closes when it ends.
func OwnsWindow() bool {
	var ids [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&ids[0])), uintptr(len(ids)))
	return count == 1
}

// DisplayLanguage returns the language of Windows' own menus, such as "ko-KR".
func DisplayLanguage() string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if len(languages) == 0 {
		return ""
	}
	return languages[0]
}
