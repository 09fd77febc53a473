package diagnose

import (
	"cmp"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
)

// addOns is what the objects of autoscalers, queues and drivers say about the whole cluster.
type addOns struct {
	nodeClaims nodeClaims
	// workloads has Kueue's, by the UID of each of their owners.
	workloads map[types.UID]metav1.Object
	// devices counts those that each driver has published.
	devices map[string]int
	// looseVolumes are the PersistentVolumes that are not bound.
	looseVolumes []*v1.PersistentVolume
}

func (x *Index) readAddOns() *addOns {
	a := &addOns{workloads: map[types.UID]metav1.Object{}, devices: map[string]int{}}
	for _, e := range x.sorted {
		switch {
		case e.object == nil:
		case e.is(NodeClaimKind):
			a.nodeClaims.add(x, e.object)
		case e.is(queuedKind):
			for _, owner := range e.object.GetOwnerReferences() {
				a.workloads[owner.UID] = e.object
			}
		case e.is(deviceSliceKind):
			slice := readAs[deviceSlice](e.object)
			a.devices[slice.Spec.Driver] += len(slice.Spec.Devices)
		case e.is(volumeKind):
			if volume, ok := e.object.(*v1.PersistentVolume); ok && volume.Status.Phase != v1.VolumeBound {
				a.looseVolumes = append(a.looseVolumes, volume)
			}
		}
	}
	return a
}

// readAs takes the fields that T names from an object of any version. One of another type leaves the rest empty.
func readAs[T any](obj metav1.Object) (read T) {
	if fields := fieldsOf(obj); fields != nil {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &read)
	}
	return read
}

// fieldsOf returns nil for no object.
func fieldsOf(obj metav1.Object) map[string]any {
	if u, ok := obj.(*unstructured.Unstructured); ok {
		return u.Object
	}
	if obj == nil {
		return nil
	}
	fields, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(obj) // Every API type has this form.
	return fields
}

// conditionsOf reads status.conditions of a custom resource.
func conditionsOf(obj metav1.Object) []metav1.Condition {
	status, _ := fieldsOf(obj)["status"].(map[string]any)
	return conditionsIn(status)
}

// conditionsIn reads each field by itself, since operators give them all kinds of types.
func conditionsIn(status map[string]any) (conditions []metav1.Condition) {
	listed, _ := status["conditions"].([]any)
	for _, item := range listed {
		fields, _ := item.(map[string]any)
		text := func(name string) string { value, _ := fields[name].(string); return value }
		// A condition with no status is listed only while it holds.
		c := metav1.Condition{Type: text("type"), Status: metav1.ConditionStatus(cmp.Or(text("status"), "True")), Reason: text("reason"), Message: text("message")}
		if holds, isBool := fields["status"].(bool); isBool && !holds {
			c.Status = metav1.ConditionFalse
		}
		c.ObservedGeneration, _ = fields["observedGeneration"].(int64)
		_ = c.LastTransitionTime.UnmarshalQueryParameter(text("lastTransitionTime")) // The time stays zero if it is none.
		if c.Type != "" {
			conditions = append(conditions, c)
		}
	}
	return conditions
}
