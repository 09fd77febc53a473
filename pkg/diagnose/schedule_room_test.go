package diagnose_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime"
)

// pendingFor is a pod that the scheduler has turned down for so long.
func pendingFor(seconds int, message string, options ...option) *v1.Pod {
	p := pod("p", append(options, created(seconds), rejected(message))...)
	p.Status.Conditions[0].LastTransitionTime = ago(seconds)
	return p
}

func holdsOnePod(n *v1.Node) { n.Status.Allocatable[v1.ResourcePods] = resource.MustParse("1") }

func TestNodesThatStayFull(t *testing.T) {
	const (
		noCPU = "0/2 nodes are available: 2 Insufficient cpu."
		act   = "Act SchedulingBlocked/InsufficientResources"
		wait  = "Wait SchedulingBlocked/InsufficientResources"
	)
	large := requests(v1.ResourceCPU, "3")
	waiter := pendingFor(700, noCPU, large)
	// The first of two nodes is full for good.
	beside := func(want string, more ...runtime.Object) scenario {
		return scenario{append(objects{worker("a", ""), worker("b", ""), pod("other-a", on("a"), ready, large)}, more...), want}
	}
	onB := func(options ...option) *v1.Pod { return pod("other-b", append(options, on("b"), ready, large)...) }
	told := func(reason, message string) *v1.Event { return event("Pod/p", reason, 5, message, normal) }
	run(t, map[string]scenario{
		"servers fill both": beside(act, waiter, onB()),
		"one lacks CPU, and one memory": beside(act, pendingFor(700, noCPU, large, withMain(func(c *v1.Container) { c.Resources.Requests[v1.ResourceMemory] = resource.MustParse("4Gi") })),
			pod("other-b", on("b"), ready, requests(v1.ResourceMemory, "6Gi"))),
		"it would fit exactly":        beside(wait, waiter, pod("other-b", on("b"), ready, requests(v1.ResourceCPU, "1"))),
		"not for long":                beside(wait, pendingFor(300, noCPU, large), onB()),
		"work that ends fills one":    beside(wait, waiter, onB(neverRestarts)),
		"a server is being deleted":   beside(wait, waiter, onB(deleting)),
		"unread pods fill one":        beside(wait, waiter),
		"an operator's pod fills one": beside(wait, waiter, onB(ownedBy("Flow/other"))),
		"it is preempting":            beside(wait, pendingFor(700, noCPU, large, func(p *v1.Pod) { p.Status.NominatedNodeName = "b" }), onB()),
		"a node is coming":            beside(wait, waiter, onB(), told("TriggeredScaleUp", "pod triggered scale-up: [{pool 2->3 (max: 9)}]")),
		"the autoscaler backs off":    beside(wait, waiter, onB(), told("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 in backoff after failed scale-up")),
		"the group cannot grow":       beside(act, waiter, onB(), told("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 max node group size reached")),
		"no place for another pod": {objects{
			pendingFor(700, "0/1 nodes are available: 1 Too many pods."), worker("a", "", holdsOnePod), pod("other", on("a"), ready),
		}, act},
	})
}
