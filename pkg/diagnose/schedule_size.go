package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

func requestsOf(pod *v1.Pod) v1.ResourceList {
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
}

// scarceRequests returns those of the pod's requests that the scheduler has found some node to be short of.
func scarceRequests(pod *v1.Pod, text infer.Scheduler) v1.ResourceList {
	requests, scarce := requestsOf(pod), text.Scarce()
	maps.DeleteFunc(requests, func(name v1.ResourceName, _ resource.Quantity) bool { return !slices.Contains(scarce, name) })
	return requests
}

func oversized(format string, args ...any) finding {
	return inferred(api.ProblemScheduling, api.ReasonRequestTooLarge, format, args...).
		advised("Lower the request in the containers' resources.requests, or add a node that has enough.")
}

// aboveLargestNode takes the asker's word for how large a node can be, unless a larger one is there. No scheduler or autoscaler need agree.
func (q *question) aboveLargestNode(pod *v1.Pod) (finding, bool) {
	largest := q.query.LargestNode
	if len(largest) == 0 {
		return finding{}, false
	}
	requests := requestsOf(pod)
	for _, name := range slices.Sorted(maps.Keys(largest)) {
		requested, most := requests[name], largest[name]
		if requested.Cmp(most) <= 0 {
			continue
		}
		readable, request := q.want(Need{GroupKind: nodeKind}), v1.ResourceList{name: requested}
		if !q.largeNodes(pod, request).and(q.nodes.meetingAll(q.nodes.ownConstraints(&pod.Spec))).isEmpty() {
			continue
		}
		f := oversized("the pod requests %s, and no node of this cluster can have more than %s", listRequests(request), most.String())
		if f.Evidence.Cause.Detail, f.Evidence.Premise = listRequests(request), evidence.LargestNode; readable {
			f.Evidence.Proof = evidence.Spec
		}
		return f, true
	}
	return finding{}, false
}

// tooLarge tells a request that no node could ever hold from a cluster that is full now.
func (q *question) tooLarge(fit *fit, text infer.Scheduler) (finding, bool) {
	pod, scarce := fit.pod, scarceRequests(fit.pod, text)
	var f finding
	switch {
	case len(scarce) == 0:
		return f, false
	case fit.known && q.mayHold(fit, scarce).isEmpty():
		f = q.oversizedFor(fit, scarce)
	case !fit.known && !text.NodeState() && infer.PreemptionHelpsNowhere(condition(pod, v1.PodScheduled).Message):
		f = oversized("the pod requests %s, more than any node that it may use has", listRequests(scarce))
	default:
		return f, false
	}
	requests := requestsOf(pod)
	f.Evidence.Cause.Detail = placement(&pod.Spec) + " " + listRequests(requests)
	if q.largeNodes(pod, requests).and(fit.selected).isEmpty() {
		f = q.provedByReading(f, Need{GroupKind: nodeKind})
	}
	return f, true
}

// oversizedFor names every request that is too large, and what keeps the pod from a node that would have enough.
func (q *question) oversizedFor(fit *fit, scarce v1.ResourceList) finding {
	var parts []string
	var absent v1.ResourceName
	for _, name := range slices.Sorted(maps.Keys(scarce)) {
		request := v1.ResourceList{name: scarce[name]}
		if !q.mayHold(fit, request).isEmpty() {
			continue
		}
		var most resource.Quantity
		for _, size := range q.nodes.groups().sizes[name] {
			if size.allocatable.Cmp(most) > 0 && fit.usable.countOf(size.nodes) > 0 {
				most = size.allocatable
			}
		}
		has := "more than " + readable(most)
		if most.IsZero() {
			has, absent = "any", name
		}
		parts = append(parts, fmt.Sprintf("%s, and no node that it may use has %s", listRequests(request), has))
	}
	f := oversized("the pod requests %s", strings.Join(parts, "; and "))
	if len(parts) == 0 {
		f = oversized("the pod requests %s, and no one node that it may use has all that", listRequests(scarce))
	}

	large := q.largeNodes(fit.pod, requestsOf(fit.pod))
	if tainted := large.and(fit.reachable); !tainted.isEmpty() {
		f.Message += fmt.Sprintf("; node %q has enough, but the pod does not tolerate %s", q.nodes.first(tainted).Name, q.nodes.taintsOn(tainted, keeping(fit.pod, false)))
		return f.advised("Add a toleration for that taint to the pod's tolerations, or lower the request.")
	}
	for _, c := range fit.constraints {
		if !large.isEmpty() && large.and(c.nodes).isEmpty() {
			f.Message += fmt.Sprintf("; node %q has enough, but the pod needs %s", q.nodes.first(large).Name, c)
			return f.advised("Lower the request, or %s.", c.change)
		}
	}
	if isDevice(absent) && len(parts) == 1 {
		return f.advised("Check the resource's name in the containers' resources.limits, and that its device plugin runs on a node that has the device.")
	}
	return f
}

func isDevice(name v1.ResourceName) bool { return strings.Contains(string(name), "/") }

// mayHold returns the usable nodes that could hold the requests when empty. A device stays listed, with none to allocate,
// while it is unhealthy or its plugin restarts. A node that is starting has yet to list any.
func (q *question) mayHold(fit *fit, requests v1.ResourceList) nodeSet {
	left := fit.usable
	for name, requested := range requests {
		if !isDevice(name) {
			left = left.and(q.nodes.having(name, requested))
			continue
		}
		listed := q.nodes.withSize(name, func(size sizeGroup) bool { return size.capacity.IsZero() || size.capacity.Cmp(requested) >= 0 })
		cordoned := q.nodes.withTaint(func(t *taintGroup) bool { return t.Key == v1.TaintNodeUnschedulable })
		left = left.and(listed.or(fit.down.without(cordoned).without(q.nodes.listing(name))))
	}
	return left
}

// having returns the nodes that can allocate that much.
func (n *Nodes) having(name v1.ResourceName, requested resource.Quantity) nodeSet {
	if requested.IsZero() {
		return n.all()
	}
	return n.withSize(name, func(size sizeGroup) bool { return size.allocatable.Cmp(requested) >= 0 })
}

// largeNodes returns those that have that much, whatever their labels. Most taints can be lifted, so only two kinds count:
// a control plane's, and one that keeps a node for a device which the pod does not use. A taint on a device that it does use may tell of a fault.
func (q *question) largeNodes(pod *v1.Pod, requests v1.ResourceList) nodeSet {
	large := q.nodes.all()
	for name, requested := range requests {
		large = large.and(q.nodes.having(name, requested))
	}
	large = large.without(q.nodes.withTaint(func(t *taintGroup) bool { return isControlPlaneTaint(t.Key) && keepsOff(&t.Taint, pod) }))
	used := requestsOf(pod)
	for device := range q.nodes.groups().sizes {
		if _, uses := used[device]; !uses && isDevice(device) {
			kept := q.nodes.withTaint(func(t *taintGroup) bool { return t.Key == string(device) && keepsOff(&t.Taint, pod) })
			large = large.without(kept.and(q.nodes.listing(device)))
		}
	}
	return large
}

func listRequests(requests v1.ResourceList) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		parts = append(parts, fmt.Sprintf("%s of %s", readable(requests[name]), name))
	}
	return strings.Join(parts, " and ")
}
