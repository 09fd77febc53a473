package policy

import (
	"fmt"
	"slices"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Notes says where a valid policy file does less than its author may think.
func (p *Policy) Notes() (notes []string) {
	for _, rule := range p.Rules {
		note := func(format string, args ...any) {
			notes = append(notes, "rule "+rule.Name+" "+fmt.Sprintf(format, args...))
		}
		if len(rule.Namespaces) > 0 && !slices.ContainsFunc(rule.Namespaces, p.Scope.Has) {
			note("is for namespaces that are not watched")
		}
		if rule.Action == Keep || p.Source == nil {
			continue
		}
		if !rule.Inferred {
			note("does nothing on stock kubelets, since it lacks inferred: true")
		}
		for _, reason := range rule.Reasons {
			switch premise := evidence.PremiseOf(reason); {
			case reason == api.ReasonRequestTooLarge:
				if !p.Cluster.FixedNodes && len(p.Cluster.LargestNode) == 0 {
					note("does nothing for %s, since the policy lacks cluster.largestNode or cluster.fixedNodes", reason)
				}
			case premise == evidence.FixedNodes && !p.Cluster.FixedNodes:
				note("does nothing for %s, since the policy lacks cluster.fixedNodes", reason)
			case premise == evidence.TruthfulRegistry && len(p.Cluster.Registries) == 0:
				note("does nothing for %s, since the policy lacks cluster.registries", reason)
			}
		}
	}
	return notes
}
