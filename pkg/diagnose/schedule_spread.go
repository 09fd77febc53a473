package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
)

func hardSpreads(pod *v1.Pod) []v1.TopologySpreadConstraint {
	return slices.DeleteFunc(slices.Clone(pod.Spec.TopologySpreadConstraints), func(s v1.TopologySpreadConstraint) bool { return s.WhenUnsatisfiable != v1.DoNotSchedule })
}

// unevenSpread looks for a domain that counts as empty, though the pod cannot go there. That is the usual cause.
func (q *question) unevenSpread(fit *fit) finding {
	spreads := hardSpreads(fit.pod)
	for _, spread := range spreads {
		counted := fit.selected
		if policy := spread.NodeAffinityPolicy; policy != nil && *policy == v1.NodeInclusionPolicyIgnore {
			counted = q.nodes.all()
		}
		if policy := spread.NodeTaintsPolicy; policy != nil && *policy == v1.NodeInclusionPolicyHonor {
			counted = counted.without(q.nodes.withTaint(keeping(fit.pod, false)))
		}
		domains := q.domainsOf(spread.TopologyKey, counted, fit.usable)
		switch {
		case !fit.known:
		case spread.MinDomains != nil && domains.count < int(*spread.MinDomains):
			return constrained("the pod's topology spread asks for %d values of %q, and its nodes have %d", *spread.MinDomains, spread.TopologyKey, domains.count).
				advised("Lower minDomains in the pod's topologySpreadConstraints, or add nodes with another value.")
		case domains.closed != "":
			return constrained("the pod's topology spread counts %q, where it cannot run, so any other node would break maxSkew %d", spread.TopologyKey+"="+domains.closed, spread.MaxSkew).
				advised("Add a node there that the pod can use. If a taint keeps it off, you can set nodeTaintsPolicy to Honor in its topologySpreadConstraints.")
		}
	}
	return constrained("on every node that the pod may use, it would break maxSkew %d of its topology spread over %q", spreads[0].MaxSkew, spreads[0].TopologyKey).
		advised("In the pod's topologySpreadConstraints, raise maxSkew or set whenUnsatisfiable to ScheduleAnyway.")
}

// domains counts the values of a topology key. closed is the first that has no node which the pod can use.
type domains struct {
	count  int
	closed string
}

func (q *question) domainsOf(key string, counted, usable nodeSet) domains {
	return remembered(&q.memory.domains, fmt.Sprint(key, counted, usable), func() (d domains) {
		for value, nodes := range q.nodes.groups().labels[key] {
			if counted.countOf(nodes) == 0 {
				continue
			}
			if d.count++; usable.countOf(nodes) == 0 && (d.closed == "" || value < d.closed) {
				d.closed = value
			}
		}
		return d
	})
}
