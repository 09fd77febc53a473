package diagnose

import (
	"cmp"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// from notes when the blocker began, unless that is known already.
func (f finding) from(t time.Time) finding {
	if f.Since.IsZero() {
		f.Since = t
	}
	return f
}

// podSince is when the pod came to the step of its life at which it has the problem.
func podSince(pod *v1.Pod, problem api.Problem) time.Time {
	since := pod.CreationTimestamp.Time
	changed := func(kinds ...v1.PodConditionType) time.Time {
		for _, kind := range kinds {
			if c := condition(pod, kind); c != nil {
				since = later(since, c.LastTransitionTime.Time)
			}
		}
		return since
	}
	switch problem {
	case api.ProblemCreationRefused, api.ProblemScheduling:
		return changed(v1.PodScheduled)
	case api.ProblemStartBlocked:
		return changed(v1.PodScheduled, v1.PodInitialized)
	case api.ProblemFailed:
		for _, c := range containersOf(pod) {
			since = later(since, ptr.Deref(c.status.State.Terminated, v1.ContainerStateTerminated{}).FinishedAt.Time)
		}
	}
	return changed(v1.PodReady)
}

// earlier passes over a time that is not known.
func earlier(a, b time.Time) time.Time {
	if !a.IsZero() && a.Before(b) {
		return a
	}
	return cmp.Or(b, a)
}
