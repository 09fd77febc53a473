package controller

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Scope says which pods the controller sees. Its zero value is all of them.
type Scope struct {
	// Namespaces, unless empty, are the only ones watched.
	Namespaces []string
	// ExcludeNamespaces are never watched.
	ExcludeNamespaces []string
	// Selector, unless nil, must match the pod's labels.
	Selector labels.Selector
}

// CacheOptions is [Policy.CacheOptions] for a policy that has no rules.
//
// Deprecated: Use [Policy.CacheOptions], which keeps what the rules read.
func CacheOptions(scope Scope) cache.Options { return new(Policy).CacheOptions(scope) }

// CacheOptions sets up a manager's cache to hold only the Pending pods in scope, stripped to what the policy reads.
func (p *Policy) CacheOptions(scope Scope) cache.Options {
	var inScope []fields.Selector
	for _, namespace := range scope.ExcludeNamespaces {
		inScope = append(inScope, fields.OneTermNotEqualSelector("metadata.namespace", namespace))
	}
	pending := fields.OneTermEqualSelector("status.phase", string(v1.PodPending))
	options := cache.Options{
		DefaultFieldSelector: fields.AndSelectors(append([]fields.Selector{pending}, inScope...)...),
		DefaultLabelSelector: scope.Selector,
		DefaultTransform: func(object any) (any, error) {
			switch object := object.(type) {
			case *v1.Pod:
				return p.strip(object), nil
			case *v1.Event:
				return stripEvent(object), nil
			}
			return object, nil
		},
	}
	if p.Infers() {
		options.ByObject = map[client.Object]cache.ByObject{&v1.Event{}: eventCache(inScope)}
	}
	if len(scope.Namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range scope.Namespaces {
			options.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	return options
}

// strip keeps what the controller reads, so that memory does not grow with the size of a pod. It may change its argument.
func (p *Policy) strip(pod *v1.Pod) *v1.Pod {
	slim := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:         pod.Namespace,
			Name:              pod.Name,
			UID:               pod.UID,
			ResourceVersion:   pod.ResourceVersion,
			Generation:        pod.Generation,
			CreationTimestamp: pod.CreationTimestamp,
		},
		Spec:   v1.PodSpec{NodeName: pod.Spec.NodeName, RestartPolicy: pod.Spec.RestartPolicy},
		Status: v1.PodStatus{Phase: pod.Status.Phase, ObservedGeneration: pod.Status.ObservedGeneration},
	}
	// Judging the whole pod here means that what overrules a stale condition need not be kept.
	switch _, failing := api.Failing(pod); {
	case failing:
		slim.Status.Conditions = []v1.PodCondition{*api.Condition(&pod.Status)}
		for _, key := range [...]string{api.KeepAnnotation, v1.MirrorPodAnnotationKey} {
			if value, ok := pod.Annotations[key]; ok {
				metav1.SetMetaDataAnnotation(&slim.ObjectMeta, key, value)
			}
		}
	case p.Infers():
		diagnose.Strip(pod)
		slim.Annotations, slim.DeletionTimestamp, slim.Spec, slim.Status = pod.Annotations, pod.DeletionTimestamp, pod.Spec, pod.Status
		slim.Status.Conditions = slices.Clone(slices.DeleteFunc(pod.Status.Conditions, func(c v1.PodCondition) bool {
			return c.Type != v1.PodScheduled && c.Type != v1.PodReadyToStartContainers && c.Type != api.PodFailedToStartup
		}))
	default:
		return slim
	}
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		slim.OwnerReferences = []metav1.OwnerReference{*owner}
	}
	for i := range p.Rules {
		for _, r := range requirements(p.Rules[i].Selector) {
			if value, ok := pod.Labels[r.Key()]; ok {
				metav1.SetMetaDataLabel(&slim.ObjectMeta, r.Key(), value)
			}
		}
	}
	return slim
}
