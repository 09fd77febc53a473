// Package api is the vocabulary of the FailedToStartup pod condition: its names,
// and its reasons with their classes.
//
// The vocabulary only grows. A name may be deprecated, but it is never removed
// or given another meaning.
package api

import v1 "k8s.io/api/core/v1"

// PodFailedToStartup is True while a Pending pod cannot start until someone
// changes or creates something. It is Unknown while a pull keeps failing. The kubelet owns it.
const PodFailedToStartup v1.PodConditionType = "FailedToStartup"

// MaxMessageBytes bounds the condition's message.
const MaxMessageBytes = 1024

// WaitingVolumeConfigError replaces ContainerCreating as the waiting reason of
// containers that a misconfigured volume holds up.
const WaitingVolumeConfigError = "VolumeConfigError"

// The reasons of the condition's events.
const (
	// EventFailedToStartup is on a pod whose condition turned True or changed reason.
	EventFailedToStartup = "FailedToStartup"
	// EventStartupResolved is on a pod whose condition turned False.
	EventStartupResolved = "StartupResolved"
)

// Condition returns the FailedToStartup condition as it stands, or nil. It may be stale.
func Condition(status *v1.PodStatus) *v1.PodCondition {
	for i := range status.Conditions {
		if status.Conditions[i].Type == PodFailedToStartup {
			return &status.Conditions[i]
		}
	}
	return nil
}

// HasStarted reports whether the container has run, or was at least created.
func HasStarted(status *v1.ContainerStatus) bool {
	// A pod that ends marks containers that never existed as terminated, with no start time.
	ran := func(state *v1.ContainerState) bool {
		return state.Running != nil || state.Terminated != nil && !state.Terminated.StartedAt.IsZero()
	}
	return ran(&status.State) || ran(&status.LastTerminationState)
}

// IsInjectedConfigMap reports whether the cluster itself creates this ConfigMap
// in every namespace. A new namespace lacks it for a moment, so its absence is
// never a configuration error.
func IsInjectedConfigMap(name string) bool {
	return name == "kube-root-ca.crt" || name == "openshift-service-ca.crt"
}
