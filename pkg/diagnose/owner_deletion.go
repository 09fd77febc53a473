package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

func (e *entry) isDeleted() bool { return e.object != nil && e.object.GetDeletionTimestamp() != nil }

// deletion says what a deleted object is waiting for. A pod's deletionTimestamp is the end of its grace period.
func (q *question) deletion(e *entry) finding {
	overdue, finalizers := q.now.Sub(e.object.GetDeletionTimestamp().Time) > silence, e.object.GetFinalizers()
	reason, what := api.ReasonTerminating, "the "+e.ref.Kind+" is being deleted"
	pod, isPod := e.object.(*v1.Pod)
	if isPod {
		if what = "the pod is being deleted"; disruption(pod) != nil {
			what += " (" + disruption(pod).Reason + ")"
		}
	}
	// The garbage collector's finalizer only waits for what the object owns.
	if overdue && (isPod || slices.ContainsFunc(finalizers, func(name string) bool { return name != metav1.FinalizerDeleteDependents })) {
		reason = api.ReasonDeletionStuck
	}
	if isPod && overdue && pod.Spec.NodeName != "" && !hasEnded(pod) {
		what += ", and " + nodeOf(pod) + " has not stopped it"
		if state := q.nodeState(pod); state != "" {
			what += ": the node " + state
		} else if event := newest(q.eventsOf(e), "FailedKillPod"); event != nil {
			what += ": " + infer.RootCause(eventText(event))
		}
	}
	if len(finalizers) > 0 {
		what += ", and waits for " + named("finalizer", finalizers)
	}
	return found(api.ProblemDeleting, reason, "%s", what).from(e.object.GetDeletionTimestamp().Add(-seconds(ptr.Deref(e.object.GetDeletionGracePeriodSeconds(), 0))))
}

// leaving lists the deletions under the owner.
func (q *question) leaving(e *entry) (findings []finding) {
	for _, child := range e.children {
		if _, isPod := child.object.(*v1.Pod); isPod && child.isDeleted() {
			findings = append(findings, q.deletion(child).at(child.ref, 1))
		} else {
			findings = append(findings, q.leaving(child)...)
		}
	}
	return findings
}
