package diagnose

import (
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// note gives a state of the workload that its top blocker, if it has one, does not tell.
func note(e *entry, top *Blocker) string {
	var told api.Reason
	if top != nil {
		told = top.Reason
	}
	var replicas *int32
	switch obj := e.object.(type) {
	case *appsv1.ReplicaSet:
		replicas = obj.Spec.Replicas
	case *v1.ReplicationController:
		replicas = obj.Spec.Replicas
	case *appsv1.StatefulSet:
		replicas = obj.Spec.Replicas
	case *appsv1.Deployment:
		switch replicas = obj.Spec.Replicas; {
		case ptr.Deref(replicas, 1) == 0:
		case obj.Spec.Paused && told != api.ReasonSuspended:
			return "it is paused, so a change will not roll out"
		case stall(obj) != nil && told.Class().NeedsAction() && told != "" && told != api.ReasonProgressDeadlineExceeded:
			return "the rollout has passed its progress deadline"
		}
	case *appsv1.DaemonSet:
		if top == nil && obj.Status.DesiredNumberScheduled == 0 {
			return wantsNoNode(obj)
		}
	case *batchv1.CronJob:
		if top == nil && ptr.Deref(obj.Spec.Suspend, false) {
			return "it is suspended"
		}
	case *batchv1.Job:
		if indexes := ptr.Deref(obj.Status.FailedIndexes, ""); indexes != "" && told != api.ReasonJobFailed {
			return "these indexes have failed: " + brief(indexes)
		}
	}
	if ptr.Deref(replicas, 1) == 0 {
		return "it is scaled to zero"
	}
	return ""
}

// wantsNoNode is for a DaemonSet. Managed clusters have several, for hardware or systems that they may never get.
func wantsNoNode(set *appsv1.DaemonSet) string {
	if asks := placement(&set.Spec.Template.Spec); asks != "" {
		return "it wants no pod, since no node that it tolerates meets its " + asks
	}
	return "it wants no pod, since every node has a taint that it does not tolerate"
}
