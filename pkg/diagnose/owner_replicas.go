package diagnose

import (
	"cmp"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// replicas is what a controller's status says of its pods.
type replicas struct {
	desired, created, ready, available int32
	// minReady is the seconds for which a pod must have been ready to be available.
	minReady int32
	// unseen means that the controller has not acted on the latest spec.
	unseen bool
	// rolling means that the controller has yet to replace some old pods.
	rolling bool
	// refusal is the API server's last refusal to create a pod.
	refusal refusal
}

// livePods passes over pods that have ended or are being deleted: their controller replaces them.
func (q *question) livePods(e *entry, isOld func(*v1.Pod) bool) (findings []finding, pods int) {
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && isLive(pod) {
			findings = append(findings, outdated(q.pod(child, pod), isOld(pod))...)
			pods++
		}
	}
	return findings, pods
}

// failedAgain finds pods that nodes refuse or evict as fast as the controller makes them.
func (q *question) failedAgain(e *entry, r replicas) []finding {
	if r.ready >= r.desired || r.unseen {
		return nil
	}
	var failed []record
	var lastAdmitted time.Time
	var admitted int32
	for _, child := range e.children {
		switch pod, ok := child.object.(*v1.Pod); {
		case ok && isLive(pod) && !isUnreported(pod):
			admitted, lastAdmitted = admitted+1, later(lastAdmitted, child.created())
		case ok && pod.Status.Phase == v1.PodFailed && pod.Status.Reason != "":
			failed = append(failed, record{finding: endedByNode(pod, pod.Status.Reason, pod.Status.Message).at(child.ref, 1), pod: pod.Name, time: child.created()})
		}
	}
	// A DaemonSet's pods are each for a node of their own, so one that runs says nothing of the rest.
	failed = slices.DeleteFunc(append(failed, q.gonePods(e)...), func(f record) bool {
		return f.Reason != api.ReasonNodeRefusedPod && f.Reason != api.ReasonPodEvicted || q.now.Sub(f.time) > replacedWithin ||
			!lastAdmitted.Before(f.time) && (!e.is(daemonSetKind) || admitted >= r.desired)
	})
	if len(failed) == 0 || len(failed) == 1 && failed[0].chance {
		return nil
	}
	last := slices.MaxFunc(failed, byTime).finding
	// A predecessor that is on its way out may hold the node's room or port.
	if last.chance && len(q.leaving(cmp.Or(e.parent, e))) > 0 {
		return nil
	}
	last.Pods, last.retried = int(r.desired-r.ready), last.chance
	last = last.from(slices.MinFunc(failed, byTime).time)
	return []finding{last}
}

func byTime(a, b record) int { return a.time.Compare(b.time) }

// replacedWithin covers a DaemonSet's longest back-off, of 15 minutes. An older failure is not part of a loop.
const replacedWithin = 20 * time.Minute

// explain adds to the pods' findings what only the controller knows.
func (q *question) explain(e *entry, r replicas, findings []finding, pods int) []finding {
	// A DaemonSet whose pods are refused may never write a status.
	if missing := int(r.desired) - max(pods, int(r.created)); r.refusal.text != "" && (missing > 0 || r.unseen && pods == 0) {
		return append(findings, q.refused(e, r.refusal).at(e.ref, max(missing, 1)))
	}
	if slices.ContainsFunc(findings, func(f finding) bool { return !f.Outdated }) {
		return findings
	}
	unready := max(int(r.desired-r.ready), 0)
	// A StatefulSet, a Recreate rollout and some Jobs make no pod until the last has gone.
	if leaving := q.leaving(e); len(leaving) > 0 && len(findings) == 0 && unready > 0 && !r.unseen {
		return leaving
	}
	switch {
	case r.unseen && e.object.GetGeneration() <= 1:
		return append(findings, q.awaiting(e.created(), api.ProblemNotStarted, "kube-controller-manager has not taken up the %s", e.ref.Kind).at(e.ref, unready))
	case r.unseen:
		return append(findings, starting("kube-controller-manager has not acted on the latest change yet").at(e.ref, unready))
	case len(findings) == 0 && unready > 0 && pods == 0 && r.created > 0:
		return append(findings, found(api.ProblemNotReady, "", "%d of %d pods are ready, and no pod was found to say why", r.ready, r.desired).at(e.ref, unready))
	case len(findings) == 0 && unready > 0:
		return append(findings, starting("%d of %d pods are ready", r.ready, r.desired).at(e.ref, unready))
	case r.rolling:
		return append(findings, starting("the rollout is in progress").at(e.ref, unready))
	case len(findings) == 0 && r.minReady > 0 && r.available < r.desired:
		return append(findings, starting("%d of %d pods have been ready for the %d s of minReadySeconds", r.available, r.desired, r.minReady).at(e.ref, int(r.desired-r.available)))
	}
	return findings
}
