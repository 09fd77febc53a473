package policy

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Action is what a [Rule] does about a pod that cannot start.
type Action string

// The actions.
const (
	// FailJob fails the pod's Job, whatever retries it has left. Where that cannot be done, it is [Retry].
	FailJob Action = "FailJob"
	// Retry deletes the pod. Its Job counts a failure, and follows its own rules.
	Retry Action = "Retry"
	// FailPod brings the pod to phase Failed, where it stays. It is for owners that make a deleted pod again.
	FailPod Action = "FailPod"
	// Keep leaves the pod alone.
	Keep Action = "Keep"
)

// Rule is one entry of a policy file. A pod must match each of its lists that is not empty.
type Rule struct {
	// Name appears in logs and events.
	Name       string
	Classes    []api.Class
	Reasons    []api.Reason
	Namespaces []string
	// Selector, unless nil, must match the pod's labels, and NamespaceSelector those of its namespace.
	Selector, NamespaceSelector labels.Selector
	// OwnerKinds, if any, take the place of the policy's.
	OwnerKinds []schema.GroupKind
	// Inferred lets the rule act on the diagnosis too, where no condition is True.
	Inferred bool
	// Wait is how long the pod may fail. If it is nil, [Policy.Grace] says.
	Wait *time.Duration
	// MaxWait, unless 0, is the longest that a pod may ask for.
	MaxWait time.Duration
	Action  Action
	// Gang lets the action end the Job, or its JobSet, while other pods of it are alive.
	Gang bool
	// DryRun is the policy's, for this rule alone.
	DryRun bool
}

// Case is what rules are matched against.
type Case struct {
	evidence.Evidence
	// Inferred means that no kubelet reports the cause.
	Inferred                bool
	Labels, NamespaceLabels labels.Set
	// Owner is empty for a bare pod.
	Owner schema.GroupKind
	// AskedWaits are the values of the wait annotation, on the pod and on its Job.
	AskedWaits []string
}

// Decision is what the policy says of a case.
type Decision struct {
	// Rule is empty if none matches.
	Rule   string
	Action Action
	// Wait is this case's, and MaxWait the longest that it could ask for, or 0.
	Wait, MaxWait time.Duration
	Gang, DryRun  bool
	// Vouched means that the policy says whatever the cause's premise needs it to.
	Vouched bool
}

// Decide follows the first rule that matches.
func (p *Policy) Decide(c Case) Decision {
	if p.Scope.Has(c.Cause.Namespace) && selects(p.Scope.Selector, c.Labels) {
		for i := range p.Rules {
			if rule := &p.Rules[i]; p.matches(rule, c) {
				return Decision{
					Rule: rule.Name, Action: rule.Action, Wait: p.waitOf(rule, c), MaxWait: rule.MaxWait,
					Gang: rule.Gang, DryRun: p.DryRun || rule.DryRun, Vouched: p.Cluster.vouchesFor(c.Evidence),
				}
			}
		}
	}
	return Decision{Action: Keep}
}

func (p *Policy) matches(r *Rule, c Case) bool {
	cause := c.Cause
	return r.matchesCause(cause.Reason, c.Inferred) && emptyOrHas(r.Namespaces, cause.Namespace) && p.isFor(r, c.Owner) &&
		selects(r.Selector, c.Labels) && selects(r.NamespaceSelector, c.NamespaceLabels)
}

func (r *Rule) matchesCause(reason api.Reason, inferred bool) bool {
	fits := emptyOrHas(r.Reasons, reason) && emptyOrHas(r.Classes, reason.Class())
	switch {
	case r.Action == Keep:
		// Opting in is for acting. A Keep rule must shield its pods from every later rule.
		return fits
	case inferred && !r.Inferred:
		return false
	case evidence.PremiseOf(reason) == evidence.LastingRefusal:
		// Naming the reason is how the operator says that such a refusal will stay.
		return fits && len(r.Reasons) > 0
	}
	return fits
}

// waitOf lets the owner ask for longer.
func (p *Policy) waitOf(r *Rule, c Case) time.Duration {
	wait := ptr.Deref(r.Wait, p.Grace(c.Cause.Reason))
	for _, request := range c.AskedWaits {
		wait = max(wait, api.AskedWait(request, r.MaxWait))
	}
	return wait
}

// LabelsRead returns those of a pod's labels that some selector names. A large Job's would take much memory.
func (p *Policy) LabelsRead(all labels.Set) (read labels.Set) {
	wanted := requirements(p.Scope.Selector)
	for i := range p.Rules {
		wanted = slices.Concat(wanted, requirements(p.Rules[i].Selector))
	}
	for _, r := range wanted {
		if all.Has(r.Key()) {
			read = labels.Merge(read, labels.Set{r.Key(): all[r.Key()]})
		}
	}
	return read
}

func selects(selector labels.Selector, set labels.Set) bool {
	return selector == nil || selector.Matches(set)
}

func emptyOrHas[T comparable](list []T, value T) bool {
	return len(list) == 0 || slices.Contains(list, value)
}

// requirements returns none for a nil selector.
func requirements(selector labels.Selector) labels.Requirements {
	if selector == nil {
		return nil
	}
	all, _ := selector.Requirements()
	return all
}

var (
	conditionReasons = reasonsOf(api.ConditionTerms())
	// Reasons are all that a rule can name.
	Reasons = slices.Compact(slices.Sorted(slices.Values(slices.Concat(evidence.PodReasons(), evidence.RefusalReasons()))))
)

func reasonsOf(terms []api.Term) (reasons []api.Reason) {
	for _, term := range terms {
		reasons = append(reasons, term.Reason)
	}
	return reasons
}
