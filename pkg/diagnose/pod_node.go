package diagnose

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// silence is how long a component may take to act before the diagnosis points at it.
const silence = 30 * time.Second

// isUnreported reports whether no kubelet has written the pod's status.
func isUnreported(pod *v1.Pod) bool {
	return pod.Status.StartTime == nil && len(pod.Status.ContainerStatuses) == 0
}

// isCutOff reports whether the pod is unready for no cause of its own, as the node controller marks it.
func isCutOff(pod *v1.Pod) bool {
	ready := condition(pod, v1.PodReady)
	return ready != nil && ready.Status != v1.ConditionTrue && len(closedGates(pod)) == 0 && len(pod.Status.ContainerStatuses) > 0 &&
		!slices.ContainsFunc(containersOf(pod), func(c container) bool { return !c.status.Ready && (!c.init || c.sidecar()) })
}

const nodeAbsent = "does not exist"

// node returns the pod's node, if the snapshot has it.
func (q *question) node(pod *v1.Pod) *v1.Node {
	if pod.Spec.NodeName != "" {
		q.want(needOf(newRef(nodeKind, "", pod.Spec.NodeName)))
	}
	if i, found := q.nodes.place(pod.Spec.NodeName); found {
		return q.nodes.list[i]
	}
	return nil
}

// nodeState says what is wrong with the pod's node, if the snapshot shows that.
func (q *question) nodeState(pod *v1.Pod) string {
	node := q.node(pod)
	if node == nil {
		if q.hasAll(needOf(newRef(nodeKind, "", pod.Spec.NodeName))) {
			return nodeAbsent
		}
		return ""
	}
	if slices.ContainsFunc(node.Status.Conditions, saysNotReady) {
		return "is not ready"
	}
	return ""
}

// silentNode is for a pod whose kubelet has not taken it up, or has stopped reporting.
func (q *question) silentNode(pod *v1.Pod) (finding, bool) {
	if pod.Spec.NodeName == "" || !isUnreported(pod) && !isCutOff(pod) {
		return finding{}, false
	}
	since := pod.CreationTimestamp.Time
	if scheduled := condition(pod, v1.PodScheduled); scheduled != nil {
		since = later(since, scheduled.LastTransitionTime.Time)
	}
	switch state := q.nodeState(pod); {
	case state == nodeAbsent && isUnreported(pod):
		return found(api.ProblemScheduling, api.ReasonNodeNotFound, "the pod is bound to %s, which %s", nodeOf(pod), state), true
	case state != "":
		return found(api.ProblemNotReady, api.ReasonNodeUnavailable, "the pod is on %s, which %s", nodeOf(pod), state), true
	case isUnreported(pod):
		return q.awaiting(since, api.ProblemNotReady, "the kubelet of %s has not taken up the pod", nodeOf(pod)), true
	}
	return inferred(api.ProblemNotReady, api.ReasonNodeUnavailable, "the pod is not ready, though its containers were: %s may be down", nodeOf(pod)), true
}

// awaiting names who acts next. That is only part of starting until it has taken too long.
func (q *question) awaiting(since time.Time, problem api.Problem, format string, args ...any) finding {
	if q.isOverdue(since) {
		return inferred(problem, api.ReasonAwaitingComponent, format, args...).from(since)
	}
	return starting(format, args...).from(since)
}

func (x *Index) isOverdue(since time.Time) bool { return !since.IsZero() && x.now.Sub(since) > silence }

func closedGates(pod *v1.Pod) (names []string) {
	for _, gate := range pod.Spec.ReadinessGates {
		if c := condition(pod, gate.ConditionType); c == nil || c.Status != v1.ConditionTrue {
			names = append(names, string(gate.ConditionType))
		}
	}
	return names
}
