package diagnose

import (
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/kubernetes/scheme"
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

	// usualKinds are listed for a whole namespace. Other owners are listed once something points to one.
	usualKinds = []schema.GroupKind{podKind, replicaSetKind, deploymentKind, statefulSetKind, daemonSetKind, jobKind, cronJobKind}
)

// The other kinds that a diagnosis knows.
var (
	eventKind       = schema.GroupKind{Kind: "Event"}
	secretKind      = schema.GroupKind{Kind: "Secret"}
	quotaKind       = schema.GroupKind{Kind: "ResourceQuota"}
	accountKind     = schema.GroupKind{Kind: "ServiceAccount"}
	volumeKind      = schema.GroupKind{Kind: "PersistentVolume"}
	volumeClaimKind = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	driverKind      = schema.GroupKind{Group: "storage.k8s.io", Kind: "CSIDriver"}
	deviceClaimKind = schema.GroupKind{Group: "resource.k8s.io", Kind: "ResourceClaim"}
	deviceClassKind = schema.GroupKind{Group: "resource.k8s.io", Kind: "DeviceClass"}
	deviceSliceKind = schema.GroupKind{Group: "resource.k8s.io", Kind: "ResourceSlice"}
	serviceKind     = schema.GroupKind{Kind: "Service"}
	// queuedKind is Kueue's record of work that asks for a queue.
	queuedKind = schema.GroupKind{Group: "kueue.x-k8s.io", Kind: "Workload"}
)

// isBuiltIn tells Kubernetes' own kinds from custom resources. Some of those have a group under k8s.io too.
func isBuiltIn(kind schema.GroupKind) bool {
	return builtInGroups()[kind.Group]
}

var builtInGroups = sync.OnceValue(func() map[string]bool {
	groups := map[string]bool{"apiextensions.k8s.io": true, "apiregistration.k8s.io": true, "metrics.k8s.io": true}
	// The shared scheme will not do, since a program may add its own kinds to that.
	own := runtime.NewScheme()
	utilruntime.Must(scheme.AddToScheme(own))
	for kind := range own.AllKnownTypes() {
		groups[kind.Group] = true
	}
	return groups
})

// Snapshot is what is known of a cluster at one moment. Any part may be
// missing: the diagnosis gives what it can. Nothing here is ever modified.
type Snapshot struct {
	// Objects holds Kubernetes' own kinds as their Go types, with events as core ones, and custom
	// resources as *unstructured.Unstructured.
	Objects []runtime.Object
	// Complete has the lists that were read in full, so that an object which they lack does not exist.
	Complete []Need
	// Unread names the kinds that could not be read. A verdict that they might have changed is Wait.
	Unread []schema.GroupKind
	// Now is when the snapshot was taken. If it is zero, the latest time in any
	// pod, node or event stands in for it.
	Now time.Time
}

// Add appends objects.
func (s *Snapshot) Add(objects ...runtime.Object) {
	s.Objects = append(s.Objects, objects...)
}

// kindOf goes by Go type too, since typed clients leave TypeMeta empty.
func kindOf(obj runtime.Object) schema.GroupKind {
	if kind := obj.GetObjectKind().GroupVersionKind(); kind.Kind != "" {
		return kind.GroupKind()
	}
	if kinds, _, err := scheme.Scheme.ObjectKinds(obj); err == nil {
		return kinds[0].GroupKind()
	}
	return schema.GroupKind{}
}

func isWorkloadKind(kind schema.GroupKind) bool {
	return kind == controllerKind || slices.Contains(usualKinds, kind)
}

func isWorkload(e *entry) bool { return isWorkloadKind(e.ref.GroupKind()) }

// ownerOf returns the reference that a roll-up follows: the controller, or else
// the first owner. A static pod's node does not count.
func ownerOf(obj metav1.Object) (metav1.OwnerReference, bool) {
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
