package controller

import (
	"net/http"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"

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

// knownKinds stands in for discovery, which would need the API server at start.
func knownKinds(*rest.Config, *http.Client) (meta.RESTMapper, error) {
	mapper := meta.NewDefaultRESTMapper(nil)
	for scope, kinds := range map[meta.RESTScope][]schema.GroupVersionKind{
		meta.RESTScopeRoot: {
			v1.SchemeGroupVersion.WithKind("Node"), v1.SchemeGroupVersion.WithKind("Namespace"), authorizationv1.SchemeGroupVersion.WithKind("SelfSubjectAccessReview"),
			schedulingv1.SchemeGroupVersion.WithKind("PriorityClass"), nodev1.SchemeGroupVersion.WithKind("RuntimeClass"),
		},
		meta.RESTScopeNamespace: {
			v1.SchemeGroupVersion.WithKind("Pod"), v1.SchemeGroupVersion.WithKind("Event"), v1.SchemeGroupVersion.WithKind("PersistentVolumeClaim"),
			v1.SchemeGroupVersion.WithKind("ServiceAccount"), v1.SchemeGroupVersion.WithKind("ResourceQuota"),
			jobKind.WithVersion("v1"), cronJobKind.WithVersion("v1"), coordinationv1.SchemeGroupVersion.WithKind("Lease"),
		},
	} {
		for _, kind := range kinds {
			mapper.Add(kind, scope)
			// A cache of several namespaces looks up the list's kind.
			mapper.Add(kind.GroupVersion().WithKind(kind.Kind+"List"), scope)
		}
	}
	return mapper, nil
}

// watched has the one name "" for all namespaces.
func (s Scope) watched() []string {
	if len(s.Namespaces) == 0 {
		return []string{metav1.NamespaceAll}
	}
	return slices.Compact(slices.Sorted(slices.Values(s.Namespaces)))
}

// fields adds the excluded namespaces to a selector.
func (s Scope) fields(terms ...fields.Selector) fields.Selector {
	for _, namespace := range s.ExcludeNamespaces {
		terms = append(terms, fields.OneTermNotEqualSelector("metadata.namespace", namespace))
	}
	return fields.AndSelectors(terms...)
}

// cacheOf holds the pods in scope that match, each as strip leaves it.
func (s Scope) cacheOf(strip func(*v1.Pod) *v1.Pod, matching ...fields.Selector) cache.Options {
	options := cache.Options{
		DefaultFieldSelector: s.fields(matching...),
		DefaultLabelSelector: s.Selector,
		DefaultTransform: func(object any) (any, error) {
			switch object := object.(type) {
			case *v1.Pod:
				return strip(object), nil
			case *v1.Event:
				return stripEvent(object), nil
			}
			return object, nil
		},
	}
	if len(s.Namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range s.Namespaces {
			options.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	return options
}

const phaseField = "status.phase"

// pendingCacheOptions holds only the Pending pods in scope, and events once they are asked for.
func pendingCacheOptions(scope Scope, strip func(*v1.Pod) *v1.Pod) cache.Options {
	options := scope.cacheOf(strip, fields.OneTermEqualSelector(phaseField, string(v1.PodPending)))
	options.ByObject = scope.eventCache(podWarnings)
	return options
}

// markedCacheOptions holds the pods in scope that have our mark and have yet to end, and the refusals of Jobs' pods once they are asked for.
func markedCacheOptions(scope Scope) cache.Options {
	scope.Selector = labels.Set{markLabel: "true"}.AsSelector().Add(requirements(scope.Selector)...)
	options := scope.cacheOf(func(pod *v1.Pod) *v1.Pod {
		pod.ManagedFields, pod.Annotations = nil, nil
		return &v1.Pod{ObjectMeta: pod.ObjectMeta, Spec: v1.PodSpec{ActiveDeadlineSeconds: pod.Spec.ActiveDeadlineSeconds}, Status: v1.PodStatus{Conditions: pod.Status.Conditions}}
	}, fields.OneTermNotEqualSelector(phaseField, string(v1.PodFailed)), fields.OneTermNotEqualSelector(phaseField, string(v1.PodSucceeded)))
	options.ByObject = scope.eventCache(refusals)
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
	keep := func(annotations ...string) {
		for _, key := range annotations {
			if value, ok := pod.Annotations[key]; ok {
				metav1.SetMetaDataAnnotation(&slim.ObjectMeta, key, value)
			}
		}
	}
	keep(api.FailAfterAnnotation)
	// Judging the whole pod here means that what overrules a stale condition need not be kept.
	switch _, failing := api.Failing(pod); {
	case failing:
		slim.Status.Conditions = []v1.PodCondition{*api.Condition(&pod.Status)}
		keep(api.KeepAnnotation, api.WaitAnnotation, api.RequestAnnotation, v1.MirrorPodAnnotationKey)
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
	// The next policy may select by any label.
	if len(p.Rules) > 0 {
		slim.Labels = pod.Labels
	}
	return slim
}
