package startup

import (
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// hasRun reports whether the pod ever reached Running. The phase alone does not
// tell: a reboot or a restart of all containers takes it back to Pending.
func hasRun(pod *v1.Pod, status *v1.PodStatus) bool {
	if status.Phase == v1.PodRunning || status.Phase == v1.PodSucceeded {
		return true
	}
	for i := range pod.Spec.Containers {
		if !containerHasRun(pod.Spec.Containers[i].Name, status) {
			return false
		}
	}
	return true
}

func isTerminating(pod *v1.Pod, status *v1.PodStatus) bool {
	return pod.DeletionTimestamp != nil || status.Phase == v1.PodFailed
}

// holdsUp reports whether a failure at the site keeps a container from its
// first start. Later starts are restarts, which the condition is not about.
func holdsUp(site cause.Site, pod *v1.Pod, status *v1.PodStatus) bool {
	for name := range site.HeldUp(pod) {
		if !containerHasRun(name, status) {
			return true
		}
	}
	return false
}

func containerHasRun(name string, status *v1.PodStatus) bool {
	for _, list := range [...][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i := range list {
			if s := &list[i]; s.Name == name {
				// A container that the runtime lost has a restart count and no start time.
				return api.HasStarted(s) || s.RestartCount > 0
			}
		}
	}
	return false
}
