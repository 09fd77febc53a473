// Package peers has the ways to tell that a Pending pod will not start: the condition, and restatements of what
// batch systems look for, written from their sources. Their own timers are left out, so that all get the same grace.
package peers

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Observation is a pod as a watcher saw it.
type Observation struct {
	At  time.Time
	Pod *v1.Pod
	// Context has the events so far, and other objects that a controller could read, such as the node.
	Context []runtime.Object
}

// Rule is one way to decide that a pod will not start.
type Rule struct {
	Name string
	// Summary says what the rule looks for, and how long its program waits by default.
	Summary string
	// Sources are the files that the rule was restated from.
	Sources []Source
	stuck   func(Observation) bool
	// progressed, if set, is when the pod last did something that starts the grace again.
	progressed func(*v1.Pod) time.Time
}

// Source is a file on GitHub. Commit is empty where it is not known.
type Source struct{ Repo, Path, Commit string }

// GivesUp reports whether the rule takes a Pending pod for stuck through a whole grace period.
func (r Rule) GivesUp(history []Observation, grace time.Duration) bool {
	var since time.Time
	for _, seen := range history {
		switch {
		case seen.Pod.Status.Phase != v1.PodPending || !r.stuck(seen):
			since = time.Time{}
			continue
		case since.IsZero():
			since = seen.At
		}
		if r.progressed != nil {
			since = latest(since, r.progressed(seen.Pod))
		}
		if seen.At.Sub(since) >= grace {
			return true
		}
	}
	return false
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// waitingReasons returns those of the containers that wait.
func waitingReasons(statuses ...[]v1.ContainerStatus) (reasons []string) {
	for _, status := range slices.Concat(statuses...) {
		if status.State.Waiting != nil {
			reasons = append(reasons, status.State.Waiting.Reason)
		}
	}
	return reasons
}

func anyOf(reasons []string, wanted ...string) bool {
	return slices.ContainsFunc(reasons, func(reason string) bool { return slices.Contains(wanted, reason) })
}
