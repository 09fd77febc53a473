package plan

import (
	"slices"

	"github.com/podstartup/podstartup/internal/controller/policy"
)

// RuleNames lists the six rules.
func RuleNames() (names []string) {
	for _, r := range rules {
		names = append(names, r.name)
	}
	return names
}

// NextWithout returns Next with one rule switched off.
func NextWithout(name string) func(*policy.Policy, *Observation, Progress) (Step, Progress) {
	others := slices.DeleteFunc(slices.Clone(rules), func(r rule) bool { return r.name == name })
	return func(p *policy.Policy, o *Observation, progress Progress) (Step, Progress) {
		return next(others, p, o, progress)
	}
}
