package diagnose

import (
	"time"

	v1 "k8s.io/api/core/v1"
)

// Evidence says how current an inferred cause is. A stock kubelet goes on showing
// an error until its next attempt, which may come minutes after the cause was mended.
type Evidence struct {
	// InSpec means that the spec alone proves the cause.
	InSpec bool
	// Attempted is when the node last met the cause, by its own clock. It is zero if no event tells.
	Attempted time.Time
	// PullJustFailed means that the status shows a failed pull, and not yet the back-off after it.
	PullJustFailed bool
}

// Pod returns the blocker of one pod, or nil if it is fine, for a program that may act on it.
func Pod(pod *v1.Pod, events []v1.Event, now time.Time) (*Blocker, Evidence) {
	s := &Snapshot{Now: now}
	s.Add(pod)
	for i := range events {
		s.Add(&events[i])
	}
	x := NewIndex(s)
	findings := x.pod(x.entries[newRef(podKind, pod.Namespace, pod.Name)], pod)
	if len(findings) == 0 {
		return nil, Evidence{}
	}
	return &merge(findings)[0], findings[0].evidence
}
