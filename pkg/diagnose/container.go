package diagnose

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// container is a container's spec with its status, which is empty until reported.
type container struct {
	spec   *v1.Container
	status *v1.ContainerStatus
	init   bool
}

// containersOf lists the containers in the order in which they start.
func containersOf(pod *v1.Pod) []container {
	all := make([]container, 0, len(pod.Spec.InitContainers)+len(pod.Spec.Containers))
	add := func(specs []v1.Container, statuses []v1.ContainerStatus, init bool) {
		for i := range specs {
			c := container{spec: &specs[i], init: init}
			if j := slices.IndexFunc(statuses, func(s v1.ContainerStatus) bool { return s.Name == c.spec.Name }); j >= 0 {
				c.status = &statuses[j]
			} else {
				c.status = &v1.ContainerStatus{}
			}
			all = append(all, c)
		}
	}
	add(pod.Spec.InitContainers, pod.Status.InitContainerStatuses, true)
	add(pod.Spec.Containers, pod.Status.ContainerStatuses, false)
	return all
}

func (c container) String() string {
	if c.init {
		return "init container " + strconv.Quote(c.spec.Name)
	}
	return "container " + strconv.Quote(c.spec.Name)
}

func (c container) site() cause.Site { return cause.Container(c.spec.Name) }

func (c container) sidecar() bool {
	return c.init && c.spec.RestartPolicy != nil && *c.spec.RestartPolicy == v1.ContainerRestartPolicyAlways
}

func (c container) restartPolicy(pod *v1.Pod) v1.RestartPolicy {
	if c.spec.RestartPolicy != nil {
		return v1.RestartPolicy(*c.spec.RestartPolicy)
	}
	return pod.Spec.RestartPolicy
}

// done reports whether the container has finished its work for good.
func (c container) done(pod *v1.Pod) bool {
	end := c.status.State.Terminated
	switch {
	case end == nil:
		return false
	case c.sidecar():
		// Sidecars are stopped, with any exit code, once the other containers have ended.
		statuses := pod.Status.ContainerStatuses
		return pod.Spec.RestartPolicy != v1.RestartPolicyAlways && len(statuses) > 0 &&
			!slices.ContainsFunc(statuses, func(s v1.ContainerStatus) bool { return s.State.Terminated == nil })
	}
	return end.ExitCode == 0 && (c.init || c.restartPolicy(pod) != v1.RestartPolicyAlways)
}

// container returns what the container's own state says is wrong.
func (x *Index) container(e *entry, pod *v1.Pod, c container) (finding, bool) {
	if end := c.status.State.Terminated; end != nil && !c.done(pod) && !isLost(end) {
		if c.restartPolicy(pod) == v1.RestartPolicyNever {
			return exited(api.ProblemFailed, c, end), true
		}
		return exited(api.ProblemRestarting, c, end), true
	}
	if x.betweenCrashes(c) {
		return crashed(c), true
	}
	waiting := c.status.State.Waiting
	if waiting == nil {
		return finding{}, false
	}
	switch waiting.Reason {
	case "", "ContainerCreating", "PodInitializing", api.WaitingVolumeConfigError:
		return x.startEvent(e, pod, c)
	case "CrashLoopBackOff", "RunContainerError":
		if end := c.status.LastTerminationState.Terminated; end != nil && !isLost(end) {
			return crashed(c), true
		}
		return found(api.ProblemRestarting, "", "%s is waiting to be started again", c), true
	case "PostStartHookError":
		return found(api.ProblemRestarting, api.ReasonProcessExited, "the postStart hook of %s fails", c), true
	case "InvalidImageName":
		return x.refusedImage(e, pod, c, api.ReasonInvalidImageName), true
	case "ErrImageNeverPull":
		return x.refusedImage(e, pod, c, api.ReasonImageNotPresent), true
	case "ErrImagePull", "ImagePullBackOff", "RegistryUnavailable", "SignatureValidationFailed":
		return x.pull(e, pod, c, waiting), true
	}
	return x.startError(e, pod, c, waiting), true
}

// betweenCrashes reports whether a running container failed soon after its last
// start, and has yet to outlast that run. Its status looks healthy meanwhile.
func (x *Index) betweenCrashes(c container) bool {
	const soon, margin = 30 * time.Second, 10 * time.Second
	running, last := c.status.State.Running, c.status.LastTerminationState.Terminated
	if x.guessedNow || running == nil || last == nil || last.ExitCode == 0 || isLost(last) {
		return false
	}
	lastRun := last.FinishedAt.Sub(last.StartedAt.Time)
	return lastRun < soon && x.now.Sub(running.StartedAt.Time) < lastRun+margin
}

func crashed(c container) finding {
	f := exited(api.ProblemRestarting, c, c.status.LastTerminationState.Terminated)
	f.restarted = true
	return f
}

// isLost reports whether the container vanished, as in a reboot, rather than exited.
func isLost(end *v1.ContainerStateTerminated) bool {
	return end.Reason == "Unknown" || end.Reason == "ContainerStatusUnknown"
}

var execFailure = regexp.MustCompile(`executable file not found in \$PATH|no such file or directory|permission denied|exec format error|is a directory`)

// exited leaves out the termination message: it can hold the program's output,
// or a command in which a Secret's value was expanded.
func exited(problem api.Problem, c container, end *v1.ContainerStateTerminated) finding {
	switch end.Reason {
	case "OOMKilled":
		return found(problem, api.ReasonOutOfMemory, "%s was killed for using too much memory", c)
	case "StartError", "ContainerCannotRun":
		return found(problem, api.ReasonProcessExited, "%s", joinCause(c.String()+" cannot be executed", execFailure.FindString(end.Message)))
	}
	f := found(problem, api.ReasonProcessExited, "%s exited with code %d", c, end.ExitCode)
	f.logs = c.spec.Name
	return f
}
