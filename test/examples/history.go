package examples

import (
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Version is a pod as a watch delivered it. The pod is shared: do not change it.
type Version struct {
	*v1.Pod
	Seen time.Time
	// Gone marks the last version of a pod that was removed from the API server.
	Gone bool
}

// History holds versions, oldest first.
type History []Version

// Last returns the newest version. Its Pod is nil if there is none.
func (h History) Last() Version {
	if len(h) == 0 {
		return Version{}
	}
	return h[len(h)-1]
}

// First returns the oldest version that matches.
func (h History) First(match Predicate) (Version, bool) {
	for _, version := range h {
		if match(version.Pod) {
			return version, true
		}
	}
	return Version{}, false
}

// Ever reports whether any version matches.
func (h History) Ever(match Predicate) bool {
	_, found := h.First(match)
	return found
}

// Conditions returns each value that FailedToStartup took, from its first appearance on.
// A change to any field is a new value, and a removal is the zero value. So a
// condition that was set once and never flapped gives exactly one.
func (h History) Conditions() []v1.PodCondition {
	var values []v1.PodCondition
	var last v1.PodCondition
	for _, version := range h {
		var now v1.PodCondition
		if c := api.Condition(&version.Status); c != nil {
			now = *c
		}
		if now.Status != last.Status || now.Reason != last.Reason || now.Message != last.Message ||
			!now.LastTransitionTime.Equal(&last.LastTransitionTime) {
			values = append(values, now)
		}
		last = now
	}
	return values
}

// Transitions returns the changes of FailedToStartup's status or reason, such as
// "True/SecretNotFound" and "False/Resolved". A removal is "/".
func (h History) Transitions() []string {
	var transitions []string
	for _, c := range h.Conditions() {
		transitions = append(transitions, string(c.Status)+"/"+c.Reason)
	}
	return slices.Compact(transitions)
}

// Describe sums up a pod's status for a failure message.
func Describe(pod *v1.Pod) string {
	if pod == nil {
		return "no pod"
	}
	condition := "absent"
	if c := api.Condition(&pod.Status); c != nil {
		condition = fmt.Sprintf("%s/%s (%s)", c.Status, c.Reason, c.Message)
	}
	return fmt.Sprintf("phase %s, waiting %v, %s %s", pod.Status.Phase, WaitingReasons(pod), api.PodFailedToStartup, condition)
}
