package cli

import "runtime/debug"

// versionLine returns the version that the Go toolchain recorded.
func versionLine() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
