// Package api is what a consumer of the FailedToStartup pod condition needs:
// its names, its reasons and their classes, and [Failing], which reads it safely.
//
// The vocabulary only grows. A name may be deprecated, but it is never removed
// or given another meaning.
package api

import v1 "k8s.io/api/core/v1"

// PodFailedToStartup is True while a Pending pod cannot start until someone
// changes or creates something. The kubelet owns it.
const PodFailedToStartup v1.PodConditionType = "FailedToStartup"

// MaxMessageBytes bounds the condition's message.
const MaxMessageBytes = 1024

// WaitingVolumeConfigError replaces ContainerCreating as the waiting reason of
// containers that a misconfigured volume holds up.
const WaitingVolumeConfigError = "VolumeConfigError"

// StatusStartupDeadlineExceeded is the status reason of a pod that the kubelet
// failed because of [FailAfterAnnotation], and the reason of the event for it.
const StatusStartupDeadlineExceeded = "StartupDeadlineExceeded"

// Annotations.
const (
	// FailAfterAnnotation, a duration on a pod with restartPolicy Never, asks
	// the kubelet to fail the pod once the condition has been True that long.
	FailAfterAnnotation = "podstartup.alpha.kubernetes.io/fail-after"
	// KeepAnnotation, "true" on a pod, stops podstartup-controller from deleting it.
	KeepAnnotation = "podstartup.alpha.kubernetes.io/keep"
	// ReasonAnnotation, on an [EventPodDeleted] event, holds the condition's reason.
	ReasonAnnotation = "podstartup.alpha.kubernetes.io/reason"
	// MessageAnnotation, on an [EventPodDeleted] event, holds the condition's message.
	MessageAnnotation = "podstartup.alpha.kubernetes.io/message"
)

// Event reasons.
const (
	// EventFailedToStartup is on a pod whose condition turned True or changed reason.
	EventFailedToStartup = "FailedToStartup"
	// EventStartupResolved is on a pod whose condition turned False.
	EventStartupResolved = "StartupResolved"
	// EventStartupDeadlineIgnored is on a pod whose [FailAfterAnnotation] cannot be honoured.
	EventStartupDeadlineIgnored = "StartupDeadlineIgnored"
	// EventPodDeleted is on the owners of a pod that podstartup-controller deletes.
	// It outlives the pod, and its related object is that pod.
	EventPodDeleted = "PodFailedToStartup"
)

// IsInjectedConfigMap reports whether the cluster itself creates this ConfigMap
// in every namespace. A new namespace lacks it for a moment, so its absence is
// never a configuration error.
func IsInjectedConfigMap(name string) bool {
	return name == "kube-root-ca.crt" || name == "openshift-service-ca.crt"
}
