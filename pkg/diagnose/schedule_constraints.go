package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podstartup/podstartup/pkg/api"
)

// constraint is one demand that a pod makes of a node's labels, and the nodes that meet it.
type constraint struct {
	nodes nodeSet
	// needs and purpose complete "the pod needs ... for ...".
	needs, purpose string
	// change is the part of a fix that would lift it.
	change string
	// key is the label that it is about, if there is only one.
	key string
}

func (c constraint) String() string { return c.needs + " for " + c.purpose }

func requiredAffinity(spec *v1.PodSpec) *v1.NodeSelector {
	if spec.Affinity == nil || spec.Affinity.NodeAffinity == nil {
		return nil
	}
	return spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution
}

// ownConstraints are those of the pod's nodeSelector and node affinity.
func (n *Nodes) ownConstraints(spec *v1.PodSpec) (all []constraint) {
	for _, key := range slices.Sorted(maps.Keys(spec.NodeSelector)) {
		r := v1.NodeSelectorRequirement{Key: key, Operator: v1.NodeSelectorOpIn, Values: []string{spec.NodeSelector[key]}}
		all = append(all, constraint{n.withLabel(r), needsOf(r), "its nodeSelector", "correct the pod's nodeSelector", key})
	}
	return append(all, n.constraintsOf(requiredAffinity(spec), "its node affinity", "correct the pod's affinity.nodeAffinity")...)
}

// constraintsOf splits a selector into its requirements, unless it offers a choice of terms.
func (n *Nodes) constraintsOf(selector *v1.NodeSelector, purpose, change string) (all []constraint) {
	if selector == nil {
		return nil
	}
	if terms := selector.NodeSelectorTerms; len(terms) == 1 {
		for _, r := range terms[0].MatchExpressions {
			all = append(all, constraint{n.withLabel(r), needsOf(r), purpose, change, r.Key})
		}
		for _, r := range terms[0].MatchFields {
			all = append(all, constraint{n.withField(r), needsOf(r), purpose, change, ""})
		}
	}
	if len(all) == 0 {
		return []constraint{{n.selectedBy(selector), "a node with " + describeSelector(selector), purpose, change, ""}}
	}
	return all
}

// volumeConstraints are those of the volumes that the pod's claims are bound to.
func (q *question) volumeConstraints(pod *v1.Pod) (all []constraint) {
	for _, name := range volumeClaims(pod) {
		claim, ok := q.detail(volumeClaimKind, pod.Namespace, name).(*v1.PersistentVolumeClaim)
		if !ok || claim.Spec.VolumeName == "" {
			continue
		}
		volume, ok := q.detail(volumeKind, "", claim.Spec.VolumeName).(*v1.PersistentVolume)
		if !ok {
			continue
		}
		purpose := fmt.Sprintf("volume %q of claim %q", volume.Name, name)
		change := fmt.Sprintf("copy the data of claim %q to a new claim where the pod can run, since a volume cannot move", name)
		if affinity := volume.Spec.NodeAffinity; affinity != nil && affinity.Required != nil {
			all = append(all, q.nodes.constraintsOf(affinity.Required, purpose, change)...)
			continue
		}
		// An older volume has its zones in a label, which the scheduler ignores on nodes that have no zone.
		for _, key := range []string{v1.LabelTopologyZone, v1.LabelFailureDomainBetaZone} {
			if volume.Labels[key] == "" {
				continue
			}
			r := v1.NodeSelectorRequirement{Key: key, Operator: v1.NodeSelectorOpIn, Values: strings.Split(volume.Labels[key], "__")}
			zoneless := q.nodes.withLabel(v1.NodeSelectorRequirement{Key: r.Key, Operator: v1.NodeSelectorOpDoesNotExist})
			all = append(all, constraint{q.nodes.withLabel(r).or(zoneless), needsOf(r), purpose, change, r.Key})
		}
	}
	return all
}

// topologyConstraints are the labels that a node must have for the pod to be spread over it, or to be near another pod.
func (q *question) topologyConstraints(pod *v1.Pod) (all []constraint) {
	add := func(key, purpose, field string) {
		r := v1.NodeSelectorRequirement{Key: key, Operator: v1.NodeSelectorOpExists}
		nodes := remembered(&q.memory.labelled, key, func() nodeSet { return q.nodes.withLabel(r) })
		all = append(all, constraint{nodes, needsOf(r), purpose, "correct topologyKey in the pod's " + field, ""})
	}
	for _, spread := range hardSpreads(pod) {
		add(spread.TopologyKey, "its topology spread", "topologySpreadConstraints")
	}
	for _, term := range partnerTerms(pod) {
		add(term.TopologyKey, "its pod affinity", "affinity.podAffinity")
	}
	return all
}

// meetingAll returns the nodes that meet every constraint.
func (n *Nodes) meetingAll(constraints []constraint) nodeSet {
	set := n.all()
	for _, c := range constraints {
		set = set.and(c.nodes)
	}
	return set
}

// unmet takes constraints that no node meets together, and names the fewest that show it.
func (q *question) unmet(constraints []constraint) finding {
	if i := slices.IndexFunc(constraints, func(c constraint) bool { return c.nodes.isEmpty() }); i >= 0 {
		c := constraints[i]
		return constrained("the pod needs %s, and there is no such node%s", c, q.valuesOf(c.key)).advised("Add or label such a node, or %s.", c.change)
	}
	last, left := 0, constraints[0].nodes
	for !left.isEmpty() {
		last++
		left = left.and(constraints[last].nodes)
	}
	clash := constraints[:last+1]
	if i := slices.IndexFunc(clash, func(c constraint) bool { return c.nodes.and(constraints[last].nodes).isEmpty() }); i >= 0 {
		clash = []constraint{constraints[i], constraints[last]}
	}
	return constrained("the pod needs %s, and no one node is all that", listConstraints(clash)).advised("Add a node that is, or %s.", constraints[last].change)
}

func constrained(format string, args ...any) finding {
	return inferred(api.ProblemScheduling, api.ReasonNodeConstraints, format, args...)
}

// valuesOf tells what the nodes have in place of the value that the pod asks for, which shows a typo.
func (q *question) valuesOf(key string) string {
	return remembered(&q.memory.labelValues, key, func() string {
		values := slices.Sorted(maps.Keys(q.nodes.groups().labels[key]))
		if len(values) == 0 {
			return ""
		}
		return fmt.Sprintf("; for that label, the nodes have %s", named("the value", values))
	})
}

func listConstraints(constraints []constraint) string {
	parts := make([]string, len(constraints))
	for i, c := range constraints {
		parts[i] = c.String()
	}
	return joinAnd(parts)
}

func needsOf(r v1.NodeSelectorRequirement) string {
	switch {
	case r.Operator == v1.NodeSelectorOpIn && len(r.Values) == 1:
		return "a node with " + strconv.Quote(r.Key+"="+r.Values[0])
	case r.Operator == v1.NodeSelectorOpExists:
		return "a node with the label " + strconv.Quote(r.Key)
	}
	return "a node with " + strconv.Quote(describeRequirement(r))
}

func describeRequirement(r v1.NodeSelectorRequirement) string {
	return strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Key, r.Operator, strings.Join(r.Values, ",")))
}

func describeSelector(selector *v1.NodeSelector) string {
	var terms []string
	for _, term := range selector.NodeSelectorTerms {
		var all []string
		for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
			all = append(all, describeRequirement(r))
		}
		terms = append(terms, strings.Join(all, " and "))
	}
	return strings.Join(terms, ", or ")
}

// placement gives the labels that the spec requires of a node.
func placement(spec *v1.PodSpec) string {
	var parts []string
	if len(spec.NodeSelector) > 0 {
		parts = append(parts, "nodeSelector "+labels.Set(spec.NodeSelector).String())
	}
	if affinity := requiredAffinity(spec); affinity != nil {
		parts = append(parts, "node affinity "+describeSelector(affinity))
	}
	return strings.Join(parts, " and ")
}
