package observe

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

var jobSetKind = schema.GroupKind{Group: "jobset.x-k8s.io", Kind: "JobSet"}

// jobSetLabel is on a JobSet's Jobs and on their pods.
const jobSetLabel = "jobset.sigs.k8s.io/jobset-name"

// KeyOf returns the subject that the pod is part of.
func KeyOf(pod *v1.Pod) plan.Key {
	switch job := controllerOfKind(pod, policy.JobKind); {
	case job == nil:
		return keyOfPod(pod)
	case pod.Labels[jobSetLabel] != "":
		return plan.Key{Namespace: pod.Namespace, Kind: jobSetKind.Kind, Name: pod.Labels[jobSetLabel]}
	default:
		return plan.Key{Namespace: pod.Namespace, Kind: policy.JobKind.Kind, Name: job.Name}
	}
}

func keyOfPod(pod *v1.Pod) plan.Key {
	return plan.Key{Namespace: pod.Namespace, Kind: podKind.Kind, Name: pod.Name}
}

// controllerOfKind passes over a reference whose name no object can have. The API server checks only that it has one.
func controllerOfKind(obj metav1.Object, kind schema.GroupKind) *metav1.OwnerReference {
	owner := metav1.GetControllerOfNoCopy(obj)
	if owner == nil || schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() != kind || !isName(owner.Name) {
		return nil
	}
	return owner
}

func isName(name string) bool { return len(validation.IsDNS1123Subdomain(name)) == 0 }

// summaryOf takes a pod that is stripped.
func (o *Observer) summaryOf(pod *v1.Pod) *plan.Pod {
	_, static := pod.Annotations[v1.MirrorPodAnnotationKey]
	_, marked := api.Aborted(pod)
	p := &plan.Pod{
		Name: pod.Name, UID: pod.UID, ResourceVersion: pod.ResourceVersion, Generation: pod.Generation, Created: pod.CreationTimestamp.Time,
		Labels: pod.Labels, Annotations: pod.Annotations, State: stateOf(pod), StartedAt: startOf(pod), Endless: static,
		Uncounted: slices.Contains(pod.Finalizers, batchv1.JobTrackingFinalizer),
	}
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		// Whatever its kind, the owner of a pod that is never meant to end replaces it.
		p.Owner, p.Endless = owner, static || pod.Spec.RestartPolicy == v1.RestartPolicyAlways || !isName(owner.Name)
	}
	if !IsEnding(pod) {
		p.Marked, p.Request = marked && pod.Labels[api.AbortedLabel] != "", api.RequestIn(pod.Annotations)
		p.AskedAt = o.askedAt(p.Request.ID)
	}
	return p
}

// PastDeadline is the least activeDeadlineSeconds, with which any kubelet fails a pod at its next sync.
const PastDeadline int64 = 1

// IsEnding reports whether the pod has failed, or its end is decided and is now up to its kubelet.
func IsEnding(pod *v1.Pod) bool {
	reported := api.Condition(&pod.Status)
	byKubelet := reported != nil && !reported.LastProbeTime.IsZero()
	return pod.Status.Phase == v1.PodFailed || pod.DeletionTimestamp != nil || byKubelet || ptr.Deref(pod.Spec.ActiveDeadlineSeconds, 0) == PastDeadline
}

func stateOf(pod *v1.Pod) plan.State {
	switch phase := pod.Status.Phase; {
	case phase == v1.PodSucceeded:
		return plan.Succeeded
	case phase != v1.PodFailed && hasLiveContainer(pod):
		return plan.Running
	case IsEnding(pod):
		return plan.Failed
	case phase != v1.PodPending || hasContainerOnItsWay(pod):
		return plan.Running
	case pod.Spec.NodeName == "":
		return plan.Unstarted
	}
	return plan.Started
}

// startOf returns when the last of the pod's containers started, or the zero time if one of them never has.
func startOf(pod *v1.Pod) (last time.Time) {
	for _, status := range pod.Status.ContainerStatuses {
		var at time.Time
		for _, state := range []v1.ContainerState{status.State, status.LastTerminationState} {
			// The kubelet marks a deleted pod's containers terminated even if they never ran, and then gives no time.
			if state.Running != nil {
				at = state.Running.StartedAt.Time
			} else if state.Terminated != nil && state.Terminated.StartedAt.Unix() > 0 {
				at = state.Terminated.StartedAt.Time
			}
		}
		if at.IsZero() {
			return at
		}
		if at.After(last) {
			last = at
		}
	}
	return last
}

// hasLiveContainer reports whether a container that is no sidecar runs, or is between two runs.
func hasLiveContainer(pod *v1.Pod) bool {
	return slices.ContainsFunc(slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses), func(s v1.ContainerStatus) bool {
		isSidecar := slices.ContainsFunc(pod.Spec.InitContainers, func(c v1.Container) bool {
			return c.Name == s.Name && ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways
		})
		end := s.State.Terminated
		isOver := end != nil && (end.ExitCode == 0 || pod.Spec.RestartPolicy == v1.RestartPolicyNever)
		return api.HasStarted(&s) && !isOver && !isSidecar
	})
}

// hasContainerOnItsWay reports whether one of several containers is being pulled or created. It starts whatever the others lack.
func hasContainerOnItsWay(pod *v1.Pod) bool {
	holds := func(kind v1.PodConditionType) bool {
		return slices.ContainsFunc(pod.Status.Conditions, func(c v1.PodCondition) bool { return c.Type == kind && c.Status == v1.ConditionTrue })
	}
	statuses := pod.Status.ContainerStatuses
	if len(statuses) < 2 || !holds(v1.PodInitialized) || !holds(v1.PodReadyToStartContainers) {
		return false
	}
	return slices.ContainsFunc(statuses, func(s v1.ContainerStatus) bool {
		return s.State.Waiting != nil && (s.State.Waiting.Reason == "ContainerCreating" || s.State.Waiting.Reason == "PodInitializing")
	})
}

// copies lets the many pods of a large Job share one copy of what is the same for them.
type copies[T comparable] map[T]*T

func (c copies[T]) of(value *T) *T {
	if value == nil {
		return nil
	}
	if c[*value] == nil {
		c[*value] = value
	}
	return c[*value]
}

// causeIn returns the diagnosis's cause, or nil. The pod is nil for a Job that gets none.
func causeIn(p *policy.Policy, d diagnose.Diagnosis, pod *v1.Pod) *plan.Cause {
	if d.Blocker == nil {
		return nil
	}
	// The failures of a Job's earlier pods may come before its refusal.
	for _, b := range append([]diagnose.Blocker{*d.Blocker}, d.Others...) {
		if b.Evidence.Cause.Reason == "" || b.Source != d.Object || b.Inferred && !p.Infers() {
			continue
		}
		cause := &plan.Cause{Evidence: b.Evidence, Message: b.Message, Inferred: b.Inferred}
		if !b.Inferred || b.Evidence.Proof == evidence.Kubelet {
			cause.Since = api.Condition(&pod.Status).LastTransitionTime.Time
		}
		return cause
	}
	return nil
}
