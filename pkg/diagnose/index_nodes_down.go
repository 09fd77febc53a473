package diagnose

import (
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
)

// faultOf returns the condition that says what is wrong with a node.
func faultOf(node *v1.Node) (_ v1.NodeCondition, isFaulty bool) {
	i := slices.IndexFunc(node.Status.Conditions, saysNotReady)
	if i < 0 {
		i = slices.IndexFunc(node.Status.Conditions, isUnderPressure)
	}
	if i < 0 {
		return v1.NodeCondition{}, false
	}
	return node.Status.Conditions[i], true
}

func saysNotReady(c v1.NodeCondition) bool {
	return c.Type == v1.NodeReady && c.Status != v1.ConditionTrue
}

func isUnderPressure(c v1.NodeCondition) bool {
	return c.Status == v1.ConditionTrue && slices.Contains([]v1.NodeConditionType{v1.NodeMemoryPressure, v1.NodeDiskPressure, v1.NodePIDPressure, v1.NodeNetworkUnavailable}, c.Type)
}

func describeFault(c v1.NodeCondition) string {
	return joinCause(fmt.Sprintf("condition %s=%s (%s)", c.Type, c.Status, c.Reason), c.Message)
}

// staysDown reports whether a node has taken longer to start or to recover than an autoscaler would give it.
// Whoever has cordoned a node is at work on it. Any other taint has no date, unless the node has had it from its start.
func (x *Index) staysDown(node *v1.Node) bool {
	since := node.CreationTimestamp.Time
	if c, isFaulty := faultOf(node); isFaulty {
		since = c.LastTransitionTime.Time
	} else if !slices.ContainsFunc(node.Spec.Taints, func(t v1.Taint) bool { return startupTaint.MatchString(t.Key) }) {
		return false
	}
	return !node.Spec.Unschedulable && !since.IsZero() && x.now.Sub(since) > provisionLimit
}

func (f finding) downForGood() finding {
	return f.needingAction("The node is not recovering by itself. Check its kubelet and what the message names, or replace the node.")
}
