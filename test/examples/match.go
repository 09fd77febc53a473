package examples

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Match says how a pod differs from the expected state, or returns nil.
func (e *Expect) Match(pod *v1.Pod, patched bool) error {
	var diffs []string
	differ := func(format string, args ...any) { diffs = append(diffs, fmt.Sprintf(format, args...)) }

	if pod.Status.Phase != e.Phase {
		differ("phase is %s, want %s", pod.Status.Phase, e.Phase)
	}
	waiting := e.Waiting
	if patched && e.WaitingPatched != nil {
		waiting = e.WaitingPatched
	}
	if len(waiting) > 0 && !IsWaiting(waiting...)(pod) {
		differ("waiting reasons are %v, want one of %v", WaitingReasons(pod), waiting)
	}
	statuses := ContainerStatuses(pod)
	if e.Terminated != "" && !slices.ContainsFunc(statuses, e.hasTerminated) {
		differ("no container has ended with %s", e.Terminated)
	}
	for _, name := range e.Running {
		if !slices.ContainsFunc(statuses, func(s v1.ContainerStatus) bool { return s.Name == name && s.State.Running != nil }) {
			differ("container %s is not running", name)
		}
	}
	for _, conditionType := range slices.Sorted(maps.Keys(e.Conditions)) {
		want := e.Conditions[conditionType]
		if patched && e.Held && conditionType == v1.PodReadyToStartContainers {
			want = v1.ConditionFalse
		}
		if got := ConditionStatus(pod, conditionType); got != want {
			differ("%s is %q, want %q", conditionType, got, want)
		}
	}
	if err := e.verdict(patched).Match(pod); err != nil {
		differ("%v", err)
	}
	if len(diffs) > 0 {
		return errors.New(strings.Join(diffs, "; "))
	}
	return nil
}

func (e *Expect) verdict(patched bool) Verdict {
	if !patched {
		return Verdict{Never: true}
	}
	return e.FailedToStartup
}

func (e *Expect) hasTerminated(status v1.ContainerStatus) bool {
	return slices.ContainsFunc([]*v1.ContainerStateTerminated{status.State.Terminated, status.LastTerminationState.Terminated},
		func(state *v1.ContainerStateTerminated) bool { return state != nil && state.Reason == e.Terminated })
}

// Match says how a pod's FailedToStartup condition differs from the verdict, or returns nil.
func (v Verdict) Match(pod *v1.Pod) error {
	switch {
	case v.PullFails && !IsPullFailing(pod):
		return fmt.Errorf("want %s Unknown/%s, got %s", api.PodFailedToStartup, api.ReasonImagePullFailing, Describe(pod))
	case v.PullFails:
		return nil
	case v.Never && HasCondition(pod):
		return fmt.Errorf("want no %s, got %s", api.PodFailedToStartup, Describe(pod))
	case v.Never:
		return nil
	case !IsTrueFor(v.Reason)(pod):
		return fmt.Errorf("want %s True/%s, got %s", api.PodFailedToStartup, v.Reason, Describe(pod))
	}
	message := api.Condition(&pod.Status).Message
	for _, name := range v.Names {
		// A run's own copy of an object has its namespace at the end of its name.
		if !strings.Contains(message, strconv.Quote(name)) && !strings.Contains(message, strconv.Quote(name+"."+pod.Namespace)) {
			return fmt.Errorf("the message does not name %q: %s", name, message)
		}
	}
	return nil
}
