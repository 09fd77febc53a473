package infer

import (
	"path"
	"regexp"
	"strings"
)

// ExecStep is where runc or crun gave up on a container's process.
type ExecStep int

// The steps, each with what [Exec.Subject] is.
const (
	ExecUnknown ExecStep = iota
	ExecOutOfMemory
	// ExecCommand has the command, which may hold a variable's value.
	ExecCommand
	// ExecMount has the path in the container, if the runtime names it.
	ExecMount
	// ExecWorkingDir has the directory, if the runtime names it.
	ExecWorkingDir
	// ExecResources has the cgroup's setting.
	ExecResources
)

// Exec is a runtime's error in starting a process.
type Exec struct {
	Step    ExecStep
	Subject string
	// Errno is the system's error, if it is a known one. It holds no variable's value.
	Errno string
}

var (
	absentCommand = regexp.MustCompile("exec: \"([^\"]*)\": |executable file `([^`']*)[`'] not found")
	failedMount   = regexp.MustCompile(`(?s)mounting .* at \\*"([^"\\]+)\\*"|mount .* to ` + "`([^`]+)`")
	refusedMount  = regexp.MustCompile(`(?i)invalid (?:bind )?mount|duplicate mount point|invalid volume spec|mount destination|cannot be mounted because|top of rootfs|mountpoint`)
	refusedPath   = regexp.MustCompile(`destination can't be '(/)'|(?i:duplicate mount point): (/\S*)`)
	failedChdir   = regexp.MustCompile(`chdir(?: to cwd \(\\*"([^"\\]+))?`)
	failedCgroup  = regexp.MustCompile(`(?:cpu|memory|pids|hugetlb)\.[a-z_.]+\b`)
	systemError   = regexp.MustCompile(`(?i)executable file .*?not found|no such file or directory|permission denied|exec format error|(?:is|not) a directory|` +
		`read-only file system|operation not permitted|argument list too long|invalid argument|invalid environment variable|no space left on device|no such device`)
	startFailure = regexp.MustCompile(`failed to create containerd task|unable to start container process|executable file .*not found`)
)

// ExecError reads such an error.
func ExecError(text string) (e Exec) {
	if e.Errno = strings.ToLower(systemError.FindString(text)); strings.HasPrefix(e.Errno, "executable") {
		e.Errno = "executable file not found in $PATH"
	}
	if strings.Contains(text, "OOM-killed") {
		e.Step = ExecOutOfMemory
	} else if command, ok := group(absentCommand, text); ok {
		e.Step, e.Subject = ExecCommand, command
	} else if at, ok := group(failedMount, text); ok {
		e.Step, e.Subject = ExecMount, path.Join("/", at)
	} else if refusedMount.MatchString(text) {
		e.Step = ExecMount
		e.Subject, _ = group(refusedPath, text)
	} else if dir, ok := group(failedChdir, text); ok {
		e.Step, e.Subject = ExecWorkingDir, dir
	} else if setting := failedCgroup.FindString(text); setting != "" && strings.Contains(text, "cgroup") {
		e.Step, e.Subject = ExecResources, setting
	}
	return e
}

var (
	aboutMount = regexp.MustCompile(`(?i)\bmount|\bvolume`)
	// These come from mount(8) and its helpers, or a CSI driver, and are about the request and not the server.
	badMount = regexp.MustCompile(`(?i)(?:incorrect|unrecognized|unknown|invalid|unsupported) mount option|unknown (?:parameter|filesystem type)|bad option|code = InvalidArgument`)
)

// IsAboutMount reports whether a runtime's error speaks of one.
func IsAboutMount(text string) bool { return aboutMount.MatchString(text) }

// IsMountRefused reports a volume's error that the same mount would always get.
func IsMountRefused(text string) bool { return badMount.MatchString(text) && !MayPass(text) }

var (
	// storageDenial is an answer from a server or a cloud, which was therefore reached.
	storageDenial = regexp.MustCompile(`(?i)(?:access|permission) ?denied|unauthori[sz]ed|not authori[sz]ed|forbidden|Unauthenticated|not permitted|` +
		`code = NotFound|does not exist|no such file or directory|wrong fs type|bad superblock|quota|limit.* (?:reached|exceeded)|not configured`)
	mountCommand = regexp.MustCompile(`Mounting (?:command|arguments): .*\n|Output: `)
)

// IsStorageDenied reports a volume's error in which its server or its cloud has said no.
func IsStorageDenied(text string) bool { return storageDenial.MatchString(text) }

// MountError leaves the command line out of a mount's error, so that its output is not pushed out of the message.
func MountError(text string) string {
	return strings.ReplaceAll(strings.TrimSpace(mountCommand.ReplaceAllString(WithoutIDs(text), "")), "\n", "; ")
}

// IsExecError tells such an error from the others that have the event's reason Failed.
func IsExecError(text string) bool { return startFailure.MatchString(text) }
