package startup

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// HasRun reports whether the pod ever reached Running. The phase alone does not
// tell: a reboot or a restart of all containers takes it back to Pending.
func HasRun(pod *v1.Pod, status *v1.PodStatus) bool {
	return status.Phase == v1.PodRunning || status.Phase == v1.PodSucceeded ||
		!slices.ContainsFunc(pod.Spec.Containers, func(c v1.Container) bool { return !ContainerSite(c.Name).HasRun(status) })
}

// IsTerminating reports whether the pod is being deleted, or has failed.
func IsTerminating(pod *v1.Pod, status *v1.PodStatus) bool {
	return pod.DeletionTimestamp != nil || status.Phase == v1.PodFailed
}

// IsStarting reports whether the pod has yet to run, and still may. The condition is about no other.
func IsStarting(pod *v1.Pod, status *v1.PodStatus) bool {
	return !IsTerminating(pod, status) && !HasRun(pod, status)
}

// Status returns that of the site's container, which is empty if it has none.
func (s Site) Status(status *v1.PodStatus) *v1.ContainerStatus {
	for _, list := range [...][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i := range list {
			if s == ContainerSite(list[i].Name) {
				return &list[i]
			}
		}
	}
	return &v1.ContainerStatus{}
}

// HasRun reports whether the site is a container that has had its first start.
func (s Site) HasRun(status *v1.PodStatus) bool {
	// A pod that ends marks containers that never existed as terminated, with no start time.
	ran := func(state v1.ContainerState) bool {
		return state.Running != nil || state.Terminated != nil && !state.Terminated.StartedAt.IsZero()
	}
	c := s.Status(status)
	return ran(c.State) || ran(c.LastTerminationState) || c.RestartCount > 0
}

// Progress is how far a pod's start has come.
type Progress struct {
	Pod    *v1.Pod
	Status *v1.PodStatus
	// Passed has the furthest step that each site has got through.
	Passed map[Site]Step
	// Stuck has the sites whose last attempt failed for a known cause.
	Stuck map[Site]bool
}

// Next returns the sites that the kubelet is free to try, in spec order. What lies behind an unfinished
// init container or an unstarted sidecar is not among them, since that container may yet provide what they need.
func (p Progress) Next() []Site {
	turn := p.Pod.Spec.Containers
	for i := range p.Pod.Spec.InitContainers {
		c := &p.Pod.Spec.InitContainers[i]
		status := ContainerSite(c.Name).Status(p.Status)
		if isSidecar(c) && !ptr.Deref(status.Started, false) || !isSidecar(c) && !hasSucceeded(status) {
			turn = p.Pod.Spec.InitContainers[i : i+1]
			break
		}
	}
	hasTurn := func(held Site) bool {
		return slices.ContainsFunc(turn, func(c v1.Container) bool { return c.Name == held.Name }) && !held.HasRun(p.Status)
	}
	return slices.DeleteFunc(Sites(p.Pod), func(site Site) bool { return !slices.ContainsFunc(site.HoldsUp(p.Pod), hasTurn) })
}

// AtWork returns the sidecars and siblings that run, will run again, or are free to start while the site waits.
func (p Progress) AtWork(site Site) []*v1.Container {
	next, held := p.Next(), site.HoldsUp(p.Pod)
	return slices.DeleteFunc(Containers(p.Pod), func(c *v1.Container) bool {
		other := ContainerSite(c.Name)
		if other.HasRun(p.Status) {
			return other == site || p.isFinished(c)
		}
		return slices.Contains(held, other) || !slices.Contains(next, other) || p.Stuck[other]
	})
}

func (p Progress) isFinished(c *v1.Container) bool {
	status := ContainerSite(c.Name).Status(p.Status)
	if status.State.Terminated == nil || isSidecar(c) || len(c.RestartPolicyRules) > 0 {
		return false
	}
	isInit := slices.ContainsFunc(p.Pod.Spec.InitContainers, func(init v1.Container) bool { return init.Name == c.Name })
	policy := v1.RestartPolicy(ptr.Deref(c.RestartPolicy, v1.ContainerRestartPolicy(p.Pod.Spec.RestartPolicy)))
	return policy == v1.RestartPolicyNever || hasSucceeded(status) && (isInit || policy == v1.RestartPolicyOnFailure)
}

func isSidecar(c *v1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways
}

func hasSucceeded(status *v1.ContainerStatus) bool {
	return status.State.Terminated != nil && status.State.Terminated.ExitCode == 0
}

// isWaitedFor reports whether a failure at the site keeps a container from its
// first start. Later starts are restarts, which the condition is not about.
func (p Progress) isWaitedFor(site Site) bool {
	// The status does not show a start until the pod worker has tried every sibling.
	return slices.ContainsFunc(site.HoldsUp(p.Pod), func(c Site) bool { return !c.HasRun(p.Status) && p.Passed[c] < StepCreate })
}
