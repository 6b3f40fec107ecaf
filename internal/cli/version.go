package cli

import (
	"cmp"
	"runtime/debug"
)

// releaseVersion is set by the linker in a release build, and never changes.
var releaseVersion string

// versionLine names the version and the commit, as far as the build recorded
// them. "go run" records neither.
func versionLine() string {
	version, commit, modified := releaseVersion, "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, info.Main.Version)
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				modified = " with changes"
			}
		}
	}
	return version + ", commit " + commit + modified
}
