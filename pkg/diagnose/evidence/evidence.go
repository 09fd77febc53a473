// Package evidence is what a diagnosis tells a program that wants to act on it: which cause a finding has,
// and how that cause can be proved. It holds only data, so that code which decides can import it and no client.
package evidence

import (
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

// Evidence is about one pod that cannot start, or one Job whose pods are refused. It is empty for any other finding.
type Evidence struct {
	Cause Cause
	// Proof is empty if nothing can prove the cause.
	Proof Proof
	// Premise is what must be true as well, and only the cluster's operator can know.
	Premise Premise
	// Attempt is the last time that an event tells of the cause.
	Attempt Attempt
	// Synced is when an event last showed the kubelet at work on the pod, by the node's clock. It is set only if the
	// pod's events may be rate-limited, and the status shows the cause as each sync has met it.
	Synced time.Time
	// Other is another of the pod's causes, which may take each slot of a rate limit: the one that an event has told of last.
	// It is always the same on every node, so it holds up all pods with this spec.
	Other struct {
		Reason  api.Reason
		Attempt Attempt
	}
	// Pull is set if the cause is a registry's answer.
	Pull Pull
}

// SyncPeriod is the longest that a kubelet takes to sync a pod again after a failure: 10 to 15 s, and a tick of its loop.
// It writes the status as a sync begins, so the status is that much behind.
const SyncPeriod = 16 * time.Second

// Attempt is a try that has failed.
type Attempt struct {
	// At is by the clock of whoever tried. It is zero if no event tells.
	At time.Time
	// IsMount means that it was to mount a volume, and MountsSoon that its back-off is still short of the longest, of two minutes.
	IsMount, MountsSoon bool
}

// Or returns the later of the two.
func (a Attempt) Or(other Attempt) Attempt {
	if other.At.After(a.At) {
		return other
	}
	return a
}

// Cause is equal for two findings that the same fix would end.
type Cause struct {
	Reason    api.Reason
	Namespace string
	// Object is set if the cause is the same on every node. Then what proves it for one pod proves it for all that need the object.
	Object Object
	// Detail tells any other cause from those with the same reason.
	Detail string
}

// IsShared reports whether the cause lies in an object, and not in a pod or its node.
func (c Cause) IsShared() bool { return c.Object != Object{} }

// Origin is equal for the causes that lie in one Secret, image or other object, whichever key a pod wants of it.
func (c Cause) Origin() Cause {
	switch {
	case c.Object.Kind == Image:
		return Cause{Object: c.Object}
	case c.IsShared():
		return Cause{Namespace: c.Namespace, Object: Object{Kind: c.Object.Kind, Name: c.Object.Name}}
	}
	return c
}

// Object is something that a pod's spec names, or one key of it.
type Object struct{ Kind, Name, Key string }

// Image is the kind of an Object that is a container image.
const Image = "image"

// Demands has the objects without which a pod cannot finish.
type Demands map[Object]Stage

// Stage is how early a pod needs an object.
type Stage int

// The stages.
const (
	// NotNeeded is the stage of any object that Demands lacks.
	NotNeeded Stage = iota
	// Later means that some container can run without the object.
	Later
	// BeforeAnyContainer means that none can.
	BeforeAnyContainer
)

// Proof is a way to show that a cause holds now. A kubelet goes on showing an error
// until its next attempt, which may come minutes after the cause was fixed.
type Proof string

// The proofs.
const (
	// Spec means that the pod's spec shows the cause. If the pod has a node, that is known to run a kubelet.
	Spec Proof = "Spec"
	// Kubelet means that the pod's kubelet checks the cause past its caches when it is asked to.
	Kubelet Proof = "Kubelet"
	// NewAttempt means that the node, or the Job controller, has to try again and fail in the same way.
	NewAttempt Proof = "NewAttempt"
	// OwnRead means that the diagnosis reads the objects in which the cause lies. It holds for as long as those reads do.
	OwnRead Proof = "OwnRead"
)

// Premise is a fact about a cluster that no API object shows.
type Premise int

// The premises.
const (
	// None means that the proof is enough.
	None Premise = iota
	// FixedNodes is that no new kind of node will come. An autoscaler does not always say that it is adding one.
	FixedNodes
	// LargestNode is that no node will be larger than the query has said.
	LargestNode
	// TruthfulRegistry is that the image's registry means its "not found" and "denied". A mirror gives those in an outage too.
	TruthfulRegistry
	// LastingRefusal is that a quota's limit or a webhook's denial will stay. Another controller may lift either.
	LastingRefusal
)

// PremiseOf returns what a cause with that reason turns on, if it rests on the cluster as it is.
func PremiseOf(reason api.Reason) Premise {
	switch reason {
	case api.ReasonNodeConstraints, api.ReasonRequestTooLarge:
		return FixedNodes
	case api.ReasonImageUnavailable, api.ReasonPullSecretNotFound:
		return TruthfulRegistry
	case api.ReasonQuotaExceeded, api.ReasonPodSpecRefused:
		return LastingRefusal
	}
	return None
}

// PodReasons lists the reasons for which a pod's finding has a cause, apart from those of a newer kubelet.
func PodReasons() []api.Reason {
	reasons := []api.Reason{api.ReasonImageUnavailable, api.ReasonPullSecretNotFound, api.ReasonNodeConstraints, api.ReasonRequestTooLarge}
	for _, term := range api.ConditionTerms() {
		reasons = append(reasons, term.Reason)
	}
	return reasons
}

// RefusalReasons lists the same for a Job whose pods are refused. A webhook's absent
// Service is not among them: it is no fault of the Job, and holds up every Job in the cluster.
func RefusalReasons() []api.Reason {
	return []api.Reason{
		api.ReasonServiceAccountNotFound, api.ReasonPriorityClassNotFound, api.ReasonRuntimeClassNotFound,
		api.ReasonQuotaExceeded, api.ReasonLimitRangeViolated, api.ReasonPodSpecRefused,
	}
}
