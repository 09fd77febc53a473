package diagnose

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The kinds that have rules of their own.
var (
	podKind         = schema.GroupKind{Kind: "Pod"}
	nodeKind        = schema.GroupKind{Kind: "Node"}
	replicaSetKind  = schema.GroupKind{Group: "apps", Kind: "ReplicaSet"}
	deploymentKind  = schema.GroupKind{Group: "apps", Kind: "Deployment"}
	controllerKind  = schema.GroupKind{Kind: "ReplicationController"}
	statefulSetKind = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	daemonSetKind   = schema.GroupKind{Group: "apps", Kind: "DaemonSet"}
	jobKind         = schema.GroupKind{Group: "batch", Kind: "Job"}
	cronJobKind     = schema.GroupKind{Group: "batch", Kind: "CronJob"}
)

// Snapshot is what is known of a cluster at one moment. Any part may be
// missing: the diagnosis gives what it can. Nothing here is ever modified.
type Snapshot struct {
	// Objects holds pods, core events, nodes, the workloads of apps/v1 and
	// batch/v1, and any other owner as a *metav1.PartialObjectMetadata.
	Objects []runtime.Object
	// Complete names the kinds of which Objects has all there are, so that one which is not there does not exist.
	Complete []schema.GroupKind
	// Now is when the snapshot was taken. If it is zero, the latest time in any
	// pod, node or event stands in for it.
	Now time.Time
}

// Add appends objects.
func (s *Snapshot) Add(objects ...runtime.Object) {
	s.Objects = append(s.Objects, objects...)
}

// kindOf goes by Go type, since typed clients leave TypeMeta empty.
func kindOf(obj runtime.Object) schema.GroupKind {
	switch obj.(type) {
	case *v1.Pod:
		return podKind
	case *appsv1.ReplicaSet:
		return replicaSetKind
	case *appsv1.Deployment:
		return deploymentKind
	case *appsv1.StatefulSet:
		return statefulSetKind
	case *appsv1.DaemonSet:
		return daemonSetKind
	case *batchv1.Job:
		return jobKind
	case *batchv1.CronJob:
		return cronJobKind
	}
	return obj.GetObjectKind().GroupVersionKind().GroupKind()
}

func isWorkload(e *entry) bool {
	switch e.ref.GroupKind() {
	case podKind, replicaSetKind, deploymentKind, statefulSetKind, daemonSetKind, jobKind, cronJobKind:
		return true
	}
	return false
}

// Owner returns the reference that a roll-up follows: the controller, or else
// the first owner. A static pod's node does not count.
func Owner(obj metav1.Object) (metav1.OwnerReference, bool) {
	owner := metav1.GetControllerOfNoCopy(obj)
	if refs := obj.GetOwnerReferences(); owner == nil && len(refs) > 0 {
		owner = &refs[0]
	}
	if owner == nil || groupKind(owner.APIVersion, owner.Kind) == nodeKind {
		return metav1.OwnerReference{}, false
	}
	return *owner, true
}

func groupKind(apiVersion, kind string) schema.GroupKind {
	return schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind()
}

func newRef(kind schema.GroupKind, namespace, name string) Ref {
	return Ref{Group: kind.Group, Kind: kind.Kind, Namespace: namespace, Name: name}
}

// GroupKind returns the object's type.
func (r Ref) GroupKind() schema.GroupKind {
	return schema.GroupKind{Group: r.Group, Kind: r.Kind}
}

func (s *Snapshot) now() time.Time {
	if !s.Now.IsZero() {
		return s.Now
	}
	var latest time.Time
	for _, obj := range s.Objects {
		switch obj := obj.(type) {
		case *v1.Event:
			latest = later(latest, lastSeen(obj))
		case *v1.Node:
			for i := range obj.Status.Conditions {
				latest = later(latest, obj.Status.Conditions[i].LastHeartbeatTime.Time)
			}
		case *v1.Pod:
			latest = later(latest, obj.CreationTimestamp.Time)
			for i := range obj.Status.Conditions {
				latest = later(latest, obj.Status.Conditions[i].LastTransitionTime.Time)
			}
		}
	}
	return latest
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
