package policy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const neverTransient = "can never match: a Transient cause may pass, so the controller leaves its pod alone"

// unnamed stands for every reason, namespace or label value that no rule names. It is none of them itself.
const unnamed = "?"

// cannotMatch says why the rule cannot match one of its own reasons, if that is so.
func (r *Rule) cannotMatch(reason api.Reason) string {
	switch {
	case !reason.Class().NeedsAction():
		return neverTransient
	case !slices.Contains(Reasons, reason):
		return "can never match: it is about a pod that has started, or the controller has no way to prove it"
	case !slices.Contains(evidence.PodReasons(), reason) && r.Action != FailJob && r.Action != Keep:
		return "can never match: it keeps a pod from being created, so only FailJob can act on it"
	case !emptyOrHas(r.Classes, reason.Class()):
		return fmt.Sprintf("can never match: its class is %s, which is not in classes", reason.Class())
	case !slices.Contains(conditionReasons, reason) && !r.matchesCause(reason, true):
		return "can never match: only the diagnosis gives it, so the rule needs inferred: true"
	}
	return ""
}

// checkReach refuses a rule that no pod can get to. namesOwners says that some rule of the policy does.
func (p *Policy) checkReach(path *field.Path, rule *Rule, earlier []Rule, namesOwners bool) field.ErrorList {
	never := func(path *field.Path, format string, args ...any) field.ErrorList {
		return field.ErrorList{field.Forbidden(path, "can never match: "+fmt.Sprintf(format, args...))}
	}
	if rule.Action == FailJob && !p.isFor(rule, JobKind) {
		return never(path.Child("action"), "%s is not among the owner kinds", JobKind)
	}
	// One policy may serve controllers that watch different namespaces, so those do not count.
	namespaces := rule.Namespaces
	if len(namespaces) == 0 {
		namespaces = []string{unnamed}
	}
	ofNamespace := requirements(rule.NamespaceSelector)
	for _, r := range ofNamespace {
		if len(possibleLabels(r, ofNamespace)) == 0 {
			return never(path.Child("match", "namespaceSelector"), "no namespace has a label %s that fits it", r.Key())
		}
	}
	given := slices.Concat(requirements(rule.Selector), requirements(p.Scope.Selector))
	for _, r := range given {
		if len(possibleLabels(r, given)) == 0 {
			return never(path.Child("match", "selector"), "no watched pod has a label %s that fits it", r.Key())
		}
	}

	// A Keep rule that names no owner is also for those that later rules name.
	owners := slices.Concat(p.flagKinds(), rule.OwnerKinds, []schema.GroupKind{{Kind: unnamed}})
	wider := slices.DeleteFunc(slices.Clone(earlier), func(other Rule) bool {
		return !implies(given, requirements(other.Selector)) || !implies(ofNamespace, requirements(other.NamespaceSelector)) ||
			slices.ContainsFunc(owners, func(owner schema.GroupKind) bool {
				return p.isFor(rule, owner) && !p.isFor(&other, owner) && (owner.Kind != unnamed || namesOwners)
			})
	})
	takers := sets.New[string]()
	for inferred, reasons := range map[bool][]api.Reason{false: slices.Concat(conditionReasons, []api.Reason{unnamed}), true: Reasons} {
		for _, reason := range reasons {
			// Only a later rule could act on what a Keep rule infers, so that alone is no reach unless the rule asks for it.
			asked := rule.Inferred || slices.Contains(rule.Reasons, reason) && !slices.Contains(conditionReasons, reason)
			if !rule.matchesCause(reason, inferred) || inferred && !asked {
				continue
			}
			for _, namespace := range namespaces {
				i := slices.IndexFunc(wider, func(other Rule) bool {
					return other.matchesCause(reason, inferred) && emptyOrHas(other.Namespaces, namespace)
				})
				if i < 0 {
					return nil
				}
				takers.Insert(wider[i].Name)
			}
		}
	}
	return never(path, "every pod that fits it is taken first by %s", strings.Join(sets.List(takers), ", "))
}

// implies reports whether all labels that meet the given requirements meet the wanted ones.
func implies(given, wanted labels.Requirements) bool {
	return !slices.ContainsFunc(wanted, func(r labels.Requirement) bool {
		return slices.ContainsFunc(possibleLabels(r, given), func(set labels.Set) bool { return !r.Matches(set) })
	})
}

// possibleLabels returns each state of one requirement's key that the given ones allow, as far as any of them can tell states apart.
func possibleLabels(of labels.Requirement, given labels.Requirements) []labels.Set {
	key := of.Key()
	given = slices.DeleteFunc(slices.Clone(given), func(r labels.Requirement) bool { return r.Key() != key })
	states := []labels.Set{{}, {key: unnamed}}
	for _, r := range append(labels.Requirements{of}, given...) {
		for _, value := range r.ValuesUnsorted() {
			states = append(states, labels.Set{key: value})
			if n, err := strconv.Atoi(value); err == nil { // For < and >.
				states = append(states, labels.Set{key: strconv.Itoa(n - 1)}, labels.Set{key: strconv.Itoa(n + 1)})
			}
		}
	}
	return slices.DeleteFunc(states, func(set labels.Set) bool { return !labels.NewSelector().Add(given...).Matches(set) })
}
