// Package runtime has the causes that only the words of the container runtime, or of
// the mount command, show. Where a cause has two patterns, the first is containerd's and the second CRI-O's.
package runtime

import (
	"maps"
	"slices"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// Causes has every one of this package.
var Causes []*startup.Cause

func add(c *startup.Cause) *startup.Cause {
	Causes = append(Causes, c)
	return c
}

// annotated agrees if the pod has such an annotation.
func annotated(atFault func(m phrase.Match, key, value string) bool) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		for _, key := range slices.Sorted(maps.Keys(m.Pod.Annotations)) {
			if value := m.Pod.Annotations[key]; atFault(m, key, value) {
				return startup.Subject{Key: key, Value: value}, true
			}
		}
		return startup.Subject{}, false
	}
}

// whileAnnotated is the look for a fault that annotated has agreed to.
var whileAnnotated = checks.WhileSpec(func(v *startup.View, s startup.Suspect) bool {
	value, has := v.Pod.Annotations[s.Key]
	return has && value == s.Value
})
