package diagnose_test

import (
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func nodeClaim(initialized string, seconds int) *unstructured.Unstructured {
	condition := map[string]any{"type": "Initialized", "status": initialized, "lastTransitionTime": ago(seconds).Format(time.RFC3339)}
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "karpenter.sh/v1", "kind": "NodeClaim", "metadata": map[string]any{"name": "batch-x7k2p"},
		"status": map[string]any{"conditions": []any{condition}},
	}}
}

func TestKarpenter(t *testing.T) {
	noLabel := unschedulable("1 node(s) didn't match Pod's node affinity/selector")
	old, young := pod("p", noLabel), pod("p", noLabel, created(5))
	atItsLimit := event("Pod/p", "FailedScheduling", 5, "Failed to schedule pod, all available instance types exceed limits for nodepool (NodePool=batch)")
	noPool := event("Pod/p", "FailedScheduling", 5, `Failed to schedule pod, incompatible requirements, label "pool" does not have known values`)
	scheduler := event("Pod/p", "FailedScheduling", 1, "0/1 nodes are available")
	read, unread := diagnose.Snapshot{Complete: []diagnose.Need{{GroupKind: diagnose.NodeClaimKind}}}, diagnose.Snapshot{Unread: []schema.GroupKind{diagnose.NodeClaimKind}}
	const act, wait = "Act SchedulingBlocked/NodeConstraints", "Wait SchedulingBlocked/InsufficientResources x1 inferred: "
	for name, tt := range map[string]struct {
		snapshot diagnose.Snapshot
		objects  objects
		want     string
	}{
		"it is not installed":                   {diagnose.Snapshot{}, objects{young}, act},
		"it has yet to answer":                  {read, objects{young}, wait + "Karpenter has yet to answer"},
		"it tells only other pods":              {read, objects{old, scheduler, nodeClaim("Unknown", 200)}, wait + "Karpenter is adding nodes"},
		"the node has only just come":           {read, objects{old, nodeClaim("True", 5)}, wait + "Karpenter is adding nodes"},
		"no node is coming":                     {read, objects{old, nodeClaim("True", 200)}, act},
		"the pool is at its limit":              {read, objects{old, scheduler, atItsLimit}, wait + "a node pool is at its limit"},
		"no pool fits, while others grow":       {read, objects{old, scheduler, noPool, nodeClaim("Unknown", 200)}, act},
		"a tenant cannot see its claims":        {unread, objects{old}, "Wait SchedulingBlocked/NodeConstraints"},
		"a tenant is told that no pool can fit": {unread, objects{old, noPool}, act},
	} {
		for _, obj := range tt.objects {
			diagnose.Strip(obj)
		}
		tt.snapshot.Objects, tt.snapshot.Now = tt.objects, now
		if got := diagnoseAll(&tt.snapshot); len(got) != 1 || !strings.HasPrefix(describe(got[0]), tt.want) {
			t.Errorf("%s: got %d answers, the first %s\nwant %s", name, len(got), describe(got[0]), tt.want)
		}
	}
}

func TestTheAutoscalersOwnWords(t *testing.T) {
	const waits, declined = "Wait SchedulingBlocked/InsufficientResources x1 inferred: ", "pod didn't trigger scale-up: "
	const noLabel = `the pod needs a node with "pool=gpu" for its nodeSelector, and there is no such node`
	asks := []option{selecting("pool=gpu"), unschedulable("3 node(s) didn't match Pod's node affinity/selector")}
	stuck, full := pod("p", asks...), pod("p", unschedulable("3 Insufficient cpu"))
	refusal := func(words string) *v1.Event { return event("Pod/p", "NotTriggerScaleUp", 5, declined+words, normal) }
	failure := func(words string) *v1.Event {
		return event("Pod/p", "FailedScaleUp", 60, "Node scale up failed: "+words)
	}
	backOff, node, inJob := refusal("1 in backoff after failed scale-up"), worker("a", ""), ownedBy("Job/j")
	sibling := func(options ...option) objects {
		return objects{job("j", "", 100, ""), node, pod("p", append(options, inJob)...), pod("q", append(asks, inJob)...), event("Pod/p", "TriggeredScaleUp", 5, "", normal)}
	}
	unlaunched := nodeClaim("Unknown", 200)
	unlaunched.Object["status"] = map[string]any{"conditions": []any{map[string]any{"type": "Launched", "status": "Unknown", "reason": "LaunchFailed", "message": "VcpuLimitExceeded"}}}
	run(t, map[string]scenario{
		"a back-off":          {objects{stuck, node, backOff, failure("GCE out of resources")}, waits + "the autoscaler could not add a node, and will try again (1 in backoff after failed scale-up; its last try got: Node scale up failed: GCE out of resources)"},
		"a cloud's quota":     {objects{full, node, backOff, failure("GCE quota exceeded")}, "Act SchedulingBlocked/QuotaExceeded x1 inferred: the autoscaler cannot add a node for the pod, since the cloud refuses it: Node scale up failed: GCE quota exceeded$"},
		"the cluster's limit": {objects{stuck, node, refusal("1 max cluster cpu limit reached")}, waits + "a node pool is at its limit"},
		"a full group":        {objects{full, node, refusal("1 max node group size reached")}, waits + "a node group is at its largest size"},
		"the wrong group":     {objects{stuck, node, refusal("1 max node group size reached")}, constraintsSay + noLabel + "; the autoscaler will add no node for it"},
		"no pool fits":        {objects{stuck, node, refusal("2 node(s) had no such label")}, constraintsSay + noLabel + "; the autoscaler will add no node for it (2 node(s) had no such label)$"},
		"told to a sibling":   {sibling(asks...), "Wait SchedulingBlocked/InsufficientResources x2"},
		"one that differs":    {sibling(unschedulable("3 Insufficient cpu")), constraintsSay + noLabel},
		"it cannot launch":    {objects{stuck, node, unlaunched, event("Pod/p", "Nominated", 5, "", normal)}, "Act SchedulingBlocked/QuotaExceeded"},
	})
}
