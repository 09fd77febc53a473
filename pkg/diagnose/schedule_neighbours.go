package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// These ask whether the other pods that stand in a pod's way will go by themselves.

// podsIn returns the pods of the entry's namespace that the selector picks. A nil one picks all.
func (q *question) podsIn(e *entry, selector *metav1.LabelSelector) []*entry {
	q.wantSelected(e, podKind, selector)
	if selector == nil {
		return q.pods[e.ref.Namespace]
	}
	return q.podsMatching(e.ref.Namespace, parsed(selector))
}

// isEnding reports whether the pod is being deleted, or is work that has started and runs to its end.
func isEnding(pod *v1.Pod) bool {
	if pod.DeletionTimestamp != nil {
		return true
	}
	isHeldUp := func(c container) bool {
		waiting := c.status.State.Waiting
		return waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing"
	}
	return pod.Spec.RestartPolicy != v1.RestartPolicyAlways && pod.Status.Phase == v1.PodRunning && !slices.ContainsFunc(containersOf(pod), isHeldUp)
}

// willEnd also counts work that has yet to start, unless that is stuck itself.
func (q *question) willEnd(e *entry) bool {
	pod := e.pod()
	if pod.Status.Phase != v1.PodPending || pod.DeletionTimestamp != nil || pod.Spec.RestartPolicy == v1.RestartPolicyAlways {
		return isEnding(pod)
	}
	return remembered(&q.memory.willEnd, e, func() bool { return !slices.ContainsFunc(q.podItself(e, pod), needsAction) })
}

// neighbours sums up the pods that keep another from their nodes.
type neighbours struct {
	// leave means that some node will be free of them.
	leave bool
	// staying is one that does not end by itself, or nil.
	staying *entry
}

// repellers are the pods whose anti-affinity has the same selector.
type repellers struct {
	selector *metav1.LabelSelector
	pods     []*entry
}

// keptAway is for a pod that anti-affinity or spread keeps from the nodes that it could use.
func (q *question) keptAway(e *entry, fit *fit, text infer.Scheduler) finding {
	r, others := q.rolloutOf(e.parent), q.neighboursOf(e, text)
	if r.isLeaving() || others.leave {
		return inferred(api.ProblemScheduling, api.ReasonAwaitingOldPods, "the pod is waiting for other pods to end: %s", text)
	}
	var f finding
	switch terms := repellingTerms(fit.pod); {
	case text.AntiAffinity() && len(terms) > 0:
		f = constrained("the pod's anti-affinity keeps it from each %q that has a pod with %q, and no other is left", terms[0].TopologyKey, parsed(terms[0].LabelSelector)).
			advised("Add a node, run fewer replicas, or make the term in the pod's affinity.podAntiAffinity preferred instead of required.")
	case text.Spread() && len(hardSpreads(fit.pod)) > 0:
		f = q.unevenSpread(fit)
	case text.RepelledByOthers():
		f = constrained("the anti-affinity of other pods keeps this one from every node that it may use").
			advised("Add a node, or change this pod's labels or the other pods' affinity.podAntiAffinity.")
	default:
		f = constrained("%s", text)
	}
	f.mayPass = true
	switch {
	case r.isStuck():
		return r.blocks(f, r.old[0])
	case others.staying != nil && (text.AntiAffinity() || text.RepelledByOthers()):
		f.Message += fmt.Sprintf("; pod %q on node %q is in the way", others.staying.ref.Name, others.staying.pod().Spec.NodeName)
	}
	return r.doubt(f)
}

func (q *question) neighboursOf(e *entry, text infer.Scheduler) neighbours {
	var selectors []*metav1.LabelSelector
	for _, term := range repellingTerms(e.pod()) {
		selectors = append(selectors, term.LabelSelector)
	}
	for _, spread := range hardSpreads(e.pod()) {
		if spread.LabelSelector != nil {
			selectors = append(selectors, spread.LabelSelector)
		}
	}
	var others []*repellers
	if text.RepelledByOthers() {
		others = q.repellersIn(e)[e]
	}
	// The pods of a workload all have the same neighbours.
	key := []string{e.ref.Namespace}
	for _, selector := range selectors {
		key = append(key, "repels "+parsed(selector).String())
	}
	for _, group := range others {
		key = append(key, "repelled by "+parsed(group.selector).String())
	}
	return remembered(&q.memory.neighbours, strings.Join(key, "\n"), func() neighbours {
		var inTheWay []*entry
		for _, selector := range selectors {
			inTheWay = append(inTheWay, q.podsIn(e, selector)...)
		}
		for _, group := range others {
			inTheWay = append(inTheWay, group.pods...)
		}
		return q.sumUp(inTheWay)
	})
}

func (q *question) sumUp(inTheWay []*entry) (n neighbours) {
	occupied, held, hadOne := sets.New[string](), sets.New[string](), false
	for _, other := range inTheWay {
		switch node := other.pod().Spec.NodeName; {
		case node == "":
		case hasEnded(other.pod()):
			hadOne = true
		case q.willEnd(other):
			occupied.Insert(node)
		default:
			occupied.Insert(node)
			held.Insert(node)
			n.staying = cmp.Or(n.staying, other)
		}
	}
	// If the last has just ended, the scheduler has yet to try again.
	n.leave = held.Len() < occupied.Len() || occupied.Len() == 0 && hadOne
	return n
}

// repellersIn returns, for each pod of the entry's namespace, the pods whose anti-affinity picks it.
func (q *question) repellersIn(e *entry) map[*entry][]*repellers {
	return remembered(&q.memory.repellers, e.ref.Namespace, func() map[*entry][]*repellers {
		groups, repelled := map[string]*repellers{}, map[*entry][]*repellers{}
		for _, other := range q.podsIn(e, nil) {
			for _, term := range repellingTerms(other.pod()) {
				selector := parsed(term.LabelSelector)
				group := groups[selector.String()]
				if group == nil {
					group = &repellers{selector: term.LabelSelector}
					groups[selector.String()] = group
					for _, picked := range q.podsMatching(e.ref.Namespace, selector) {
						repelled[picked] = append(repelled[picked], group)
					}
				}
				group.pods = append(group.pods, other)
			}
		}
		return repelled
	})
}

// noPartner is for a pod that must be near another.
func (q *question) noPartner(e *entry, fit *fit, text infer.Scheduler) finding {
	f := constrained("%s", text)
	for _, term := range slices.Backward(partnerTerms(fit.pod)) {
		selector := parsed(term.LabelSelector).String()
		found := q.partnersOf(e, term.LabelSelector)
		switch elsewhere := len(term.Namespaces) > 0 || term.NamespaceSelector != nil; {
		case found.unplaced != nil:
			return inferred(api.ProblemScheduling, api.ReasonAwaitingComponent, "the pod must be near %s, which has no node yet", found.unplaced.ref)
		case found.placed != nil:
			f = constrained("the pod must have the same %q as a pod with %q, such as %q, and can use no node there", term.TopologyKey, selector, found.placed.ref.Name)
		case elsewhere:
			f = constrained("the pod must have the same %q as a pod with %q, and no node that it may use has one", term.TopologyKey, selector)
		default:
			f = constrained("the pod must be near a pod with %q, and its namespace has none", selector)
		}
	}
	f.mayPass = true
	return f.advised("Start the other pod where this one can run, or correct this pod's affinity.podAffinity.")
}

// partners has one pod that has a node, and one of another owner that has yet to get a node. Either may be nil.
type partners struct{ placed, unplaced *entry }

func (q *question) partnersOf(e *entry, selector *metav1.LabelSelector) partners {
	own := e
	if e.parent != nil {
		own = e.parent
	}
	return remembered(&q.memory.partners, selectorOf{own, parsed(selector).String()}, func() (found partners) {
		for _, other := range slices.Backward(q.podsIn(e, selector)) {
			switch {
			case !other.isLivePod():
			case other.pod().Spec.NodeName != "":
				found.placed = other
			case other != own && other.parent != own:
				found.unplaced = other
			}
		}
		return found
	})
}

func repellingTerms(pod *v1.Pod) []v1.PodAffinityTerm {
	if a := pod.Spec.Affinity; a != nil && a.PodAntiAffinity != nil {
		return slices.DeleteFunc(slices.Clone(a.PodAntiAffinity.RequiredDuringSchedulingIgnoredDuringExecution), func(t v1.PodAffinityTerm) bool { return t.LabelSelector == nil })
	}
	return nil
}

func partnerTerms(pod *v1.Pod) []v1.PodAffinityTerm {
	if a := pod.Spec.Affinity; a != nil && a.PodAffinity != nil {
		return a.PodAffinity.RequiredDuringSchedulingIgnoredDuringExecution
	}
	return nil
}
