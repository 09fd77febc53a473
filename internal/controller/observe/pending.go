package observe

import (
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// PendingJobs returns each Job and JobSet that has a Pending pod in the caches.
func (c *Cache) PendingJobs() (jobs []plan.PendingJob) {
	oldest := map[plan.Key]time.Time{}
	for _, a := range c.areas {
		for _, obj := range a.pending.GetStore().List() {
			pod := obj.(*v1.Pod)
			key := KeyOf(pod)
			if since, known := oldest[key]; key.Kind != podKind.Kind && !IsEnding(pod) && (!known || pod.CreationTimestamp.Time.Before(since)) {
				oldest[key] = pod.CreationTimestamp.Time
			}
		}
	}
	for key, since := range oldest {
		jobs = append(jobs, plan.PendingJob{Key: key, Since: since})
	}
	return jobs
}

// DescribePending diagnoses the subject's oldest Pending pod from the caches, so it costs no request.
func (c *Cache) DescribePending(key plan.Key) (state plan.PendingState) {
	pods := slices.DeleteFunc(c.podsOf(key), func(pod *v1.Pod) bool { return pod.Status.Phase != v1.PodPending || IsEnding(pod) })
	if len(pods) == 0 {
		return state
	}
	for _, pod := range pods {
		state.Holds = state.Holds.Plus(heldBy(pod))
	}
	oldest := slices.MinFunc(pods, func(a, b *v1.Pod) int {
		if order := a.CreationTimestamp.Compare(b.CreationTimestamp.Time); order != 0 {
			return order
		}
		return strings.Compare(a.Name, b.Name)
	})
	index := indexOfAll(oldest, c.events.about(keyOfPod(oldest)))
	if blocker := index.Select(diagnose.Query{Kind: podKind, Name: oldest.Name})[0].Blocker; blocker != nil {
		if state.Message = blocker.Message; blocker.Reason != "" {
			state.Reason = plan.KnownReason(blocker.Reason)
		}
	}
	return state
}

func requestsOf(pod *v1.Pod) v1.ResourceList {
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
}

// heldBy returns what the pod has reserved on its node. A pod with no node holds nothing.
func heldBy(pod *v1.Pod) (held plan.Resources) {
	if pod.Spec.NodeName == "" {
		return held
	}
	// A pod that names its node can request more than any number can hold.
	const most = 1 << 50
	for name, quantity := range requestsOf(pod) {
		switch amount := min(quantity.AsApproximateFloat64(), most); {
		case name == v1.ResourceCPU:
			held.CPUs = amount
		case name == v1.ResourceMemory:
			held.MemoryGiB = amount / (1 << 30)
		case strings.HasSuffix(string(name), "/gpu"):
			held.GPUs += amount
		}
	}
	return held
}
