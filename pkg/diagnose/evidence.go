package diagnose

import (
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Evidence is what a program needs to check a cause for itself. A kubelet goes on
// showing an error until its next attempt, which may come minutes after the cause was mended.
type Evidence struct {
	// InSpec means that the spec alone proves the cause.
	InSpec bool
	// Attempted is when the node last met the cause, by its own clock. It is zero if no event tells.
	Attempted time.Time
	// PullFailed means that the status shows a failed pull, and not the back-off after one. That pull may be old.
	PullFailed bool
	// Claim is the PersistentVolumeClaim that the scheduler cannot find.
	Claim string
}

// Pod returns the blocker of one pod, or nil if it is fine, for a program that may act on it.
// The snapshot has the pod's events and its node, or for an unscheduled pod the nodes that it may use.
func Pod(pod *v1.Pod, s Snapshot) (*Blocker, Evidence) {
	s.Add(pod)
	x := NewIndex(&s)
	e := x.entries[newRef(podKind, pod.Namespace, pod.Name)]
	findings := x.pod(e, pod)
	if len(findings) == 0 {
		return nil, Evidence{}
	}
	evidence := findings[0].evidence
	if failure, ok := x.failing(pod); ok {
		evidence.InSpec = failure.Reason == api.ReasonInvalidImageName || failure.Reason == api.ReasonInvalidFieldReference
		// The condition does not say when the node last tried. Its events do.
		for _, f := range x.infer(e, pod) {
			if f.Reason == failure.Reason {
				evidence.Attempted = later(evidence.Attempted, f.evidence.Attempted)
			}
		}
	}
	return &merge(findings)[0], evidence
}
