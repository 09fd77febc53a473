package api //series:ours

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Failure is what a True condition says.
type Failure struct {
	Reason  Reason
	Class   Class
	Message string
	// Since is when the condition turned True. It does not move when one cause
	// replaces another.
	Since time.Time
}

// Failing reports whether the pod is failing to start now, and why.
//
// It is false for a pod that has left Pending or is being deleted. It is also
// false where the rest of the status contradicts the condition, since a kubelet
// that was rolled back to one without the condition leaves the last value in place.
func Failing(pod *v1.Pod) (Failure, bool) {
	if pod.Status.Phase != v1.PodPending || pod.DeletionTimestamp != nil || allStarted(pod) || movedOn(pod) {
		return Failure{}, false
	}
	return failure(pod)
}

// Failed reports whether the pod ended in phase Failed while it could not start, and why.
func Failed(pod *v1.Pod) (Failure, bool) {
	if pod.Status.Phase != v1.PodFailed || allStarted(pod) {
		return Failure{}, false
	}
	return failure(pod)
}

// IsReportedBy reports whether the node declares that it sets the condition. On any
// other node an absent condition says nothing.
func IsReportedBy(node *v1.Node) bool {
	return slices.Contains(node.Status.DeclaredFeatures, "PodFailedToStartupCondition")
}

func failure(pod *v1.Pod) (Failure, bool) {
	c := Condition(&pod.Status)
	if c == nil || c.Status != v1.ConditionTrue {
		return Failure{}, false
	}
	reason := Reason(c.Reason)
	return Failure{Reason: reason, Class: reason.Class(), Message: c.Message, Since: c.LastTransitionTime.Time}, true
}

func allStarted(pod *v1.Pod) bool {
	statuses := pod.Status.ContainerStatuses
	for i := range statuses {
		if !HasStarted(&statuses[i]) {
			return false
		}
	}
	return len(statuses) > 0
}

// movedOn reports whether a Pending pod has made progress that its condition has not followed.
func movedOn(pod *v1.Pod) bool {
	c := Condition(&pod.Status)
	if c == nil {
		return false
	}
	if c.ObservedGeneration != 0 && c.ObservedGeneration < pod.Status.ObservedGeneration {
		return true
	}
	// What comes after a running init container has not been tried yet, and only an image name is judged untried.
	return Reason(c.Reason) != ReasonInvalidImageName && slices.ContainsFunc(pod.Spec.InitContainers, func(init v1.Container) bool {
		sidecar := init.RestartPolicy != nil && *init.RestartPolicy == v1.ContainerRestartPolicyAlways
		return !sidecar && slices.ContainsFunc(pod.Status.InitContainerStatuses, func(s v1.ContainerStatus) bool {
			return s.Name == init.Name && s.State.Running != nil
		})
	})
}
