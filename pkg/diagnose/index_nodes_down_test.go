package diagnose_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func TestNodesThatStayDown(t *testing.T) {
	const (
		act      = "Act SchedulingBlocked/NodeUnavailable"
		wait     = "Wait SchedulingBlocked/NodeUnavailable"
		starting = "node.cilium.io/agent-not-ready"
	)
	notReady := func(name string, seconds int, options ...func(*v1.Node)) *v1.Node {
		n := worker(name, "", append(options, taint(v1.TaintNodeNotReady))...)
		n.CreationTimestamp = ago(9000)
		n.Status.Conditions = []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionFalse, Reason: "KubeletNotReady", Message: "cni plugin not initialized", LastTransitionTime: ago(seconds)}}
		return n
	}
	tainted := func(key string, age int) *v1.Node {
		n := worker("a", "", taint(key))
		n.CreationTimestamp = ago(age)
		return n
	}
	waits := func(seconds int, want string, more ...runtime.Object) scenario {
		return scenario{append(objects{pendingFor(seconds, "0/1 nodes are available: 1 node(s) had untolerated taint(s).")}, more...), want}
	}
	run(t, map[string]scenario{
		"it has a cause": waits(60, wait+` x1 inferred: the pod is waiting for a node that is not ready, under pressure or cordoned: "a" fits it, but has `+
			`taint "node.kubernetes.io/not-ready:NoSchedule", and condition Ready=False (KubeletNotReady): cni plugin not initialized$`, notReady("a", 5000)),
		"both have waited long":      waits(1000, act, notReady("a", 1000)),
		"it has only just gone down": waits(1000, wait, notReady("a", 60)),
		"another may yet recover":    waits(1000, wait, notReady("a", 1000), notReady("b", 60)),
		"someone is at work on it":   waits(1000, wait, notReady("a", 1000, func(n *v1.Node) { n.Spec.Unschedulable = true })),
		"its agent never starts":     waits(1000, act, tainted(starting, 1000)),
		"it is new":                  waits(1000, wait, tainted(starting, 60)),
		"it is being replaced":       waits(1000, wait, tainted("karpenter.sh/disrupted", 9000)),
		"another is coming":          waits(1000, "Wait", notReady("a", 1000), event("Pod/p", "TriggeredScaleUp", 5, "pod triggered scale-up: [{pool 1->2 (max: 9)}]", normal)),
	})
}
