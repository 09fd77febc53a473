package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
)

// podGroups has the pods by what can put them in another's way, so that no question goes through them all for each pod.
// Each list is sorted by name.
type podGroups struct {
	byLabel map[podLabel][]*entry
	// byClaim and byPort have only pods that have not ended.
	byClaim map[Ref][]*entry
	byPort  map[portOnNode][]*entry
}

type podLabel struct{ namespace, key, value string }

// portOnNode is a host port. With no node, it stands for that port on any.
type portOnNode struct {
	port     int32
	protocol v1.Protocol
	node     string
}

func (x *Index) groupPods() *podGroups {
	g := &podGroups{byLabel: map[podLabel][]*entry{}, byClaim: map[Ref][]*entry{}, byPort: map[portOnNode][]*entry{}}
	for _, e := range x.sorted {
		pod, ok := e.object.(*v1.Pod)
		if !ok {
			continue
		}
		for key, value := range pod.Labels {
			label := podLabel{pod.Namespace, key, value}
			g.byLabel[label] = append(g.byLabel[label], e)
		}
		if hasEnded(pod) {
			continue
		}
		for _, name := range volumeClaims(pod) {
			claim := newRef(volumeClaimKind, pod.Namespace, name)
			g.byClaim[claim] = append(g.byClaim[claim], e)
		}
		for _, port := range hostPortsOf(pod) {
			if pod.Spec.NodeName != "" {
				g.byPort[port] = append(g.byPort[port], e)
				port.node = pod.Spec.NodeName
				g.byPort[port] = append(g.byPort[port], e)
			}
		}
	}
	return g
}

// pod is for an entry that is known to be one.
func (e *entry) pod() *v1.Pod { return e.object.(*v1.Pod) }

// podsMatching goes through only the pods that have the rarest of the labels that the selector asks for.
func (x *Index) podsMatching(namespace string, selector labels.Selector) []*entry {
	candidates := x.pods[namespace]
	requirements, _ := selector.Requirements()
	for _, r := range requirements {
		isEquality := r.Operator() == selection.Equals || r.Operator() == selection.In
		if values := r.ValuesUnsorted(); isEquality && len(values) == 1 {
			if having := x.podGroups().byLabel[podLabel{namespace, r.Key(), values[0]}]; len(having) < len(candidates) {
				candidates = having
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(e *entry) bool { return !selector.Matches(labels.Set(e.object.GetLabels())) })
}

// parsed gives a selector that is not valid as one that picks nothing.
func parsed(selector *metav1.LabelSelector) labels.Selector {
	if valid, err := metav1.LabelSelectorAsSelector(selector); err == nil {
		return valid
	}
	return labels.Nothing()
}
