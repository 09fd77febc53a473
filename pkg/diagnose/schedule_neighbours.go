package diagnose

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// These ask whether the other pods that stand in a pod's way will go by themselves.

// podsIn returns the pods of the entry's namespace that the selector picks. A nil one picks all.
func (q *question) podsIn(e *entry, selector *metav1.LabelSelector) []*entry {
	q.wantSelected(e, podKind, selector)
	all := q.pods[e.ref.Namespace]
	if selector == nil {
		return all
	}
	return slices.DeleteFunc(slices.Clone(all), selects(selector, false))
}

// selects returns a test of whether the selector's verdict on a pod is the given one.
func selects(selector *metav1.LabelSelector, verdict bool) func(*entry) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return func(e *entry) bool {
		return (err == nil && parsed.Matches(labels.Set(e.object.GetLabels()))) == verdict
	}
}

// willEnd reports whether the pod is being deleted, or is work that runs to its end and is not itself stuck.
func willEnd(pod *v1.Pod) bool {
	if pod.DeletionTimestamp != nil {
		return true
	}
	_, failing := api.Failing(pod)
	return pod.Spec.RestartPolicy != v1.RestartPolicyAlways && !failing && !slices.ContainsFunc(containersOf(pod), func(c container) bool {
		waiting := c.status.State.Waiting
		return waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing"
	})
}

// oldPods returns the pods that a Deployment means to replace with those of this ReplicaSet, and whether they go with nobody's help.
func oldPods(set *entry) (old []*entry, leaving bool) {
	if set == nil || set.parent == nil {
		return nil, false
	}
	d, ok := set.parent.object.(*appsv1.Deployment)
	if !ok || d.Spec.Paused {
		return nil, false
	}
	for _, other := range set.parent.children {
		if revision(other) < revision(set) {
			old = append(old, slices.DeleteFunc(slices.Clone(other.children), func(e *entry) bool { return !e.isLivePod() })...)
		}
	}
	limit := cmp.Or(ptr.Deref(d.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}).MaxUnavailable, new(intstr.FromString("25%")))
	mayStop, _ := intstr.GetScaledValueFromIntOrPercent(limit, int(ptr.Deref(d.Spec.Replicas, 1)), false)
	// Each new pod that becomes available lets an old one go.
	rs, _ := set.object.(*appsv1.ReplicaSet)
	nextIsComing := rs != nil && rs.Status.AvailableReplicas < rs.Status.ReadyReplicas || slices.ContainsFunc(set.children, func(sibling *entry) bool {
		pod, ok := sibling.object.(*v1.Pod)
		return ok && isLive(pod) && pod.Spec.NodeName != "" && !isReady(pod)
	})
	return old, len(old) > 0 && (mayStop > 0 || d.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType || nextIsComing)
}

// awaitsNeighbours reports whether some node that other pods keep this one from will be free of them.
func (q *question) awaitsNeighbours(e *entry, pod *v1.Pod, text infer.Scheduler) bool {
	var inTheWay []*entry
	for _, selector := range repelled(pod) {
		inTheWay = append(inTheWay, q.podsIn(e, selector)...)
	}
	if text.RepelledByOthers() {
		for _, other := range q.podsIn(e, nil) {
			if slices.ContainsFunc(repelled(other.object.(*v1.Pod)), func(s *metav1.LabelSelector) bool { return selects(s, true)(e) }) {
				inTheWay = append(inTheWay, other)
			}
		}
	}
	stays, hadOne := map[string]bool{}, false
	for _, other := range inTheWay {
		if pod := other.object.(*v1.Pod); pod.Spec.NodeName != "" && hasEnded(pod) {
			hadOne = true
		} else if pod.Spec.NodeName != "" {
			stays[pod.Spec.NodeName] = stays[pod.Spec.NodeName] || !willEnd(pod)
		}
	}
	for _, taken := range stays {
		if !taken {
			return true
		}
	}
	// The last has just ended, and the scheduler has yet to try again.
	return len(stays) == 0 && hadOne
}

// repelled returns the selectors of the pods that this one must keep away from.
func repelled(pod *v1.Pod) (selectors []*metav1.LabelSelector) {
	if a := pod.Spec.Affinity; a != nil && a.PodAntiAffinity != nil {
		for _, term := range a.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution {
			selectors = append(selectors, term.LabelSelector)
		}
	}
	for _, spread := range pod.Spec.TopologySpreadConstraints {
		if spread.WhenUnsatisfiable == v1.DoNotSchedule && pod.Spec.NodeName == "" {
			selectors = append(selectors, spread.LabelSelector)
		}
	}
	return slices.DeleteFunc(selectors, func(s *metav1.LabelSelector) bool { return s == nil })
}

// awaitedPartner returns a pod that this one must be near, and that has yet to get a node.
func (q *question) awaitedPartner(e *entry, pod *v1.Pod) *entry {
	if a := pod.Spec.Affinity; a != nil && a.PodAffinity != nil {
		for _, term := range a.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution {
			for _, other := range q.podsIn(e, term.LabelSelector) {
				partner := other.object.(*v1.Pod)
				if other != e && (other.parent == nil || other.parent != e.parent) && isLive(partner) && partner.Spec.NodeName == "" {
					return other
				}
			}
		}
	}
	return nil
}
