package diagnose

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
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
func (q *question) betweenCrashes(c container) bool {
	const soon = 30 * time.Second
	last := c.status.LastTerminationState.Terminated
	if q.guessedNow || last == nil || last.ExitCode == 0 || isLost(last) {
		return false
	}
	lastRun := last.FinishedAt.Sub(last.StartedAt.Time)
	return lastRun < soon && q.now.Sub(c.status.State.Running.StartedAt.Time) < lastRun+margin
}

func crashed(pod *v1.Pod, c container, events []*v1.Event) (finding, bool) {
	f := exited(api.ProblemRestarting, pod, c, events, c.status.LastTerminationState.Terminated)
	// With no probe the pod is ready for a moment at each start, so its conditions do not tell how long this has gone on.
	if backOff := newest(events, "BackOff"); backOff != nil && infer.IsCrashLoop(backOff.Message) {
		f = f.from(firstSeen(backOff))
	}
	return restarted(f, true)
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

// cannotRun takes from the runtime's error only what is known to hold no variable's value.
func cannotRun(problem api.Problem, c container, text string) finding {
	e, what := infer.ExecError(text), "cannot be executed"
	switch e.Step {
	case infer.ExecOutOfMemory:
		return outOfMemory(problem, c)
	case infer.ExecCommand:
		if first := firstWord(c.spec); strings.Contains(first, "$(") {
			e.Subject = first
		}
		what = fmt.Sprintf("cannot execute %q", brief(e.Subject))
	case infer.ExecMount:
		what = failedMountOf(c.spec, e.Subject)
	case infer.ExecWorkingDir:
		what = fmt.Sprintf("cannot enter its working directory %q", cmp.Or(e.Subject, c.spec.WorkingDir))
	case infer.ExecResources:
		what = "cannot be given its resources (" + e.Subject + ")"
	}
	if passing := infer.PassingError(text); passing != "" && problem != api.ProblemFailed {
		if e.Step == infer.ExecMount {
			return found(problem, api.ReasonVolumeUnavailable, "%s %s yet: %s", c, what, passing)
		}
		return found(problem, "", "%s cannot be started yet: %s", c, passing)
	}
	return found(problem, api.ReasonContainerCannotRun, "%s %s", c, joinCause(what, e.Errno))
}

func failedMountOf(c *v1.Container, at string) string {
	if i := slices.IndexFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return path.Join("/", m.MountPath) == at }); i >= 0 {
		return fmt.Sprintf("cannot mount volume %q at %q", c.VolumeMounts[i].Name, at)
	}
	if at == "" {
		return "cannot make one of its mounts"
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

// TerminationMessage returns what the blocker's container left as its last word. That is the program's own text, and can hold secrets.
func (x *Index) TerminationMessage(b *Blocker) string {
	e := x.entries[b.Source]
	if e == nil || e.object == nil || !e.is(podKind) {
		return ""
	}
	for _, c := range containersOf(e.pod()) {
		if end := cmp.Or(c.status.State.Terminated, c.status.LastTerminationState.Terminated); end != nil && c.spec.Name == b.Container.Name {
			return end.Message
		}
	}
	return ""
}
