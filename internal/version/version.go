// Package version tells which build of the project is running.
package version

import "runtime/debug"

// stamped is set by the linker; see [LinkerFlag].
var stamped string

// String returns the stamped version, else the module version that `go install` recorded, else "devel".
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}

// LinkerFlag returns the -ldflags entry that makes [String] return v.
func LinkerFlag(v string) string {
	return "-X github.com/podstartup/podstartup/internal/version.stamped=" + v
}
