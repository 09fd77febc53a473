package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// noRoom is for a pod that some node could hold, and that none has room for now.
func (q *question) noRoom(e *entry, fit *fit, text infer.Scheduler) finding {
	scarce := scarceRequests(fit.pod, text)
	f := inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s", text)
	if text.TooManyPods() && len(scarce) == 0 {
		return q.unlessFullForGood(f.advised("Wait for other pods to end or for a new node, or raise maxPods in the kubelet's configuration."), fit)
	}
	if len(scarce) == 0 {
		return f
	}
	f.Message = fmt.Sprintf("no node that the pod may use has %s free now: %s", listRequests(scarce), text)
	for _, name := range slices.Sorted(maps.Keys(scarce)) {
		if fit.known && isDevice(name) && fit.usable.and(q.nodes.having(name, scarce[name])).isEmpty() {
			f.Message = fmt.Sprintf("the pod requests %s, and the nodes' device plugin offers too few now: %s", listRequests(v1.ResourceList{name: scarce[name]}), text)
			if q.now.Sub(podSince(fit.pod, api.ProblemScheduling)) >= hopeless && !fit.mayGetANodeBack(text) {
				f = oversized("%s", f.Message).advised("Read the logs of the device plugin's pod on the node, and check the device's driver.")
				f.mayPass = true
				return f
			}
			return f.advised("Wait for the device plugin to start. If it lasts, read the logs of the plugin's pod on the node.")
		}
	}
	r := q.rolloutOf(e.parent)
	if !r.isStuck() {
		return q.unlessFullForGood(f, fit)
	}
	if !fit.known || !r.fillsAll(q.nodes, q.mayHold(fit, scarce), scarce) {
		f.Message += "; the rollout stops no old pod to make room"
		return q.unlessFullForGood(f, fit)
	}
	old := r.old[0]
	if pinned := r.byNode[pinnedNode(fit.pod)]; len(pinned) > 0 {
		old = pinned[0]
	}
	return r.blocks(constrained("the pod requests %s", listRequests(scarce)), old)
}

// unlessFullForGood ends the wait for room where no pod that is in the way will ever finish.
// A pod that was not read can only take more room, so the pods at hand are enough to tell.
func (q *question) unlessFullForGood(f finding, fit *fit) finding {
	// An autoscaler or a preemption gets its time first.
	if !fit.known || fit.pod.Status.NominatedNodeName != "" || q.now.Sub(podSince(fit.pod, api.ProblemScheduling)) < hopeless {
		return f
	}
	q.wantNeighbours(fit)
	if nodes := q.mayHold(fit, requestsOf(fit.pod)); !nodes.isEmpty() && nodes.without(q.fullForGood(fit.pod)).isEmpty() {
		f.Message += "; the pods that fill those nodes do not end by themselves"
		f = f.needingAction("Add a node or raise the node group's maximum size, scale other workloads down, or lower the containers' resources.requests.")
	}
	return f
}

// roomOf adds to a pod's requests the place that it takes among a node's pods.
func roomOf(pod *v1.Pod) v1.ResourceList {
	room := requestsOf(pod)
	room[v1.ResourcePods] = *resource.NewQuantity(1, resource.DecimalSI)
	return room
}

// fullForGood returns the nodes that would have no room for the pod even if all work that can end had ended.
func (q *question) fullForGood(pod *v1.Pod) nodeSet {
	if q.memory.roomLeft == nil {
		q.memory.roomLeft = q.roomBesideServices()
	}
	full := q.nodes.none()
	for name, needed := range roomOf(pod) {
		if needed.IsZero() {
			continue
		}
		amount := needed.MilliValue()
		for _, left := range q.memory.roomLeft[name] {
			if left.free >= amount {
				break
			}
			full.addNode(left.node)
		}
	}
	return full
}

// roomOnNode is how many thousandths of a resource are free on the node at that place in the list.
type roomOnNode struct {
	node int
	free int64
}

// roomBesideServices lists, for each resource, the nodes on which services use it, with the fullest first.
func (q *question) roomBesideServices() map[v1.ResourceName][]roomOnNode {
	type use struct {
		node int
		name v1.ResourceName
	}
	taken := map[use]int64{}
	for _, e := range q.sorted {
		if !e.isLivePod() || !isService(e.pod()) {
			continue
		}
		if i, found := q.nodes.place(e.pod().Spec.NodeName); found {
			for name, amount := range roomOf(e.pod()) {
				taken[use{i, name}] += amount.MilliValue()
			}
		}
	}
	rooms := map[v1.ResourceName][]roomOnNode{}
	for u, amount := range taken {
		if allocatable, listed := q.nodes.list[u.node].Status.Allocatable[u.name]; listed && amount > 0 {
			rooms[u.name] = append(rooms[u.name], roomOnNode{u.node, allocatable.MilliValue() - amount})
		}
	}
	for _, nodes := range rooms {
		slices.SortFunc(nodes, func(a, b roomOnNode) int { return cmp.Compare(a.free, b.free) })
	}
	return rooms
}

// isService reports whether the pod is meant to run for ever. An operator, such as Ray's, may remove its pods when their work is done.
func isService(pod *v1.Pod) bool {
	owner := metav1.GetControllerOf(pod)
	isOfOperator := owner != nil && owner.APIVersion != "v1" && owner.APIVersion != "apps/v1"
	return pod.Spec.RestartPolicy == v1.RestartPolicyAlways && !isOfOperator
}
