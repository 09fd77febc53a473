// Package peers restates how batch systems decide, with their default settings,
// to give up on a Pending pod. These are restatements written from their
// sources, not the programs: polling intervals and retries are left out.
package peers

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Observation is a pod as a watcher saw it, with its events so far.
type Observation struct {
	At     time.Time
	Pod    *v1.Pod
	Events []*v1.Event
}

// Rule is one way to decide that a pod will not start.
type Rule struct {
	Name string
	// Summary is the rule in a sentence or two.
	Summary string
	// Sources are the files that the rule was restated from.
	Sources []Source
	// deadlines returns the times at which the rule gives up on a Pending pod
	// that stays as it is. The earliest counts.
	deadlines func(Observation) []time.Time
}

// Source is a file on GitHub. Commit is empty where it is not known.
type Source struct{ Repo, Path, Commit string }

// Verdict is when a rule gave up on a pod.
type Verdict struct {
	At time.Time
	// Computed means that the timer was still running when the watch ended.
	Computed bool
}

// Judge replays a pod's history, watched until end, and reports whether the rule
// gives up on it. The last state is taken to last for ever.
func (r Rule) Judge(history []Observation, end time.Time) (Verdict, bool) {
	for i, seen := range history {
		if seen.Pod.Status.Phase != v1.PodPending {
			continue
		}
		deadlines := r.deadlines(seen)
		if len(deadlines) == 0 {
			continue
		}
		at := latest(seen.At, slices.MinFunc(deadlines, time.Time.Compare))
		if i == len(history)-1 || !at.After(history[i+1].At) {
			return Verdict{At: at, Computed: at.After(end)}, true
		}
	}
	return Verdict{}, false
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

// waiting returns the states of the containers that wait.
func waiting(statuses ...[]v1.ContainerStatus) []v1.ContainerStateWaiting {
	var states []v1.ContainerStateWaiting
	for _, status := range slices.Concat(statuses...) {
		if status.State.Waiting != nil {
			states = append(states, *status.State.Waiting)
		}
	}
	return states
}

// atOnceOn gives up as soon as a container waits with one of the reasons.
func atOnceOn(seen Observation, states []v1.ContainerStateWaiting, reasons ...string) []time.Time {
	for _, state := range states {
		if slices.Contains(reasons, state.Reason) {
			return []time.Time{seen.At}
		}
	}
	return nil
}
