package diagnose

import (
	"slices"
	"strconv"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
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

func (c container) site() startup.Site { return startup.ContainerSite(c.spec.Name) }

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
func (q *question) container(e *entry, pod *v1.Pod, c container) (finding, bool) {
	if c.done(pod) {
		return finding{}, false
	}
	if c.status.State.Running != nil {
		if f, ok := q.dyingOfProbe(e, pod, c); ok || !q.betweenCrashes(c) {
			return f, ok
		}
		return crashed(pod, c, c.events(q.eventsOf(e)))
	}
	events := c.events(q.eventsOf(e))
	if end := c.status.State.Terminated; end != nil && !isLost(end) {
		if c.restartPolicy(pod) == v1.RestartPolicyNever {
			return exited(api.ProblemFailed, pod, c, events, end), true
		}
		return exited(api.ProblemRestarting, pod, c, events, end), true
	}
	waiting := c.status.State.Waiting
	if waiting == nil {
		return finding{}, false
	}
	if isPullError(waiting) {
		return q.pull(e, pod, c), true
	}
	switch waiting.Reason {
	case "", "ContainerCreating", "PodInitializing", api.WaitingVolumeConfigError:
		return q.startEvent(e, pod, c)
	case "CrashLoopBackOff", "RunContainerError":
		// After an edit of the image, the status takes turns between the back-off and the new name's error.
		if f, ok := invalidImage(c); ok && mayBeEdited(pod) && q.runsKubelet(pod) {
			return f, true
		}
		if end := c.status.LastTerminationState.Terminated; end != nil && !isLost(end) {
			return crashed(pod, c, events)
		}
		if failure := infer.ExecError(waiting.Message); waiting.Reason == "RunContainerError" && (failure.Errno != "" || failure.Step == infer.ExecMount) {
			return cannotRun(api.ProblemRestarting, c, waiting.Message), true
		}
		return found(api.ProblemRestarting, "", "%s is waiting to be started again", c), true
	case "PostStartHookError":
		return hookFailed(api.ProblemRestarting, c), true
	case "InvalidImageName":
		return q.refusedImage(e, pod, c, startup.InvalidImageName), true
	case "ErrImageNeverPull":
		return q.refusedImage(e, pod, c, startup.ImageNotPresent), true
	}
	return q.startError(e, pod, c, waiting), true
}
