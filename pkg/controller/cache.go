package controller

import (
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"

	"github.com/podstartup/podstartup/pkg/api"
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

// CacheOptions sets up a manager's cache to hold only the Pending pods in scope, stripped.
func CacheOptions(scope Scope) cache.Options {
	selectors := []fields.Selector{fields.OneTermEqualSelector("status.phase", string(v1.PodPending))}
	for _, namespace := range scope.ExcludeNamespaces {
		selectors = append(selectors, fields.OneTermNotEqualSelector("metadata.namespace", namespace))
	}
	options := cache.Options{
		DefaultFieldSelector: fields.AndSelectors(selectors...),
		DefaultLabelSelector: scope.Selector,
		DefaultTransform: func(object any) (any, error) {
			if pod, ok := object.(*v1.Pod); ok {
				return strip(pod), nil
			}
			return object, nil
		},
	}
	if len(scope.Namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range scope.Namespaces {
			options.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	return options
}

// strip keeps what the controller reads, so that memory does not grow with the size of a pod.
func strip(pod *v1.Pod) *v1.Pod {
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
	if _, failing := api.Failing(pod); !failing {
		return slim
	}
	slim.Status.Conditions = []v1.PodCondition{*api.Condition(&pod.Status)}
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		slim.OwnerReferences = []metav1.OwnerReference{*owner}
	}
	for _, key := range [...]string{api.KeepAnnotation, v1.MirrorPodAnnotationKey} {
		if value, ok := pod.Annotations[key]; ok {
			metav1.SetMetaDataAnnotation(&slim.ObjectMeta, key, value)
		}
	}
	return slim
}
