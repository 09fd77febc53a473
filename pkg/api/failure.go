package api

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// PodStartupAborted is True on a pod that was ended because it could not start. Its reason and
// message are the cause. Whoever ends the pod sets it: the kubelet, or podstartup-controller.
const PodStartupAborted v1.PodConditionType = "StartupAborted"

// AbortedLabel goes with the [PodStartupAborted] that podstartup-controller sets, so that such pods can be selected.
const AbortedLabel = "podstartup.alpha.kubernetes.io/aborted"

// Failure is what a condition says.
type Failure struct {
	Reason  Reason
	Class   Class
	Message string
	// Since is when the condition took its status. It does not move when one cause
	// replaces another.
	Since time.Time
}

// Failing reports whether the pod is failing to start now, and why.
//
// It is false for a pod that has left Pending or is being deleted. It is also
// false where the rest of the status contradicts the condition, since a kubelet
// that was rolled back to one without the condition leaves the last value in place.
// The status does not always show that, so check [IsReportedBy] before you act.
func Failing(pod *v1.Pod) (Failure, bool) {
	if !isWaiting(pod) {
		return Failure{}, false
	}
	return failure(pod, PodFailedToStartup)
}

// PullFailing reports whether the pod is waiting for an image whose pull keeps failing, and since when.
//
// The condition is Unknown then, with the reason [ReasonImagePullFailing]. That claims nothing: a mistyped
// tag and a registry's outage can give the same error. It is false while the pod is [Failing], which outranks it.
func PullFailing(pod *v1.Pod) (Failure, bool) {
	c := Condition(&pod.Status)
	if !isWaiting(pod) || c == nil || c.Status != v1.ConditionUnknown || Reason(c.Reason) != ReasonImagePullFailing {
		return Failure{}, false
	}
	return failureOf(c), true
}

// isWaiting reports whether the pod has yet to start, and has not got past what its condition is about.
func isWaiting(pod *v1.Pod) bool {
	return pod.Status.Phase == v1.PodPending && pod.DeletionTimestamp == nil && !allStarted(pod) && !movedOn(pod)
}

// Failed reports whether the pod ended in phase Failed while it could not start, and why.
// It may have been ended for something else, such as a drain: [Aborted] tells.
func Failed(pod *v1.Pod) (Failure, bool) {
	if pod.Status.Phase != v1.PodFailed {
		return Failure{}, false
	}
	if failure, ok := Aborted(pod); ok || allStarted(pod) {
		return failure, ok
	}
	return failure(pod, PodFailedToStartup)
}

// Aborted reports whether someone has given up on the pod because it could not start, and why.
// Since is when they did. The pod may not have reached phase Failed yet.
func Aborted(pod *v1.Pod) (Failure, bool) { return failure(pod, PodStartupAborted) }

// IsReportedBy reports whether the node declares that it sets the FailedToStartup condition. On any
// other node an absent condition says nothing, and a True one may be left over from an earlier kubelet.
func IsReportedBy(node *v1.Node) bool {
	return slices.Contains(node.Status.DeclaredFeatures, "PodFailedToStartupCondition")
}

// HasDeadline reports whether the node declares that it honours [FailAfterAnnotation] and [RequestAnnotation].
func HasDeadline(node *v1.Node) bool {
	return slices.Contains(node.Status.DeclaredFeatures, "PodStartupDeadline")
}

func failure(pod *v1.Pod, kind v1.PodConditionType) (Failure, bool) {
	for _, c := range pod.Status.Conditions {
		if c.Type == kind && c.Status == v1.ConditionTrue {
			return failureOf(&c), true
		}
	}
	return Failure{}, false
}

func failureOf(c *v1.PodCondition) Failure {
	reason := Reason(c.Reason)
	return Failure{Reason: reason, Class: reason.Class(), Message: c.Message, Since: c.LastTransitionTime.Time}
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
