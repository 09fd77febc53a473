package diagnose

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	reasonOOMKilled = "OOMKilled"
	// margin covers the kubelet's delay in acting and in reporting.
	margin = 10 * time.Second
)

// isLost reports whether the container vanished, as in a reboot, rather than exited.
func isLost(end *v1.ContainerStateTerminated) bool {
	return end.Reason == "Unknown" || end.Reason == "ContainerStatusUnknown"
}

// betweenCrashes reports whether a running container failed soon after its last
// start, and has yet to outlast that run. Its status looks healthy meanwhile.
func (x *Index) betweenCrashes(c container) bool {
	const soon = 30 * time.Second
	last := c.status.LastTerminationState.Terminated
	if x.guessedNow || last == nil || last.ExitCode == 0 || isLost(last) {
		return false
	}
	lastRun := last.FinishedAt.Sub(last.StartedAt.Time)
	return lastRun < soon && x.now.Sub(c.status.State.Running.StartedAt.Time) < lastRun+margin
}

func crashed(pod *v1.Pod, c container, events []*v1.Event) (finding, bool) {
	return restarted(exited(api.ProblemRestarting, pod, c, events, c.status.LastTerminationState.Terminated), true)
}

func restarted(f finding, found bool) (finding, bool) {
	f.restarted = true
	return f, found
}

var exitCodes = map[int32]string{
	126: "a shell's code for a file that it cannot execute", 127: "a shell's code for a command that it cannot find",
	132: "SIGILL", 134: "SIGABRT", 135: "SIGBUS", exitKilled: "SIGKILL", 139: "SIGSEGV", exitTerminated: "SIGTERM",
}

// exited says why a run ended. It never repeats the termination message, which can
// hold the program's output, or a command in which a Secret's value was expanded.
func exited(problem api.Problem, pod *v1.Pod, c container, events []*v1.Event, end *v1.ContainerStateTerminated) finding {
	switch end.Reason {
	case reasonOOMKilled:
		return outOfMemory(problem, c)
	case "StartError", "ContainerCannotRun":
		return cannotRun(problem, c, end.Message)
	}
	if hook := newest(events, "FailedPostStartHook"); hook != nil && !lastSeen(hook).Before(end.StartedAt.Time) {
		return hookFailed(problem, c)
	}
	if f, ok := killedByProbe(problem, pod, c, events, end); ok {
		return f
	}
	f := found(problem, api.ReasonProcessExited, "%s exited with code %d", c, end.ExitCode)
	if meaning := exitCodes[end.ExitCode]; meaning != "" {
		f.Message += " (" + meaning + ")"
	} else if end.ExitCode == 0 {
		f.Message += ", and its restartPolicy starts it again"
	}
	f.logs = c.spec.Name
	return f
}

func outOfMemory(problem api.Problem, c container) finding {
	f := found(problem, api.ReasonOutOfMemory, "%s was killed for using too much memory", c)
	if limit, ok := c.spec.Resources.Limits[v1.ResourceMemory]; ok {
		f.Message += "; its limit is " + limit.String()
	}
	return f
}

func hookFailed(problem api.Problem, c container) finding {
	return found(problem, api.ReasonPostStartHookFailed, "the postStart hook of %s fails", c)
}

var (
	// The words of runc, and of crun.
	absentCommand = regexp.MustCompile("exec: \"([^\"]*)\": |executable file `([^`']*)[`'] not found")
	failedMount   = regexp.MustCompile(`(?s)mounting .* at \\*"([^"\\]+)\\*"|mount .* to ` + "`([^`]+)`")
	failedChdir   = regexp.MustCompile(`chdir(?: to cwd \(\\*"([^"\\]+))?`)
	failedCgroup  = regexp.MustCompile(`(?:cpu|memory|pids|hugetlb)\.[a-z_.]+\b`)
	systemError   = regexp.MustCompile(`(?i)executable file .*?not found|no such file or directory|permission denied|exec format error|(?:is|not) a directory|` +
		`read-only file system|operation not permitted|argument list too long|invalid argument|invalid environment variable|no space left on device|no such device`)
)

// cannotRun takes from the runtime's text only what is known to hold no variable's value.
func cannotRun(problem api.Problem, c container, text string) finding {
	if strings.Contains(text, "OOM-killed") {
		return outOfMemory(problem, c)
	}
	what := "cannot be executed"
	if m := absentCommand.FindStringSubmatch(text); m != nil {
		command := m[1] + m[2]
		if first := firstWord(c.spec); strings.Contains(first, "$(") {
			command = first
		}
		what = fmt.Sprintf("cannot execute %q", brief(command))
	} else if m := failedMount.FindStringSubmatch(text); m != nil {
		what = failedMountOf(c.spec, path.Join("/", m[1]+m[2]))
	} else if m := failedChdir.FindStringSubmatch(text); m != nil {
		what = fmt.Sprintf("cannot enter its working directory %q", cmp.Or(m[1], c.spec.WorkingDir))
	} else if setting := failedCgroup.FindString(text); setting != "" && strings.Contains(text, "cgroup") {
		what = "cannot be given its resources (" + setting + ")"
	}
	why := strings.ToLower(systemError.FindString(text))
	if strings.HasPrefix(why, "executable") {
		why = "executable file not found in $PATH"
	}
	return found(problem, api.ReasonContainerCannotRun, "%s %s", c, joinCause(what, why))
}

func failedMountOf(c *v1.Container, at string) string {
	if i := slices.IndexFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return path.Join("/", m.MountPath) == at }); i >= 0 {
		return fmt.Sprintf("cannot mount volume %q at %q", c.VolumeMounts[i].Name, at)
	}
	return fmt.Sprintf("cannot make its mount at %q", at)
}

// firstWord is what the runtime executes, unless the image has an entrypoint of its own.
func firstWord(c *v1.Container) string {
	if words := slices.Concat(c.Command, c.Args); len(words) > 0 {
		return words[0]
	}
	return ""
}
