package controller

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"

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
	// Selector, unless nil, must match the pod's labels.
	Selector labels.Selector
	// Inferred lets the rule act on the diagnosis too, where no condition is True.
	Inferred bool
	// Wait is how long the pod may fail. If it is nil, [Policy.Grace] says.
	Wait   *time.Duration
	Action Action
	// Gang lets the action end the Job's and its JobSet's pods that are at work too.
	Gang bool
}

func (r *Rule) matches(pod *v1.Pod, c cause) bool {
	return r.matchesCause(c.Reason, c.inferred) && emptyOrHas(r.Namespaces, pod.Namespace) &&
		(r.Selector == nil || r.Selector.Matches(labels.Set(pod.Labels)))
}

func (r *Rule) matchesCause(reason api.Reason, inferred bool) bool {
	// Opting in is for acting. A Keep rule must shield its pods from every later rule.
	return (!inferred || r.Inferred || r.Action == Keep) && emptyOrHas(r.Reasons, reason) && emptyOrHas(r.Classes, reason.Class())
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
	inferableReasons = slices.Concat(conditionReasons, []api.Reason{api.ReasonImageUnavailable, api.ReasonPullSecretNotFound, api.ReasonNodeConstraints})
)

func reasonsOf(terms []api.Term) (reasons []api.Reason) {
	for _, term := range terms {
		reasons = append(reasons, term.Reason)
	}
	return reasons
}
