package cause

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// HasRun reports whether the pod ever reached Running. The phase alone does not
// tell: a reboot or a restart of all containers takes it back to Pending.
func HasRun(pod *v1.Pod, status *v1.PodStatus) bool {
	if status.Phase == v1.PodRunning || status.Phase == v1.PodSucceeded {
		return true
	}
	for i := range pod.Spec.Containers {
		if !Container(pod.Spec.Containers[i].Name).HasRun(status) {
			return false
		}
	}
	return true
}

// IsTerminating reports whether the pod is being deleted, or has failed.
func IsTerminating(pod *v1.Pod, status *v1.PodStatus) bool {
	return pod.DeletionTimestamp != nil || status.Phase == v1.PodFailed
}

// HasRun reports whether the site is a container that has had its first start.
func (s Site) HasRun(status *v1.PodStatus) bool {
	c := s.status(status)
	// A container that the runtime lost has a restart count and no start time.
	return c != nil && (api.HasStarted(c) || c.RestartCount > 0)
}

func (s Site) status(status *v1.PodStatus) *v1.ContainerStatus {
	for _, list := range [...][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i := range list {
			if s.Kind == KindContainer && list[i].Name == s.Name {
				return &list[i]
			}
		}
	}
	return nil
}

// Next returns the sites that the kubelet is free to try, in spec order. What
// lies behind an unfinished init container or an unstarted sidecar is not among
// them, since that container may yet provide what they need.
func Next(pod *v1.Pod, status *v1.PodStatus) []Site {
	turn := pod.Spec.Containers
	if i := slices.IndexFunc(pod.Spec.InitContainers, func(c v1.Container) bool { return !isOutOfTheWay(&c, status) }); i >= 0 {
		turn = pod.Spec.InitContainers[i : i+1]
	}
	isNext := func(name string) bool {
		return slices.ContainsFunc(turn, func(c v1.Container) bool { return c.Name == name }) && !Container(name).HasRun(status)
	}
	var sites []Site
	for site := range Sites(pod) {
		if site.isUsed(pod) && slices.ContainsFunc(slices.Collect(site.HeldUp(pod)), isNext) {
			sites = append(sites, site)
		}
	}
	return sites
}

func isOutOfTheWay(init *v1.Container, status *v1.PodStatus) bool {
	s := Container(init.Name).status(status)
	if s == nil {
		return false
	}
	if ptr.Deref(init.RestartPolicy, "") == v1.ContainerRestartPolicyAlways {
		return ptr.Deref(s.Started, false)
	}
	return s.State.Terminated != nil && s.State.Terminated.ExitCode == 0
}
