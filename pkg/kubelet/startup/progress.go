package startup

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// HasRun reports whether the pod ever reached Running. The phase alone does not
// tell: a reboot or a restart of all containers takes it back to Pending.
func HasRun(pod *v1.Pod, status *v1.PodStatus) bool {
	if status.Phase == v1.PodRunning || status.Phase == v1.PodSucceeded {
		return true
	}
	started := 0
	for i := range status.ContainerStatuses {
		if hasStarted(&status.ContainerStatuses[i]) {
			started++
		}
	}
	return started >= len(pod.Spec.Containers)
}

// hasStarted reports whether the container has had its first start.
func hasStarted(c *v1.ContainerStatus) bool {
	// A pod that ends marks containers that never existed as terminated, with no start time.
	hasEnded := func(end *v1.ContainerStateTerminated) bool { return end != nil && !end.StartedAt.IsZero() }
	return c.State.Running != nil || c.RestartCount > 0 || hasEnded(c.State.Terminated) || hasEnded(c.LastTerminationState.Terminated)
}

// IsTerminating reports whether the pod is being deleted, or has failed.
func IsTerminating(pod *v1.Pod, status *v1.PodStatus) bool {
	return pod.DeletionTimestamp != nil || status.Phase == v1.PodFailed
}

// IsStarting reports whether the pod has yet to run, and still may. The condition is about no other.
func IsStarting(pod *v1.Pod, status *v1.PodStatus) bool {
	return !IsTerminating(pod, status) && !HasRun(pod, status)
}

// Progress is how far a pod's start has come.
type Progress struct {
	Pod *Pod
	// Passed has the furthest step that each site has got through.
	Passed map[Site]Step
	// Next has the sites that the kubelet is free to try. What lies behind an unfinished init container
	// or an unstarted sidecar is not among them, since that container may yet provide what they need.
	Next map[Site]bool

	statuses map[Site]*v1.ContainerStatus
	// awaited has the sites that keep a container from its first start. The condition is not about restarts.
	awaited map[Site]bool
	// drivers has the inline CSI volumes whose drivers may yet make a Secret.
	drivers []Site
	// pullers has the sites that are about to pull an image, by its repository.
	pullers map[string][]Site
	work    work //series:causes
}

// NewProgress works out what is next for a pod with that status, whose sites have passed those steps.
func NewProgress(pod *Pod, status *v1.PodStatus, passed map[Site]Step) Progress {
	p := Progress{Pod: pod, Passed: passed, statuses: map[Site]*v1.ContainerStatus{}}
	for _, list := range [][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i := range list {
			p.statuses[ContainerSite(list[i].Name)] = &list[i]
		}
	}
	hasTurn, turn := map[Site]bool{}, p.containersInTurn()
	for i := range turn {
		hasTurn[ContainerSite(turn[i].Name)] = true
	}
	p.Next = pod.sitesHoldingUp(func(c Site) bool { return hasTurn[c] && !p.HasRun(c) })
	// The status does not show a start until the pod worker has tried every sibling.
	p.awaited = pod.sitesHoldingUp(func(c Site) bool { return !p.HasRun(c) && passed[c] < StepCreate })
	p.pullers = p.findPullers()
	for _, site := range pod.Sites {
		if site.Volume(pod).CSI != nil && site.HoldsUpAll(pod) && passed[site] < StepMount {
			p.drivers = append(p.drivers, site)
		}
	}
	p.work = p.findWork() //series:causes
	return p
}

// containersInTurn returns the first init container that has yet to make way for the next, or else the regular containers.
func (p Progress) containersInTurn() []v1.Container {
	inits := p.Pod.Spec.InitContainers
	for i := range inits {
		status := p.Status(ContainerSite(inits[i].Name))
		hasMadeWay := hasSucceeded(status)
		if isSidecar(&inits[i]) {
			hasMadeWay = ptr.Deref(status.Started, false)
		}
		if !hasMadeWay {
			return inits[i : i+1]
		}
	}
	return p.Pod.Spec.Containers
}

// Status returns the status of the site's container, which is empty if it has none.
func (p Progress) Status(site Site) *v1.ContainerStatus {
	if status := p.statuses[site]; status != nil {
		return status
	}
	return &v1.ContainerStatus{}
}

// HasRun reports whether the site is a container that has had its first start.
func (p Progress) HasRun(site Site) bool { return hasStarted(p.Status(site)) }

func isSidecar(c *v1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways
}

func hasSucceeded(status *v1.ContainerStatus) bool {
	return status.State.Terminated != nil && status.State.Terminated.ExitCode == 0
}
