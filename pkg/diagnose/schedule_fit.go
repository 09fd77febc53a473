package diagnose

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// fit is what is left of the nodes after each of the scheduler's filters that the objects alone decide.
// Those that turn on the other pods of a node are taken from the scheduler's message.
type fit struct {
	pod *v1.Pod
	// known is false if no nodes are at hand, or not the ones that the scheduler has tried.
	known       bool
	constraints []constraint
	// selected are the nodes that the pod's own labels allow, and reachable those that meet all the constraints.
	selected, reachable nodeSet
	// usable are the reachable ones with no lasting taint. Those that are down have a passing one.
	usable, down nodeSet
}

func (q *question) fitOf(pod *v1.Pod, text infer.Scheduler) *fit {
	q.want(Need{GroupKind: nodeKind})
	own := q.nodes.ownConstraints(&pod.Spec)
	f := &fit{pod: pod, constraints: slices.Concat(own, q.volumeConstraints(pod), q.topologyConstraints(pod)), selected: q.nodes.meetingAll(own)}
	tainted := q.nodes.withTaint(keeping(pod, false))
	f.reachable = q.nodes.meetingAll(f.constraints)
	f.usable, f.down = f.reachable.without(tainted), q.nodes.withTaint(keeping(pod, true))
	// The scheduler may have seen a node that has gone since, or that was not saved.
	lacksANode := text.GotPastLabels() && f.selected.without(tainted).isEmpty() && text.Nodes() != len(q.nodes.list)
	f.known = len(q.nodes.list) > 0 && !lacksANode
	return f
}

// noNodeFits names what leaves the pod no node. What no wait can change comes first, whichever filter the scheduler ran first.
func (q *question) noNodeFits(e *entry, pod *v1.Pod, text infer.Scheduler) finding {
	fit := q.fitOf(pod, text)
	switch {
	case fit.known && fit.reachable.isEmpty():
		return q.withProofOfLabels(q.unmet(fit.constraints), fit, text)
	case fit.known && fit.usable.isEmpty():
		return q.withProofOfLabels(q.untolerated(fit), fit, text)
	}
	if f, ok := q.tooLarge(fit, text); ok {
		return f
	}
	// One node that only lacks a volume or room is enough to wait for, so these come before the other nodes' causes.
	switch {
	case text.ClaimInUse():
		return q.claimInUse(e, pod, text)
	case text.NoVolume():
		return inferred(api.ProblemScheduling, api.ReasonVolumeUnavailable, "%s%s", text, usedClaims(pod))
	case text.NoDevices():
		return q.noDevices(pod, text)
	case text.NoPorts() && len(hostPortsOf(pod)) > 0:
		return q.portTaken(e, fit, text)
	case text.NoRoom():
		return q.noRoom(e, fit, text)
	}
	if f, ok := q.awaitedNode(fit, text); ok {
		return f
	}
	switch {
	case text.NoFreeVolume():
		return q.noFreeVolume(fit, text)
	case text.LacksPartner() && (!text.OtherPods() || !needsAction(q.noPartner(e, fit, text))):
		return q.noPartner(e, fit, text)
	case text.OtherPods():
		return q.keptAway(e, fit, text)
	case !text.Constraint():
		// That includes a taint which the scheduler does not name, and so may be a passing one.
		return inferred(api.ProblemScheduling, "", "%s", text)
	case text.VolumeLabels():
		return constrained("%s%s", text, usedClaims(pod)).advised("Add a node where the claim's volume is, or let the pod run on one. The PersistentVolume's nodeAffinity says where that is.")
	case text.NodeLabels() && placement(&pod.Spec) != "":
		return q.withProofOfLabels(constrained("%s; it has %s", text, placement(&pod.Spec)), fit, text)
	}
	return q.withProofOfLabels(constrained("%s", text), fit, text)
}

// withProofOfLabels proves the finding if no node has the labels that the pod's own spec asks for. Taints and other pods come and go, so they prove nothing.
func (q *question) withProofOfLabels(f finding, fit *fit, text infer.Scheduler) finding {
	f.Evidence.Cause.Detail, f.mayPass = placement(&fit.pod.Spec), text.OtherPods() || text.LacksPartner()
	schedulerAgrees := (text.Constraint() || text.UnnamedTaint()) && !text.GotPastLabels()
	if schedulerAgrees && f.Evidence.Cause.Detail != "" && fit.selected.isEmpty() {
		return q.provedByReading(f, Need{GroupKind: nodeKind})
	}
	return f
}

// mayUse reports whether the pod could run on that node, as far as is known.
func (q *question) mayUse(fit *fit, node string) bool {
	if !fit.known {
		return true
	}
	i, found := q.nodes.place(node)
	return found && fit.usable.has(i)
}

// mayGetANodeBack reports whether a node that the pod could use is down, so that what holds on the others is not the last word.
func (f *fit) mayGetANodeBack(text infer.Scheduler) bool {
	if f.known {
		return !f.usable.and(f.down).isEmpty()
	}
	return text.Cordoned() || slices.ContainsFunc(text.Taints(), isPassingTaint)
}
