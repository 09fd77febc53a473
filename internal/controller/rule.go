package controller

import (
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// Action is what a [Rule] does about a pod that cannot start.
type Action string

// The actions.
const (
	// FailJob fails the pod's Job, whatever retries it has left. Where that
	// would cost other pods their work, or cannot be done, it is [Retry].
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
	// Gang lets the action end the Job's and its JobSet's pods that are at work too.
	Gang bool
	// DryRun is the policy's, for this rule alone.
	DryRun bool
}

func (p *Policy) matches(r *Rule, f facts) bool {
	return r.matchesCause(f.cause.Reason, f.cause.inferred) && emptyOrHas(r.Namespaces, f.pod.Namespace) && p.isFor(r, ownerKind(f.pod)) &&
		(r.Selector == nil || r.Selector.Matches(labels.Set(f.pod.Labels))) && (r.NamespaceSelector == nil || r.NamespaceSelector.Matches(f.namespace))
}

// isFor reports whether the rule is about the pods of such an owner. A Keep rule that names none shields those of all.
func (p *Policy) isFor(r *Rule, owner schema.GroupKind) bool {
	if len(r.OwnerKinds) > 0 {
		return slices.Contains(r.OwnerKinds, owner)
	}
	return r.Action == Keep || slices.Contains(p.flagKinds(), owner)
}

// waitOf lets the pod ask for longer. A request that cannot be read gets the longest: a slip must not cost someone their pod.
func (r *Rule) waitOf(pod *v1.Pod, usual time.Duration) time.Duration {
	usual = ptr.Deref(r.Wait, usual)
	request, asks := pod.Annotations[api.WaitAnnotation]
	if !asks {
		return usual
	}
	wait, err := time.ParseDuration(strings.TrimSpace(request))
	if err != nil {
		wait = r.MaxWait
	}
	return max(usual, min(wait, r.MaxWait))
}

func (r *Rule) matchesCause(reason api.Reason, inferred bool) bool {
	// A webhook may refuse pods only for a time, as during a freeze, and nothing in its answer tells. So a rule must name that reason.
	optsIn := !inferred || r.Inferred && (reason != api.ReasonPodSpecRefused || len(r.Reasons) > 0)
	// Opting in is for acting. A Keep rule must shield its pods from every later rule.
	return (optsIn || r.Action == Keep) && emptyOrHas(r.Reasons, reason) && emptyOrHas(r.Classes, reason.Class())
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
	// inferableReasons are those that need action, hold up a Pending pod, and can be seen afresh.
	inferableReasons = slices.Concat(conditionReasons, []api.Reason{api.ReasonImageUnavailable, api.ReasonPullSecretNotFound, api.ReasonNodeConstraints, api.ReasonRequestTooLarge})
	// ruleReasons are all that a rule can name.
	ruleReasons = slices.Compact(slices.Sorted(slices.Values(slices.Concat(inferableReasons, refusalReasons))))
)

func reasonsOf(terms []api.Term) (reasons []api.Reason) {
	for _, term := range terms {
		reasons = append(reasons, term.Reason)
	}
	return reasons
}
